"""`uno host` and `uno serve` with SSH guests, as real processes on loopback."""

import re
import subprocess
import sys

import psutil
import pytest

from engine.records.replay import Replay
from net.server.listening import listen
from tests.net.ssh.openssh import gone, needs_openssh, run_ssh
from tests.tui.cli.processes import LOOPBACK, Computers
from tests.tui.cli.test_network import invitation, record_on


@pytest.fixture
def computers(tmp_path):
    with Computers(tmp_path) as computers:
        yield computers


def ssh_port(computers, terminal):
    shown = r"(?s)ssh -p (\d+) NAME@127\.0\.0\.1.*SHA256:\S{43}"
    return computers.until(lambda: re.search(shown, terminal.text))[1]


@needs_openssh
def test_a_korbo_match_is_played_by_an_ssh_guest_an_http_guest_and_the_host(computers):
    short = "--rules", "korbo", "--set", "target_score=0", "--set", "move_limit=24", "--set", "hand_size=10"
    short += "--set", "opening=number"  # the picker for an opening Wild would cover the log
    ada = computers.run(
        "ada", "host", *LOOPBACK, *short, "--ssh-port", "0", "--name", "Ada", "--pace", "instant"
    )
    (address, code), port = invitation(computers, ada), ssh_port(computers, ada)
    bo = computers.run("bo", "join", address, "--name", "Bo", "--code", code)
    cy = run_ssh(computers, port, "Cy")
    computers.see(cy, "Table code")
    cy.type(f"{code}\r")
    computers.see(cy, "Waiting for Ada")
    cy.type("q")
    rejoin = computers.until(lambda: re.search(r"rejoin code is ([A-Z]{8})", cy.text))[1]
    computers.see(bo, "Waiting for Ada")
    ada.type("\r")

    computers.until(lambda: record_on(computers, "ada"))
    cy.process.kill()
    computers.see(ada, "Cy lost the connection")
    cy = run_ssh(computers, port, "anyone")
    computers.see(cy, "Table code")
    cy.type(f"{rejoin}\r")

    saw_the_end = set()

    def step():
        for player in ada, bo, cy:
            player.play_on()
            if "Round over" in player.text:
                saw_the_end.add(player)
        return len(saw_the_end) == 3

    computers.until(step)
    replay = Replay(record_on(computers, "ada"))
    assert replay.to_end().over and sorted(replay.header.players) == ["Ada", "Bo", "Cy"] and cy.answered[0]

    ada.process.terminate()
    assert computers.exit_status(ada) == 0
    assert computers.exit_status(cy) == 1 and cy.restored and "The host has closed" in cy.text
    computers.see(computers.run("ada", "host", "--resume"), "q menu")
    computers.see(run_ssh(computers, port, "Di"), "Table code")


@needs_openssh
def test_a_server_takes_guests_up_to_its_limit_and_no_child_outlives_its_killing(computers):
    server = computers.run("server", "serve", *LOOPBACK, "--ssh-port", "0", "--max-guests", "1")
    port = ssh_port(computers, server)
    computers.see(run_ssh(computers, port, "ada"), "Play bots now")
    computers.see(run_ssh(computers, port, "bo"), "This UNO server is full")
    fork_server, child = psutil.Process(server.process.pid).children(recursive=True)
    child.suspend()
    server.process.kill()
    computers.until(lambda: gone(fork_server) and gone(child))


def test_a_mistake_gets_one_line(computers):
    with listen("127.0.0.1", 0) as busy:
        port = str(busy.getsockname()[1])
        mistakes = [
            ("with --ssh-port", "serve", *LOOPBACK, "--ssh-port", port),
            ("with --ssh-port", "host", *LOOPBACK, "--ssh-port", port),
            ("There is no unfinished table", "host", "--resume", *LOOPBACK, "--bots", "2"),
        ]
        for words, terminal in [(words, computers.run("ada", *arguments)) for words, *arguments in mistakes]:
            assert computers.exit_status(terminal) == 1
            assert words.encode() in terminal.output and b"Traceback" not in terminal.output


def test_asyncssh_is_loaded_only_when_the_gateway_is_on():
    check = "import sys, tui.cli.host, tui.cli.serve, tui.lobby.hosting; sys.exit('asyncssh' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
