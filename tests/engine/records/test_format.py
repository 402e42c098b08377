import json
import sys
from codecs import BOM_UTF8

import pytest

from engine.game.cards import Card
from engine.game.chance import Luck
from engine.game.moves import Play
from engine.game.options import BadValue, UnknownOption
from engine.game.refusals import Reason
from engine.game.rules import KORBO
from engine.records.format import (
    BadRecord,
    Header,
    Malformed,
    Moved,
    NotARecord,
    Note,
    encode,
    parse,
    whole_lines,
)
from engine.records.replay import Replay
from tests.engine.game.position import state


def line(**fields):
    return json.dumps(fields).encode() + b"\n"


def header(**fields):
    return line(
        **{"format": "uno-record/1", "rules": {"preset": "korbo"}, "players": ["Ada", "Bo"], **fields}
    )


def play(card, **fields):
    return line(seat=0, do="play", cards=[card], **fields)


HANDS = [["red-1", "lottery", "match", "explosive"], ["green-1", "green-2"]]
DEALT = header() + line(deal={"first": 0, "top": "red-5", "hands": HANDS, "draw": []})
PLAYED = DEALT + play("red-1")


def reached(data):
    return state(Replay(data).to_end())


def failure(data):
    with pytest.raises(BadRecord) as bad:
        Replay(data).to_end()
    return bad.value


def test_lines_come_back_as_they_were_written():
    first = Header(KORBO, ("Ada", 'B"o\n'), {"started": 5})
    lines = [Note({"chat": "hi\r\n"}), Moved(1, Play((Card.LOTTERY,), uno=True), Luck(roll=3), "a1")]
    read, numbered = parse(b"".join(map(encode, [first, *lines])))
    assert (read, [(end.line, line) for end, line in numbered]) == (first, list(enumerate(lines, 2)))


def test_an_unused_field_is_left_out():
    assert encode(Moved(0, Play((Card.RED_1,)), Luck())) == b'{"seat":0,"do":"play","cards":["red-1"]}\n'


@pytest.mark.parametrize(
    "data",
    [
        BOM_UTF8 + PLAYED,
        PLAYED.replace(b"\n", b"\r\n"),
        PLAYED.rstrip(),
        PLAYED.replace(b"\n", b"\n \n"),
        DEALT + line(chat="hi", seat=1) + play("red-1", at=1.5),
    ],
    ids=["BOM", "CRLF", "no last newline", "blank lines", "other lines and fields"],
)
def test_what_makes_no_difference(data):
    assert reached(data) == reached(PLAYED)


def test_a_last_line_torn_anywhere_is_dropped():
    last = '{"seat": 1, "do": "draw", "note": "né"}'.encode()
    for cut in range(len(last)):
        assert whole_lines(PLAYED + last[:cut]) == PLAYED
        assert reached(PLAYED + last[:cut]) == reached(PLAYED)


@pytest.mark.parametrize(
    "text",
    [
        b'{"seat": 1, "do": "dr',
        b"[]",
        b"null",
        b"\x00\x00",
        b'{"chat": "\\ud800"}',
        b'{"do": "draw"}',
        b'{"seat": true, "do": "draw"}',
        b'{"seat": 1e999, "do": "draw"}',
        b'{"seat": ' + b"9" * 5000 + b', "do": "draw"}',
        b'{"seat": 1, "do": "dance"}',
        b'{"seat": 1, "do": "play", "cards": ["red-10"]}',
        b'{"seat": 1, "do": "draw", "shuffles": "red-5"}',
        b'{"deal": null}',
        b'{"deal": {"first": 0}}',
        b'{"chat": ' + b"[" * 100_000 + b"]" * 100_000 + b"}",
    ],
    ids=lambda text: repr(text[:40]),
)
def test_a_malformed_line_is_named(text):
    bad = failure(PLAYED + text + b"\n")
    assert (bad.line, type(bad.fault)) == (4, Malformed)


def test_no_depth_of_nesting_escapes_as_another_error():
    for depth in range(sys.getrecursionlimit() - 150, sys.getrecursionlimit()):
        nest = b"[" * depth + b"]" * depth
        assert failure(header(rules={"deflect": "?"}).replace(b'"?"', nest)).line == 1
        assert failure(PLAYED + line(seat=0, do="draw", more="?").replace(b'"?"', nest)).line == 4


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"", NotARecord()),
        (b"\x89PNG\r\n\x1a\n", NotARecord()),
        (header()[:20], NotARecord()),
        (play("red-1"), NotARecord()),
        (header(format="uno-record/3"), NotARecord("uno-record/3")),
        (header(players=["Ada"]), Reason.PLAYER_COUNT),
        (header(players=["Ada"] * 11), Reason.PLAYER_COUNT),
        (header(rules={"hand_size": 0}), BadValue("hand_size", 0, range(1, 11))),
    ],
)
def test_a_bad_header(data, fault):
    assert failure(data) == BadRecord(1, fault)


def test_a_header_with_an_unknown_option_or_the_wrong_shape():
    assert isinstance(failure(header(rules={"pity": True})).fault, UnknownOption)
    assert isinstance(failure(header(players="Ada")).fault, Malformed)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (play("green-1"), Reason.NOT_IN_HAND),
        (line(seat=0, do="play", cards=[]), Reason.NOT_IN_HAND),
        (play("lottery"), Reason.BAD_ROLL),
        (play("lottery", roll=0), Reason.BAD_ROLL),
        (play("lottery", roll=21), Reason.BAD_ROLL),
        (play("red-1", roll=5), Reason.BAD_ROLL),
        (play("explosive"), Reason.BAD_SHUFFLE),
        (play("explosive", shuffles=[["red-6"]]), Reason.BAD_SHUFFLE),
        (play("explosive", shuffles=[["red-5", "explosive"]]), Reason.BAD_SHUFFLE),
        (play("explosive", shuffles=[["red-5"], ["red-5"]]), Reason.BAD_SHUFFLE),
        (play("match", color="green", shown=["green-3"], shuffles=[["red-5"]]), Reason.BAD_SHOWN),
        (play("match", color="blue", shown=["blue-3"]), Reason.BAD_SHOWN),
        (DEALT.splitlines(keepends=True)[1], Reason.ROUND_IN_PLAY),
    ],
)
def test_an_illegal_line_leaves_the_position_before_it(move, reason):
    replay = Replay(DEALT + move + play("red-1"))
    with pytest.raises(BadRecord) as bad:
        replay.to_end()
    assert (bad.value, state(replay.match)) == (BadRecord(3, reason), reached(DEALT))


@pytest.mark.parametrize("shown", [{}, {"shown": ["green-2"]}])
def test_the_cards_shown_to_a_match_may_be_left_out(shown):
    match = Replay(DEALT + play("match", color="green", shuffles=[["red-5"]], **shown)).to_end()
    assert match.view(None).counts == (4, 2)


def test_a_move_before_any_deal():
    assert failure(header() + play("red-1")) == BadRecord(2, Reason.NO_ROUND)
