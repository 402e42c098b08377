"""The gateway's guards, met by the real OpenSSH client. A line of shell stands in for the game."""

import asyncio
import re
import select
import shutil
import signal

import asyncssh
import psutil
import pytest

from net.server.listening import listen
from net.server.tickets import Caller
from net.ssh import pending_connections
from net.ssh.config import DisconnectReason
from tests.net.ssh.openssh import BRIEFED, briefing_of, caller_of, gone, needs_openssh, new_key, ssh_options
from tui.text.network import DISCONNECT_TEXTS

pytestmark = needs_openssh

WAITS = "echo child $PPID waits; exec cat"


async def child_of(gate, guest):
    return psutil.Process(int((await gate.until(lambda: re.search(r"child (\d+) waits", guest.text)))[1]))


async def sent_away(gate, guest, why):
    return await gate.exit_status(guest) == 1 and DISCONNECT_TEXTS[why].encode() in guest.output


async def test_a_guest_is_known_by_their_first_key_and_needs_none(gate):
    await gate.open(BRIEFED)
    keys = [new_key(gate.folder / f"key{number}") for number in range(12)]
    fingerprint = asyncssh.read_private_key(keys[0]).get_fingerprint()
    with_keys, without = gate.ssh("Ada", keys=keys), gate.ssh("Ada")
    assert await caller_of(gate, with_keys) == Caller("127.0.0.1", f"{fingerprint} ada", True)
    assert await caller_of(gate, without) == Caller("127.0.0.1", None, True)
    assert b"assword" not in with_keys.output + without.output


async def test_keys_that_are_shown_but_not_proved_count_for_nothing_and_keep_no_one_out(gate):
    await gate.open(BRIEFED)
    keys = [new_key(gate.folder / f"key{number}.pub", public_only=True) for number in range(12)]
    assert (await caller_of(gate, gate.ssh(keys=keys))).key is None


@pytest.mark.parametrize("user", ["🦊 Zoë", "שרה2", "x" * 200])
async def test_any_user_name_reaches_the_game_as_text(gate, user):
    await gate.open(BRIEFED)
    assert (await briefing_of(gate, gate.ssh(user))).user == user


async def test_a_ticket_is_on_no_command_line_and_ends_with_its_guest(gate):
    await gate.open('printf "child $PPID waits %s briefed" "$START"; read line')
    guest = gate.ssh()
    ticket = (await briefing_of(gate, guest)).ticket
    assert ticket not in " ".join((await child_of(gate, guest)).cmdline())
    guest.type("\n")
    assert await gate.exit_status(guest) == 0
    assert not gate.lan.registry.tickets._callers


async def test_a_child_has_neither_the_servers_environment_nor_its_folder(gate, monkeypatch):
    monkeypatch.setenv("SECRET", "1")
    await gate.open(WAITS)
    sent = "-oSetEnv=COLORTERM=truecolor NO_COLOR=yes TEXTUAL_LOG=log LANG=de_DE.ISO-8859-1"
    child = await child_of(gate, gate.ssh("ada", sent, TERM="screen-256color"))
    (shell,) = child.children()
    await gate.until(lambda: shell.name() == "cat")
    wanted = {"TERM": "screen-256color", "COLORTERM": "truecolor", "NO_COLOR": "1"}
    assert wanted.items() <= shell.environ().items()
    assert not {"SECRET", "HOME", "XDG_DATA_HOME", "TEXTUAL_LOG", "LANG"} & shell.environ().keys()
    assert child.cwd() == "/"


async def test_commands_and_file_transfers_are_refused(gate):
    await gate.open(WAITS)
    kept, made = gate.folder / "kept", gate.folder / "made"
    kept.write_text("mine")
    options = ssh_options(gate.folder, gate.port)

    def run(program, *arguments):
        return gate.computers.run("guest", *options, *arguments, program=shutil.which(program))

    attempts = [
        (gate.ssh(command=["touch", str(made)]), "exec request failed"),
        (gate.ssh("ada", "-tt", command=["touch", str(made)]), "exec request failed"),
        (run("sftp", f"ada@127.0.0.1:{kept}", made), "subsystem request failed"),
        (run("scp", f"ada@127.0.0.1:{kept}", made), "request failed"),
        (run("scp", kept, f"ada@127.0.0.1:{made}"), "request failed"),
    ]
    for client, words in attempts:
        assert await gate.exit_status(client) != 0 and words in client.text
    assert await sent_away(gate, gate.ssh("ada", "-T"), DisconnectReason.NO_TERMINAL)
    assert not made.exists() and not gate.gateway.guests


async def test_forwarding_is_refused(gate):
    await gate.open(WAITS)
    with listen("127.0.0.1", 0) as listener:
        target = f"127.0.0.1:{listener.getsockname()[1]}"
        strict = "-N", "-oExitOnForwardFailure=yes"
        attempts = [
            (gate.ssh("ada", "-W", target), "stdio forwarding failed"),
            (gate.ssh("ada", *strict, "-R", f"127.0.0.1:0:{target}"), "remote port forwarding failed"),
            (gate.ssh("ada", *strict, "-R", f"{gate.folder}/s:{target}"), "remote port forwarding failed"),
        ]
        for client, words in attempts:
            assert await gate.exit_status(client) == 255 and words in client.text
        assert not select.select([listener], [], [], 0)[0] and not (gate.folder / "s").exists()


async def test_the_51st_guest_is_told_that_the_server_is_full_until_one_leaves(gate):
    await gate.open(WAITS, max_guests_per_address=100)
    guests = [gate.ssh() for _ in range(50)]
    await gate.until(lambda: len(gate.gateway.guests) == 50)
    assert await sent_away(gate, gate.ssh(), DisconnectReason.FULL)
    guests[0].process.kill()
    await gate.until(lambda: len(gate.gateway.guests) == 49)
    await gate.see(gate.ssh(), "waits")


async def test_a_stalled_guest_holds_up_only_their_own_child(gate):
    await gate.open("echo child $PPID waits; read line; exec cat /dev/zero")
    stalled = gate.ssh()
    child = await child_of(gate, stalled)
    (session,) = gate.gateway.guests
    stalled.type("\n")
    async with asyncio.timeout(40):  # nobody reads the guest's terminal
        while session._channel.get_write_buffer_size() <= 2**16:
            await asyncio.sleep(0.01)
    stalled.process.send_signal(signal.SIGSTOP)
    gate.computers._terminals.remove(stalled)
    await gate.see(gate.ssh(), "waits")
    assert session._channel.get_write_buffer_size() <= 2**17 and child.is_running()
    stalled.process.kill()
    await gate.until(lambda: not child.is_running())


async def test_no_child_outlives_its_connection_or_the_gateway(gate):
    await gate.open(WAITS)
    dropped, staying = gate.ssh(), gate.ssh()
    children = [await child_of(gate, guest) for guest in (dropped, staying)]
    for child in children:
        child.suspend()
    dropped.process.kill()
    await gate.until(lambda: gone(children[0]))
    assert children[1].is_running()
    await gate.switch.turn_off()
    await gate.until(lambda: gone(children[1]))
    assert await sent_away(gate, staying, DisconnectReason.STOPPED)


async def test_early_keys_are_no_signals_and_sizes_are_bounded(gate):
    await gate.open("echo waits; while read line; do /bin/stty size; done")
    guest = gate.ssh()
    await gate.see(guest, "waits")
    guest.type("\x03\x1a\x1c\n")
    await gate.see(guest, "24 80")
    guest.resize(900, 30)
    await gate.until(lambda: guest.type("\n") or "30 500" in guest.text)


async def test_an_idle_guest_is_sent_away(gate):
    await gate.open(WAITS, idle_seconds=0.2)
    assert await sent_away(gate, gate.ssh(), DisconnectReason.IDLE)


async def test_connections_with_no_game_expire(gate):
    await gate.open(WAITS, login_seconds=0.5)
    reader, writer = await asyncio.open_connection("127.0.0.1", gate.port)
    assert await gate.exit_status(gate.ssh("ada", "-N")) == 255
    assert (await asyncio.wait_for(reader.read(), 20)).startswith(b"SSH-2.0")
    writer.close()


async def test_silent_connections_are_bounded_and_keep_no_one_out(gate, monkeypatch):
    monkeypatch.setattr(pending_connections, "MAX_WAITING", 5)
    await gate.open(WAITS)
    silent = [await asyncio.open_connection("127.0.0.1", gate.port) for _ in range(12)]
    await gate.see(gate.ssh(), "waits")
    assert len(gate.gateway.pending.waiting) == 4
    for _, writer in silent:
        writer.close()


async def test_one_address_cannot_take_every_place(gate):
    await gate.open(WAITS, max_guests_per_address=1)
    await child_of(gate, first := gate.ssh())
    assert await sent_away(gate, gate.ssh(), DisconnectReason.ADDRESS_FULL)
    await child_of(gate, gate.ssh("bo", "-b", "127.0.0.2"))
    first.process.kill()
    await gate.until(lambda: len(gate.gateway.guests) == 1)
    await child_of(gate, gate.ssh())


async def test_a_guest_with_no_key_is_sent_away_with_their_rejoin_code(gate):
    await gate.open(BRIEFED)
    guest = gate.ssh()
    ada = await gate.lan.create("Ada", (await briefing_of(gate, guest)).ticket)
    await gate.switch.turn_off()
    assert await sent_away(gate, guest, DisconnectReason.STOPPED)
    assert f"give the code {ada.update.rejoin}." in guest.text
