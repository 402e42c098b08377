"""Seeded rounds among bots, for tests that look at every decision."""

from random import Random

from msgspec.structs import replace

from engine.game.chance import Fresh
from engine.game.events import seen_by
from engine.game.rules import KORBO
from tests.engine.game.explorer import random_match

EVERYTHING = replace(KORBO, seven_zero=True, jump_in=True)


def any_table(rng):
    return random_match(rng, move_limit=80)


def decisions(match, bots, seed):
    """Each view with the move made on it, and the events of that move, once it has been made."""
    rng = Random(seed)
    events = match.deal(match.next_deal(rng))
    while match.waiting_for:
        for seat, bot in enumerate(bots):
            bot.observe(seen_by(seat, events))
        view, move = _jump(match, bots) or _turn(match, bots)
        events = match.apply(view.seat, move, Fresh(rng))
        yield view, move, events


def _turn(match, bots):
    view = match.view(match.waiting_for[0])
    return view, bots[view.seat].choose(view)


def _jump(match, bots):
    for view in map(match.view, range(match.seats if match.rules.jump_in else 0)):
        if view.leads and not view.may and (play := bots[view.seat].jump_in(view)):
            return view, play
    return None
