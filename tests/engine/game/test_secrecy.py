"""A seat's view and events are the same in a twin game that differs in all that is hidden from it."""

from copy import copy
from itertools import takewhile
from random import Random

import pytest
from msgspec.structs import replace

from engine.game import events, legal
from engine.game.chance import Fresh, shuffled
from engine.game.match import Match
from engine.game.moves import Pick, Play, Trade
from engine.game.phases import AwaitingTrade, AwaitingWar
from engine.game.rules import deck_of
from tests.engine.game.explorer import Explorer

# The rules show everyone something of the hidden cards with these.
SHOWN = (events.Matched, events.Challenged, events.WarFought, events.RainbowRan, events.RoundWon)


@pytest.mark.parametrize("seed", range(60))
def test_a_seat_learns_nothing_of_hidden_cards(seed):
    game, rng = Explorer(seed), Random(seed)
    for mover, move in game:
        watcher = rng.choice([None, *range(game.match.seats)])
        real, twin = clone(game.match), clone(game.match)
        if not scramble(twin.round, watcher, mover, move, rng):
            continue
        assert twin.view(watcher) == real.view(watcher)
        if legal.refusal(twin.view(mover), move):
            assert mover != watcher
            continue
        one, other = (
            events.seen_by(watcher, match.apply(mover, move, Fresh(Random(0)))) for match in (real, twin)
        )
        if any(match.result and match.result.by_limit for match in (real, twin)):
            continue  # every hand is shown, and decides who wins
        plain = [before_any_reveal(seen, watcher, real.rules) for seen in (one, other)]
        if plain == [one, other]:
            assert one == other
            assert untraded(twin.view(watcher)) == untraded(real.view(watcher))
        else:
            shorter = min(map(len, plain))
            assert one[:shorter] == other[:shorter]


def before_any_reveal(seen, seat, rules):
    return list(takewhile(lambda event: not reveals(event, seat, rules), seen))


def reveals(event, seat, rules):
    match event:
        case events.Drew(cause=events.Cause.TURN) if rules.draw_until_playable:
            return True  # the count says how many cards did not fit
        case events.Drew(cause=events.Cause.RAINBOW):
            return True
        case events.Received() | events.Exchanged():
            return event.to == seat
        case events.Swapped():
            return seat in (event.seat, event.target)
        case events.Rotated():
            return seat is not None
    return isinstance(event, SHOWN)


def untraded(view):
    """Playing a Trade shows its user a hand."""
    opened = isinstance(view.phase, AwaitingTrade) and view.phase.user == view.seat
    return replace(view, their_hand=()) if opened else view


def clone(match):
    twin = Match(match.rules, match.seats)
    twin.round = copy(match.round)
    vars(twin.round).update(
        {
            name: copy(value)
            for name, value in vars(match.round).items()
            if isinstance(value, list | dict | set)
        }
    )
    twin.round.hands = [hand.copy() for hand in match.round.hands]
    return twin


def scramble(round, watcher, mover, move, rng):
    """Deal anew what the watcher cannot know, but for the cards of the move. False if no such game exists."""
    phase, known = round.phase, {watcher}
    if isinstance(phase, AwaitingTrade) and phase.user == watcher:
        known.add(phase.target)
    needed = {mover: move.cards if isinstance(move, Play) else [move.card] if isinstance(move, Pick) else []}
    if isinstance(move, Trade):
        needed = {mover: [move.give], phase.target: [move.take]}
    places = [(round.pile, at) for at in range(len(round.pile))]
    for seat, hand in enumerate(round.hands):
        if seat not in known:
            places += [(hand, at) for at, card in enumerate(hand) if card not in needed.get(seat, ())]
    for (cards, at), card in zip(places, shuffled([cards[at] for cards, at in places], rng), strict=True):
        cards[at] = card

    if round.drawn and round.turn != watcher and round.hands[round.turn]:
        round.drawn = round.hands[round.turn][-1]
    if round.evidence:
        round.evidence = round.evidence._replace(hand=tuple(rng.sample(deck_of(round.rules).cards, 2)))
    if not isinstance(phase, AwaitingWar):
        return True
    for seat in {phase.user, phase.target} - {watcher}:
        numbers = [card for card in round.hands[seat] if card.number is not None]
        round.unpicked = [other for other in round.unpicked if other != seat]
        round.picks.pop(seat, None)
        if numbers and seat != mover and rng.random() < 0.5:
            round.picks[seat] = numbers[0]
        elif numbers:
            round.unpicked.append(seat)
    return bool(round.unpicked)
