"""Real processes, with addresses of their own, inside network namespaces that the test makes."""

from pathlib import Path

import pytest

from tests.net.namespaces import SECOND_MACHINE, run_in_namespace

PASS_IT_ON = f"""{SECOND_MACHINE}
eval "$3"
"$0" "$1" Ada "$2" & ada=$!
until [ -e "$2/ready" ]; do kill -0 $ada; sleep 0.05; done
nsenter --target $guest --net "$0" "$1" Bo "$2" & bo=$!
trap 'kill $bo $guest' EXIT
wait $ada
"""
FIREWALL = "ip rule add to 192.0.2.2 ipproto tcp dport 7474 prohibit"


@pytest.mark.parametrize(
    ("firewall", "outcome", "host"),
    [("", "arrived at 192.0.2.2", "Bo"), (FIREWALL, "unreachable at 192.0.2.1", "Ada")],
    ids=["open", "firewall"],
)
def test_the_table_moves_only_to_a_machine_that_can_be_reached(tmp_path, firewall, outcome, host):
    told = run_in_namespace(PASS_IT_ON, Path(__file__).with_name("one_machine.py"), tmp_path, firewall)
    assert told == f"{outcome} with the same cards\n"
    assert [path.parts[-4] for path in tmp_path.glob("*/hosted/*/*.table")] == [host]
