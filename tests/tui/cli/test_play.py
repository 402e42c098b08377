"""`uno play --continue`, with real processes."""

from engine.records.format import Moved, Replay
from tests.tui.cli.processes import Computers


def my_moves(record):
    return sum(isinstance(line, Moved) and line.seat == 0 for line, _ in Replay(record.read_bytes()))


def test_a_match_outlives_kill_9_and_two_copies_never_share_it(tmp_path):
    with Computers(tmp_path) as computers:
        first = computers.run("ada", "play", "--seed", "1", "--pace", "instant", "--bots", "1")
        computers.see(first, "Your turn")
        (record,) = tmp_path.rglob("*.jsonl")
        first.type("d")
        computers.until(lambda: my_moves(record))

        second = computers.run("ada", "play", "--continue")
        assert computers.exit_status(second) == 1
        assert "Another copy of uno is playing" in second.text

        first.process.kill()
        first.process.wait()
        before, moves = record.read_bytes(), my_moves(record)
        third = computers.run("ada", "play", "--continue", "--pace", "instant")
        computers.see(third, "Your turn")
        assert "You drew" in third.text
        third.type("d")
        computers.until(lambda: my_moves(record) > moves)
    assert record.read_bytes().startswith(before)
    assert list(tmp_path.rglob("*.jsonl")) == [record]


def test_with_nothing_saved_it_says_how_to_start(tmp_path):
    with Computers(tmp_path) as computers:
        terminal = computers.run("ada", "play", "--continue")
        assert computers.exit_status(terminal) == 1
        assert "uno: there is no unfinished match to continue; start one with: uno play" in terminal.text
