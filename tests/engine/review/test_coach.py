from random import Random

import pytest
from msgspec.structs import replace

from engine.bots.bot import Bot
from engine.bots.hard import HardBot
from engine.game.match import Match
from engine.game.moves import Draw, Pass, Play
from engine.game.rules import KORBO
from engine.review.coach import Coach, is_real_choice
from engine.review.reasons import Explanation, Why
from tests.engine.bots.rounds import decisions
from tests.engine.game.position import position
from tests.engine.review.games import TABLES
from tui.text.lines import plain
from tui.text.people import People
from tui.text.tips import reason_text, tip_line


class Follower(Bot):
    """Takes every tip."""

    def __init__(self):
        self.coach, self.hard = Coach(), HardBot(Random(0))

    def observe(self, events):
        self.coach.observe(events)
        self.hard.observe(events)

    def choose(self, view):
        self.tip = self.coach.tip(view)
        assert self.tip.move == self.hard.choose(view)
        return self.tip.move


@pytest.mark.parametrize("table", TABLES)
def test_a_tip_is_hards_move_with_a_reason_that_fits_the_line(table):
    rules, seats = TABLES[table]
    bots, people = [Follower() for _ in range(seats)], People(["Bo"] * seats, 0)
    for view, _, _ in decisions(Match(replace(rules, move_limit=60), seats), bots, 1):
        tip = bots[view.seat].tip
        assert len(plain(tip_line(tip, people))) <= 78
        assert is_real_choice(view) or tip.reason.why > Why.NOTHING_STANDS_OUT


def test_a_tip_tells_of_a_waiting_draw_next():
    game = position("red-1 red-9 red-skip red-reverse | draw-next blue-1 blue-2 blue-3", KORBO)
    tip = Coach().tip(game.after("0 red-1", "1 draw-next").view(0))
    assert tip.move != Play(("red-9",))
    assert tip.reason == Explanation(Why.AVOIDS_DRAW_NEXT, count=9, card="red-9")


def test_a_tip_needs_no_history():
    tip = Coach().tip(
        position("blue-1 blue-2 blue-3 blue-7 red-5 green-8 green-skip | " + "red-2 " * 7, top="wild").view(0)
    )
    assert (tip.move.color, tip.reason.why) == ("blue", Why.LONGER_COLOR)


@pytest.mark.parametrize(
    ("hand", "moves", "move", "why"),
    [
        ("blue-1 blue-2", (), Draw(), Why.NOTHING_FITS),
        ("blue-1 blue-2", ("0 draw",), Pass(), Why.DRAWN_MISFITS),
        ("red-1 blue-2 blue-3", (), Play(("red-1",)), Why.ONLY_FIT),
    ],
)
def test_a_tip_says_when_there_is_no_choice(hand, moves, move, why):
    tip = Coach().tip(position(f"{hand} | red-2 red-3 red-4").after(*moves).view(0))
    assert (tip.move, tip.reason.why) == (move, why)


@pytest.mark.parametrize(
    ("hand", "options", "real"),
    [
        ("blue-1 blue-2", {}, False),
        ("red-1 blue-2", {}, True),
        ("red-1 red-1 blue-2", {"force_play": True}, False),
        ("red-1 red-2", {"force_play": True}, True),
        ("wild blue-2", {"force_play": True}, True),
        ("red-1 blue-1", {"force_play": True, "same_number": True}, True),
    ],
)
def test_a_real_choice_is_one_of_several_legal_moves(hand, options, real):
    assert is_real_choice(position(f"{hand} | red-2", **options).view(0)) is real


def test_a_name_stays_text():
    line = reason_text(Explanation(Why.HITS_LEADER, seat=1, count=1), People(["Ada", "{color} [b]"], 0))
    assert plain(line) == "It hits {color} [b], who is down to 1 card."
