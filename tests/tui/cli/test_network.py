"""`uno host`, `uno join` and `uno serve`, as real processes on loopback."""

import re
import signal

import httpx
import pytest

from engine.records.replay import Replay
from net.server.listening import listen
from tests.tui.cli.processes import LOOPBACK, Computers


@pytest.fixture
def computers(tmp_path):
    with Computers(tmp_path) as computers:
        yield computers


def invitation(computers, terminal):
    return computers.until(
        lambda: re.search(r"uno join (\S+:\d+) +code +([A-Z]{4,})", terminal.text)
    ).groups()


def record_on(computers, computer):
    return b"".join(path.read_bytes() for path in (computers.folder / computer).rglob("*.jsonl"))


def test_a_korbo_match_is_played_with_enter_alone_through_a_killed_guest_and_a_killed_host(computers):
    short = "--rules", "korbo", "--set", "target_score=0", "--set", "move_limit=24", "--set", "hand_size=10"
    short += "--set", "opening=number"  # the picker for an opening Wild would cover the log
    hosting = "host", *LOOPBACK, *short, "--name", "Ada", "--bots", "1", "--pace", "instant"
    ada = computers.run("ada", *hosting)
    address, code = invitation(computers, ada)
    bo = computers.run("bo", "join", address, "--name", "Bo", "--code", code.lower())
    computers.see(ada, "Bo")
    computers.see(bo, "Waiting for Ada")
    ada.type("\r")

    saw_the_end = set()

    def play_until(condition):
        def step():
            if condition():
                return True
            for player in ada, bo:
                player.play_on()
                if "Round over" in player.text:
                    saw_the_end.add(player)
            return False

        computers.until(step)

    play_until(lambda: b'"seat":2' in record_on(computers, "ada"))
    bo.process.kill()
    computers.see(ada, "Bo lost the connection")
    bo = computers.run("bo", "join", address, "--name", "Bo")
    computers.see(bo, "Bo is back")

    ada.process.kill()
    computers.see(bo, "Reconnecting")
    acknowledged = record_on(computers, "ada")
    ada = computers.run("ada", *hosting, "--resume")
    computers.see(ada, "--bots")
    play_until(lambda: len(saw_the_end) == 2)

    played, kept = record_on(computers, "ada"), computers.until(lambda: record_on(computers, "bo"))
    assert played.startswith(acknowledged) and Replay(played).to_end().over
    assert kept == played + b'{"note":"mine","seat":2}\n'


def test_players_sit_out_a_restart_of_a_server_and_are_told_when_it_is_stopped(computers):
    server = computers.run("server", "serve", *LOOPBACK, "--no-ssh")
    address = computers.until(lambda: re.search(r"uno join (\S+:\d+)\s+Ctrl", server.text))[1]
    ada = computers.run("ada", "join", address, "--name", "Ada")
    for row in "Create a table", "Private":
        computers.see(ada, row)
        ada.click(row)
    invited = invitation(computers, ada)
    server.process.terminate()
    assert computers.exit_status(server) == 0
    computers.see(ada, "Reconnecting")
    server = computers.run(
        "server", "serve", "--no-ssh", "--bind", "127.0.0.1", "--port", address.split(":")[1]
    )
    computers.see(server, "Brought back 1 table")
    computers.until(lambda: "Reconnecting" not in ada.text)
    assert invitation(computers, ada) == invited
    server.process.send_signal(signal.SIGINT)
    computers.see(ada, "The host has closed the table")


def test_a_mistake_gets_one_line(computers):
    with listen("127.0.0.1", 0) as busy:
        with listen("127.0.0.1", 0) as closed:
            nobody = f"127.0.0.1:{closed.getsockname()[1]}"
        port = busy.getsockname()[1]
        mistakes = {
            f"Port {port} is already in use": (
                "serve",
                "--no-ssh",
                "--bind",
                "127.0.0.1",
                "--port",
                str(port),
            ),
            "There is no unfinished table": ("host", "--resume", *LOOPBACK),
            "'a b' is not an address": ("join", "a b"),
            f"Cannot connect to {nobody}": ("join", nobody),
        }
        terminals = {words: computers.run("ada", *arguments) for words, arguments in mistakes.items()}
        for words, terminal in terminals.items():
            assert computers.exit_status(terminal) == 1
            assert f"uno: {words}" in terminal.text and "Traceback" not in terminal.text


def test_a_server_that_cannot_save_says_so_at_once_and_again_as_it_fails_to_exit_cleanly(computers):
    (computers.folder / "data").touch()
    server = computers.run("server", "serve", *LOOPBACK, "--no-ssh", XDG_DATA_HOME=computers.folder / "data")
    computers.see(server, "Ctrl+C stops")  # a warning on stderr may come before this line, or after it
    address = re.search(r"uno join (\S+:\d+)", server.text)[1]
    server.type("\x13")  # Ctrl+S
    for _ in range(2):
        assert httpx.post(f"http://{address}/v1/tables", json={"name": "Ada"}, trust_env=False).is_success
    server.type("\x11")
    computers.see(server, "Cannot save: Not a directory.")
    server.process.terminate()
    assert computers.exit_status(server) == 1 and server.text.count("Cannot save") == 1
    assert "uno: changes at 2 tables could not be saved: Not a directory." in server.text
