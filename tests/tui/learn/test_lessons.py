"""The lessons' scripts hold whatever the learner chooses, and their summaries are true."""

from itertools import chain, product

import pytest

from engine.game import legal
from engine.game.cards import Card
from engine.game.events import (
    Discarded,
    Drew,
    KnockedOut,
    Matched,
    RainbowRan,
    Rolled,
    RouletteRan,
    WarFought,
)
from engine.game.moves import Pick, Play, Trade
from engine.game.rules import deck_of
from engine.table.commands import MakeMove
from engine.table.pace import Pace
from tests.engine.table.clock import FakeClock
from tui.drawing.cells import wrap
from tui.keys import Keymap
from tui.learn.coach import filled_in
from tui.learn.lessons import LESSONS
from tui.learn.lessons.korbo import KORBO_LESSON
from tui.learn.lessons.script import Task
from tui.learn.scripted_table import ScriptedTable

EXERCISES = {
    each.title: (lesson, number) for lesson in LESSONS for number, each in enumerate(lesson.exercises)
}
CLAIMS = {
    "Calling a bluff": lambda e: isinstance(e, Drew) and (e.seat, e.count) == (2, 4),
    "A wrong challenge": lambda e: isinstance(e, Drew) and (e.seat, e.count) == (0, 6),
    "Your own bluff": lambda e: isinstance(e, Drew) and (e.seat, e.count) == (0, 4),
    "Match": lambda e: isinstance(e, Matched) and sum(map(bool, e.shown)) == 1,
    "Draw Next": lambda e: isinstance(e, Drew) and (e.seat, e.count) == (1, 6),
    "Lottery": lambda e: isinstance(e, Rolled) and e.roll > 10,
    "Rainbow": lambda e: isinstance(e, RainbowRan) and e.kept and e.found,
    "War": lambda e: isinstance(e, WarFought) and e.losers == (1,),
    "Stacking up": lambda e: isinstance(e, Drew) and (e.seat, e.count) == (1, 12),
    "The mercy limit": lambda e: e == KnockedOut(1),
    "Discard All": lambda e: isinstance(e, Discarded) and len(e.cards) == 4,
    "Wild Reverse +4": lambda e: isinstance(e, Drew) and (e.seat, e.count) == (2, 4),
    "Color Roulette": lambda e: isinstance(e, RouletteRan) and (e.seat, len(e.cards)) == (1, 4),
    "The dark cards": lambda e: isinstance(e, Drew) and (e.seat, e.count) == (1, 5),
}


def ways(view, move):
    match move:
        case Play(cards):
            colors = legal.colors(view, cards) or [None]
            return [Play(cards, *way) for way in product(colors, legal.targets(view, cards) or [None])]
        case Pick():
            return list(map(Pick, view.leads))
        case Trade():
            return [Trade(*way) for way in product(view.their_hand, view.hand)]
    return [move]


@pytest.mark.parametrize("title", EXERCISES)
async def test_an_exercise_runs_to_its_end_with_any_choice(title):
    lesson, number = EXERCISES[title]
    for choice in range(15):
        scripted = ScriptedTable(lesson, "Ada", clock := FakeClock(), Pace.NORMAL)
        scripted.go_to(number)
        table = scripted._table
        clock.advance(99)
        while task := scripted.expected:
            moves = ways(table.runner.match.view(0), task.move)
            order = MakeMove(moves[choice % len(moves)], table.runner.decision, str(clock.time))
            assert await scripted.send(order) is None
            clock.advance(99)
        assert any(map(CLAIMS.get(title, bool), table.fresh_update(None).events))


def test_korbos_lesson_has_the_learner_play_all_eight_cards():
    moves = [step.move for each in KORBO_LESSON.exercises for step in each.script if isinstance(step, Task)]
    assert {card.kind for move in moves if isinstance(move, Play) for card in move.cards} >= {
        card.kind for card in Card if card.traits.korbo
    }


@pytest.mark.parametrize("title", EXERCISES)
def test_an_exercise_deals_only_cards_that_are_in_the_box(title):
    lesson, number = EXERCISES[title]
    deal = lesson.exercises[number].deal
    assert {deal.top, *deal.draw, *chain(*deal.hands)} <= set(deck_of(lesson.rules).cards)


@pytest.mark.parametrize(("width", "rows"), [(38, 4), (68, 2)])
def test_every_sentence_fits_the_coachs_line(width, rows):
    exercises = [each for lesson in LESSONS for each in lesson.exercises]
    texts = [step.coaching for each in exercises for step in each.script if isinstance(step, Task)]
    for text in texts + [each.summary for each in exercises]:
        assert len(wrap(filled_in(text, Keymap({}), ["Ada", "Pixel", "Mango"]), width)) <= rows, text
