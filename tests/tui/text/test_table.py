from engine.table.updates import Invite
from net.failures import Problem
from tui.text.lines import plain
from tui.text.table import _SSH_PROBLEMS, full_invite_lines, invite_lines

INVITE = Invite(("192.168.100.200", "10.0.0.5", "fd00::5"), 7474, "BCDF", 2222, "SHA256:key")


def test_a_narrow_lobby_has_the_ssh_command_whole():
    assert plain(invite_lines(INVITE, 38)[-1]) == "ssh -p 2222 NAME@192.168.100.200"


def test_the_full_invitation_has_every_address_and_the_host_key():
    text = "\n".join(map(plain, full_invite_lines(INVITE)))
    assert all(words in text for words in (*INVITE.hosts, "SHA256:key"))


def test_ssh_problems_go_by_the_names_of_causes():
    assert set(_SSH_PROBLEMS) <= set(Problem)
