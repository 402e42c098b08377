"""Runs a shell script in a network namespace of its own, so that nothing reaches this machine's network."""

import os
import subprocess
import sys
from functools import cache

import pytest

# This machine is 192.0.2.1, and process `$guest` is on 192.0.2.2. Both also have a Docker bridge.
SECOND_MACHINE = """
set -e
unshare --net sleep 60 & guest=$!
while [ "$(readlink /proc/$guest/ns/net)" = "$(readlink /proc/$$/ns/net)" ]; do sleep 0.01; done
ip link add lan type veth peer name lan netns $guest
plug_in='set -e; ip link add docker0 type veth peer name container
ip address add 172.17.0.1/16 dev docker0; ip address add $0/24 dev lan
for link in lo lan docker0 container; do ip link set $link up; done'
sh -c "$plug_in" 192.0.2.1
nsenter --target $guest --net sh -c "$plug_in" 192.0.2.2
"""


def run_in_namespace(script, *arguments):
    """The script's `$0` is Python. Skips the test where there are no namespaces."""
    if not _available():
        pytest.skip("needs network namespaces")
    return _run(script, *arguments)


def _run(script, *arguments):
    command = ["unshare", "--map-root-user", "--net", "sh", "-c", script, sys.executable, *arguments]
    environment = os.environ | {"PATH": os.environ["PATH"] + ":/usr/sbin:/sbin"}
    return subprocess.check_output(command, env=environment, text=True, timeout=90)


@cache
def _available():
    try:
        _run("ip link add type veth && command -v nsenter")
    except (OSError, subprocess.CalledProcessError):
        return False
    return True
