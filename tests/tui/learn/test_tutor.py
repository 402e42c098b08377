"""The lessons' scripts hold whatever the learner chooses, and their morals are true."""

from itertools import product

import pytest

from engine.game import legal
from engine.game.cards import COLORS, Card
from engine.game.events import Drew, Matched, RainbowRan, Rolled, WarFought
from engine.game.moves import Pick, Play, Trade
from engine.table.commands import MakeMove
from tests.engine.table.clock import FakeClock
from tui.drawing.cells import wrap
from tui.keys import Keymap
from tui.learn.tutor import Tutor
from tui.text.coach import LESSONS, spoken
from tui.text.lesson_korbo import KORBO_LESSON
from tui.text.lesson_script import Task

EXERCISES = {
    each.title: (lesson, number) for lesson in LESSONS for number, each in enumerate(lesson.exercises)
}
MORALS = {
    "Match": lambda e: isinstance(e, Matched) and sum(map(bool, e.shown)) == 1,
    "Draw Next": lambda e: isinstance(e, Drew) and (e.seat, e.count) == (1, 6),
    "Lottery": lambda e: isinstance(e, Rolled) and e.roll > 10,
    "Rainbow": lambda e: isinstance(e, RainbowRan) and e.kept and e.found,
    "War": lambda e: isinstance(e, WarFought) and e.losers == (1,),
}


def ways(view, move):
    match move:
        case Play(cards):
            colors = COLORS if legal.needs_color(cards) else [None]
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
        tutor = Tutor(lesson, "Ada", clock := FakeClock(), 1)
        tutor.go_to(number)
        table = tutor._table
        clock.advance(99)
        while task := tutor.beat:
            moves = ways(table.runner.match.view(0), task.move)
            order = MakeMove(moves[choice % len(moves)], table.runner.decision, str(clock.time))
            assert await tutor.send(order) is None
            clock.advance(99)
        assert any(map(MORALS.get(title, bool), table.fresh_update(None).events))


def test_korbos_lesson_has_the_learner_play_all_eight_cards():
    moves = [beat.move for each in KORBO_LESSON.exercises for beat in each.beats if isinstance(beat, Task)]
    assert {card.kind for move in moves if isinstance(move, Play) for card in move.cards} >= {
        card.kind for card in Card if card.traits.korbo
    }


@pytest.mark.parametrize(("width", "rows"), [(38, 4), (68, 2)])
def test_every_sentence_fits_the_coachs_line(width, rows):
    exercises = [each for lesson in LESSONS for each in lesson.exercises]
    texts = [beat.coaching for each in exercises for beat in each.beats if isinstance(beat, Task)]
    for text in texts + [each.moral for each in exercises]:
        assert len(wrap(spoken(text, Keymap({}), ["Ada", "Pixel", "Mango"]), width)) <= rows, text
