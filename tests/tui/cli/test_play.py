"""`uno play --continue`, with real processes."""

from engine.records.format import Moved
from engine.records.replay import Replay
from tests.tui.cli.processes import Computers
from tests.tui.storage.records import TO_THE_END, write_record
from tui.storage.play_order import last_played_first, mark_played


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


def test_a_new_match_comes_before_one_that_is_dated_later(tmp_path):
    with Computers(tmp_path) as computers:
        computers.see(computers.run("ada", "play", "--pace", "instant", "--seed", "1"), "Your turn")
        (played,) = tmp_path.rglob("*.jsonl")
        other = write_record(played.parent, 1).rename(played.with_name(played.stem + "z.jsonl"))
        assert list(last_played_first(played.parent)) == [played, other]


def test_a_match_that_is_over_without_saying_so_is_passed_for_the_one_before(tmp_path):
    folder = tmp_path / "ada/.local/share/uno-tui/records"
    wanted, over = write_record(folder, 2), write_record(folder, 1, TO_THE_END)
    over.write_bytes(data := b"".join(over.read_bytes().splitlines(keepends=True)[:-1]))
    mark_played(over)
    with Computers(tmp_path) as computers:
        computers.see(computers.run("ada", "play", "--continue", "--pace", "instant"), "Your turn")
    assert next(last_played_first(folder)) == wanted and over.read_bytes() == data
