"""Guests' processes are forked from one, and share nothing."""

import re
import sys

import psutil

from net.ssh.config import DisconnectReason
from tests.net.ssh.openssh import gone, needs_openssh
from tui.text.network import DISCONNECT_TEXTS

pytestmark = needs_openssh

REPORTS = """
import os, random
from net.ssh.fork_server import serve_forks
def play(start):
    print("child", os.getpid(), "drew", random.getrandbits(64), "and waits", flush=True)
    while True:
        print("heard", input(), flush=True)
serve_forks(play)
"""


async def arrive(gate, guest=None):
    guest = guest or gate.ssh()
    pid, drawn = (await gate.until(lambda: re.search(r"child (\d+) drew (\d+) and", guest.text))).groups()
    return guest, psutil.Process(int(pid)), drawn


async def test_children_share_a_parent_but_neither_chance_nor_files(gate):
    await gate.open(program=(sys.executable, "-c", REPORTS), standing=True)
    (_, first, one), (_, second, another) = await arrive(gate), await arrive(gate)
    assert first.ppid() == second.ppid() and one != another
    assert first.terminal() != second.terminal()
    assert second.num_fds() == 4  # the three streams, and the pipe for its outcome
    await gate.until(lambda: second.parent().num_fds() == 3)


async def test_the_fork_servers_death_harms_no_guest_and_the_next_one_starts_another(gate):
    await gate.open(program=(sys.executable, "-c", REPORTS), standing=True)
    guest, child, _ = await arrive(gate)
    (parent := child.parent()).kill()
    await gate.until(lambda: gone(parent))
    await arrive(gate)
    guest.type("me\n")
    await gate.see(guest, "heard me")
    guest.process.kill()
    await gate.until(lambda: gone(child))


async def test_a_players_own_table_keeps_no_process_but_its_guests(gate):
    def fork_servers():
        return [each for each in psutil.Process().children() if not gone(each) and REPORTS in each.cmdline()]

    await gate.open(program=(sys.executable, "-c", REPORTS))
    assert not fork_servers()
    arrivals = [await arrive(gate, guest) for guest in (gate.ssh(), gate.ssh())]
    await gate.until(lambda: not fork_servers())
    for guest, child, _ in arrivals:
        guest.process.kill()
        await gate.until(lambda child=child: gone(child))


async def test_a_machine_that_cannot_fork_is_full(gate):
    no_fork = "import os\ndef fork(): raise BlockingIOError\nos.fork = fork"
    await gate.open(program=(sys.executable, "-c", no_fork + REPORTS))
    await gate.see(gate.ssh(), DISCONNECT_TEXTS[DisconnectReason.FULL])
