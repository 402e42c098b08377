"""The frames of every move of many games, with every deck and option."""

from itertools import islice

import pytest
from rich.style import Style
from textual.geometry import Size

from engine.game.events import Cause, Drew, KnockedOut, Reversed, seen_by
from engine.table.moments import seconds_for_all
from engine.table.updates import SeatInfo, TableInfo, Update
from tests.engine.game.explorer import Explorer
from tests.engine.game.position import position
from tui.drawing.canvas import Canvas
from tui.drawing.palette import Depth, Look, palette
from tui.table.game_log import GameLog
from tui.table.moments.motions import MAX_SPRITES
from tui.table.moments.script import Script
from tui.table.widgets.log import RecentLog
from tui.text.lines import plain
from tui.text.people import People
from tui.text.recap import recaps

ROOMS = Size(5, 1), Size(11, 7), Size(40, 5)


def moves(seed, animated):
    """Each update of a game as seat 0 gets it, with its frames."""
    game, script, log, told = Explorer(seed), Script(), GameLog(), 0
    match = game.match
    names = [f"P{seat}" for seat in range(match.seats)]
    table = TableInfo(match.rules, tuple(map(SeatInfo, names)), None, True, 0, True)
    people = People(names, 0, match.rules)
    for _ in islice(game, 120):
        update = Update(table, "P0", 0, match.view(0), events=tuple(seen_by(0, game.events[told:])))
        told = len(game.events)
        log.add(update.events, people)
        assert all(map(plain, recaps(log.round, update.view, people)))
        yield update, script.frames(update, log.recent, log.newest, people, animated)


@pytest.mark.parametrize("seed", range(40))
def test_an_animation_takes_as_long_as_the_table_waits_and_ends_where_the_move_does(seed):
    look = Look(palette("dark", Depth.FULL), ascii=bool(seed % 2))
    pictures = {}
    for update, frames in moves(seed, animated=True):
        view = update.view
        assert sum(frame.seconds for frame in frames) == pytest.approx(
            seconds_for_all(update.events, range(10))
        )
        assert all(len(frame.sprites) <= MAX_SPRITES and not frame.view.may for frame in frames)
        if frames and not view.out:
            last = frames[-1]
            flying = any(sprite.end is not None for sprite in last.sprites)
            assert flying or (last.view.counts, last.view.top) == (view.counts, view.top)
            assert sorted(last.view.hand) == sorted(view.hand)
        pictures |= {repr(sprite.picture): sprite.picture for frame in frames for sprite in frame.sprites}
    for picture in pictures.values():
        for room in ROOMS:
            canvas = Canvas(*picture.size(room), look, Style())
            picture.draw(canvas)
            assert room.height == 1 or any(strip.text.strip() for strip in canvas.strips)


@pytest.mark.parametrize("seed", range(10))
def test_still_frames_show_the_end_of_the_move_and_nothing_flies(seed):
    for update, frames in moves(seed, animated=False):
        assert sum(frame.seconds for frame in frames) <= seconds_for_all(update.events, range(10)) + 1e-9
        assert all(frame.view == update.view for frame in frames)
        assert all(sprite.end is None for frame in frames for sprite in frame.sprites)


@pytest.mark.parametrize(
    ("seats", "happened"),
    [
        (3, [Drew(2, 1, Cause.TURN)]),
        (2, [KnockedOut(0), KnockedOut(1), Reversed(1)]),
        (2, [Drew(1, 100, Cause.STACK)] * 1000),
    ],
)
def test_events_that_no_game_has_neither_crash_nor_stall_it(seats, happened):
    script, people = Script(), People("ABC", 0)
    for count, events in (2, ()), (seats, tuple(happened)):
        view = position(" | ".join(["red-1 red-2"] * count)).view(0)
        table = TableInfo(view.rules, tuple(map(SeatInfo, "ABC"[:count])), None, True, 0, True)
        frames = script.frames(
            Update(table, "A", 0, view, events=events), RecentLog(), (), people, animated=True
        )
    assert sum(frame.seconds for frame in frames) < 5
