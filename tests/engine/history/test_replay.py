import json
import tracemalloc

import pytest

from engine.game.events import Dealt, Picked
from engine.history.replay import open_replay
from engine.records.format import BadRecord, Malformed, NoDeal, Note
from engine.records.replay import Replay
from engine.table.updates import Said
from tests.engine.game.position import state
from tests.engine.history.matches import (
    LOCAL,
    NETWORK,
    TEN_PLAYERS,
    quick,
    store,
    whole,
    written,
)


@pytest.mark.parametrize(
    "data", [NETWORK.read_bytes(), TEN_PLAYERS.read_bytes()], ids=["rounds", "ten players"]
)
def test_every_frame_taken_backwards_is_the_position_met_going_forwards(data):
    replay = Replay(data)
    forwards = [
        (state(replay.match), tuple(events))
        for line, events in replay
        if not isinstance(line, Note) and not isinstance(events[-1], Picked)
    ]
    replay = whole(data)
    frames = [replay.frame(number) for number in range(replay.last, -1, -1)]
    moves = [frame for frame in frames if frame.events == tuple(frame.match.round.events)]
    assert [(state(frame.match), frame.events) for frame in reversed(moves)] == forwards


def test_rounds_begin_at_deals_and_the_log_reaches_back_over_them():
    replay = open_replay(NETWORK)
    assert [replay.frame(number).events[0].round for number in replay.rounds] == [1, 2, 3, 4]
    second = replay.frame(replay.rounds[1])
    assert isinstance(second.events[0], Dealt)
    assert second.earlier[-1] == replay.frame(replay.rounds[1] - 1).events[-1]


def test_a_seat_changes_its_name_when_it_is_taken_over():
    replay = open_replay(NETWORK)
    assert [replay.frame(number).players.seats[2].name for number in (0, replay.last)] == ["Pixel", "Zoë"]


def test_names_and_chat_lose_what_a_terminal_would_act_on():
    chat = {"note": "chat", "name": "\x1b[2J\u202eEve", "text": "hi\x07\n" + "x" * 999}
    frame = whole(written("red-1 | red-2", chat, players=["\x1b\x00", "B" * 999])).frame(1)
    assert [seat.name for seat in frame.players.seats] == ["?", "B" * 40]
    assert frame.events == (Said("[2JEve", "hi " + "x" * 296),)


def test_notes_about_seats_that_do_not_exist_are_passed_over():
    notes = {"note": "mine", "seat": -1}, {"note": "took-over", "seat": 7, "name": "Eve"}
    assert whole(written("red-1 | red-2", *notes)).players == whole(quick()).players


def test_a_torn_last_line_is_dropped():
    replay = whole(LOCAL.read_bytes()[:-50])
    assert (replay.damage, replay.finished, replay.last) == (None, False, open_replay(LOCAL).last - 1)


def test_damage_is_raised_with_its_line(tmp_path):
    illegal, undealt, header = store(
        tmp_path,
        written("red-1 red-3 | red-2", (1, "red-2")),
        quick().splitlines(True)[0],
        quick(started=float("nan")),
    )
    for path, line, fault in (illegal, 4, str), (undealt, 1, NoDeal), (header, 1, Malformed):
        with pytest.raises(BadRecord) as raised:
            open_replay(path)
        assert (raised.value.line, isinstance(raised.value.fault, fault)) == (line, True)


def test_a_long_record_opens_unread_and_takes_little_more_room_than_itself(tmp_path, monkeypatch):
    monkeypatch.setattr("engine.history.replay._FIRST_LINES", 100)
    line = json.dumps({"note": "chat", "name": "Bo", "text": "so " * 30}).encode() + b"\n"
    [path] = store(tmp_path, written("red-1 | red-2") + line * 500 + b"{oops\n")
    tracemalloc.start()
    replay = open_replay(path)
    assert not replay.whole
    list(replay.reading())
    most = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert (replay.last, replay.damage.line) == (500, 504)
    assert most < 4 * path.stat().st_size
