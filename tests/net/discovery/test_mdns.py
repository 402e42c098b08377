"""Real multicast, kept inside network namespaces that the test makes."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

SIDE = Path(__file__).with_name("two_machines.py")
TWO_MACHINES = """
set -e
unshare --net sleep 60 & guest=$!
while [ "$(readlink /proc/$guest/ns/net)" = "$(readlink /proc/$$/ns/net)" ]; do sleep 0.01; done
ip link add lan type veth peer name lan netns $guest
plug_in='set -e; ip link add docker0 type veth peer name container
ip address add 172.17.0.1/16 dev docker0; ip address add $0/24 dev lan
for link in lo lan docker0 container; do ip link set $link up; done'
sh -c "$plug_in" 192.0.2.1
nsenter --target $guest --net sh -c "$plug_in" 192.0.2.2
"$0" "$1" host "$2/ada" Ada & host=$!
nsenter --target $guest --net "$0" "$1" host "$2/bo" Bo & own=$!
trap 'kill $host $own $guest' EXIT
until [ -e "$2/ada/ready" ] && [ -e "$2/bo/ready" ]; do kill -0 $host $own; sleep 0.05; done
nsenter --target $guest --net "$0" "$1" look
"""


def in_namespace(script, *arguments):
    command = ["unshare", "--map-root-user", "--net", "sh", "-c", script, sys.executable, SIDE, *arguments]
    environment = os.environ | {"PATH": os.environ["PATH"] + ":/usr/sbin:/sbin"}
    return subprocess.check_output(command, env=environment, text=True, timeout=90)


@pytest.fixture(autouse=True, scope="module")
def namespaces():
    try:
        in_namespace("ip link add type veth && command -v nsenter")
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("needs network namespaces")


def test_a_friends_table_is_found_beside_ones_own_when_both_machines_run_docker(tmp_path):
    assert in_namespace(TWO_MACHINES, tmp_path).splitlines() == [
        "Ada at 192.0.2.1:7474",
        "Bo",
        "heard from the friend: 192.0.2.1",
    ]


def test_having_no_network_is_no_error():
    assert in_namespace('"$0" "$1" look') == "returned None\n"
