"""The real OpenSSH client, cut off from the configuration, keys and agent of whoever runs the tests."""

import re
import shutil

import asyncssh
import msgspec
import psutil
import pytest

from engine.records.safe_write import write_private
from net.ssh.config import GuestStart

needs_openssh = pytest.mark.skipif(not shutil.which("ssh"), reason="the OpenSSH client is not installed")
BRIEFED = 'printf "%s briefed" "$START"; exec cat'  # a script for `Gate.open`


async def briefing_of(gate, guest):
    found = await gate.until(lambda: re.search(rb"({.*}) briefed", guest.output))
    return msgspec.json.decode(found[1], type=GuestStart)


async def caller_of(gate, guest):
    return gate.lan.registry.tickets.caller((await briefing_of(gate, guest)).ticket)


def ssh_options(folder, port, keys=()):
    settings = [
        f"Port={port}",
        f"UserKnownHostsFile={folder / 'known_hosts'}",
        "GlobalKnownHostsFile=/dev/null",
        "StrictHostKeyChecking=accept-new",
        "IdentityAgent=none",
        "IdentitiesOnly=yes",
        "EscapeChar=none",
        "LogLevel=ERROR",
        *(f"IdentityFile={key}" for key in keys or ["none"]),
    ]
    return ["-F", "/dev/null", *(f"-o{setting}" for setting in settings)]


def run_ssh(computers, port, user, *flags, keys=(), command=(), **variables):
    arguments = *flags, *ssh_options(computers.folder, port, keys), "-l", user, "127.0.0.1", *command
    return computers.run("guest", *arguments, program=shutil.which("ssh"), **variables)


def gone(process):
    """An orphan stays a zombie where nothing clears it away, as in some containers."""
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def new_key(path, public_only=False):
    key = asyncssh.generate_private_key("ssh-ed25519")
    write_private(path, key.export_public_key() if public_only else key.export_private_key())
    return path
