"""Real multicast, kept inside network namespaces that the test makes."""

from pathlib import Path

from tests.net.namespaces import SECOND_MACHINE, run_in_namespace

SIDE = Path(__file__).with_name("two_machines.py")
TWO_MACHINES = f"""{SECOND_MACHINE}
"$0" "$1" host "$2/ada" Ada & host=$!
nsenter --target $guest --net "$0" "$1" host "$2/bo" Bo & own=$!
trap 'kill $host $own $guest' EXIT
until [ -e "$2/ada/ready" ] && [ -e "$2/bo/ready" ]; do kill -0 $host $own; sleep 0.05; done
nsenter --target $guest --net "$0" "$1" look
"""


def in_namespace(script, *arguments):
    return run_in_namespace(script, SIDE, *arguments)


def test_a_friends_table_is_found_beside_ones_own_when_both_machines_run_docker(tmp_path):
    assert in_namespace(TWO_MACHINES, tmp_path).splitlines() == [
        "Ada at 192.0.2.1:7474",
        "Bo",
        "heard from the friend: 192.0.2.1",
    ]


def test_having_no_network_is_no_error():
    assert in_namespace('"$0" "$1" look') == "returned None\n"
