"""A seat's view and events are the same in a twin game that differs in all that is hidden from it."""

from itertools import takewhile
from random import Random

import pytest
from msgspec import Struct
from msgspec.structs import asdict, astuple, replace

from engine.game import events, legal
from engine.game.cards import Card
from engine.game.chance import Fresh, shuffled
from engine.game.match import Match
from engine.game.moves import Pick, Play, Trade
from engine.game.phases import AwaitingTrade, AwaitingWar
from engine.game.rules import deck_of
from tests.engine.game.explorer import Explorer

# The rules show everyone something of the hidden cards with these.
SHOWN = (
    events.Matched,
    events.Challenged,
    events.WarFought,
    events.RainbowRan,
    events.RoundWon,
    events.RouletteRan,
    events.Discarded,
    events.Flipped,
    events.WentOut,
)


@pytest.mark.parametrize("seed", range(100))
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
        if any(stack and stack.colors for stack in game.match.round.stacks):
            continue  # a draw to a color says how deep that color lay
        plain = [before_any_reveal(seen, watcher, real.rules) for seen in (one, other)]
        if plain == [one, other]:
            assert one == other
            assert asdict(unrevealed(twin.view(watcher))) == asdict(unrevealed(real.view(watcher)))
        else:
            shorter = min(map(len, plain))
            assert one[:shorter] == other[:shorter]


def before_any_reveal(seen, seat, rules):
    return list(takewhile(lambda event: not reveals(event, seat, rules), seen))


def reveals(event, seat, rules):
    match event:
        case events.Drew(cause=events.Cause.TURN) if rules.draw_until_playable:
            return True  # the count says how many cards did not fit
        case events.Reshuffled() if rules.mercy and rules.korbo_once:
            return True  # the count leaves out Korbo's cards in hands that were set aside
        case events.Drew(cause=events.Cause.RAINBOW):
            return True
        case events.Stacked(stack=stack) if stack.colors:
            return True  # as does a draw to a color
        case events.Played(cards=cards) if cards[-1].definition.discard_color:
            return True
        case events.Received() | events.Exchanged():
            return event.to == seat
        case events.Swapped():
            return seat in (event.seat, event.target) or rules.teams == "open"
        case events.Rotated() | events.HandsShuffled():
            return seat is not None
    return isinstance(event, SHOWN)


def unrevealed(view):
    """Without what a move can bring to light: a Trade's hand, and the cards that others draw."""
    opened = isinstance(view.phase, AwaitingTrade) and view.phase.user == view.seat
    view = replace(view, backs=(), pile_back=None, partner_hand=())
    return replace(view, their_hand=()) if opened else view


def cards_in(value):
    if isinstance(value, Struct):
        value = astuple(value)
    if isinstance(value, tuple | list):
        return [card for part in value for card in cards_in(part)]
    return [value] if isinstance(value, Card) else []


def test_no_flip_card_in_a_view_or_an_event_leads_to_its_other_side():
    games = [game for game in map(Explorer, range(40)) if game.match.rules.deck == "flip"]
    told = [[game.match.view(seat) for seat, _ in game] + [game.match.view(0), game.events] for game in games]
    cards = cards_in(told)
    assert len(cards) > 1000
    assert all(card.back is None and card.whole is card and "/" not in card for card in cards)


def clone(match):
    twin = Match(match.rules, match.seats)
    twin.round = match.round.copy()
    return twin


def change_hidden_faces(round, watcher, places, rng):
    """Where the watcher sees one side of a card, give it another other side. Returns the places left."""
    deck = deck_of(round.rules)
    others = [card if round.side == "light" else card.back for card in deck.dealt(deck.cards)]

    def joined(up, down):
        [card] = deck.dealt([Card(f"{up}/{down}" if round.side == "light" else f"{down}/{up}")])
        return card if round.side == "light" else card.back

    if watcher is not None:
        round.hands[watcher] = [joined(card, rng.choice(others).back) for card in round.hands[watcher]]
    unseen = []
    for cards, at in places:
        if cards is round.set_aside or (cards is round.pile and at < len(cards) - 1):
            unseen.append((cards, at))
        else:
            cards[at] = joined(rng.choice(others), cards[at].back)
    return unseen


def scramble(round, watcher, mover, move, rng):
    """Deal anew what the watcher cannot know, but for the cards of the move. False if no such game exists."""
    phase, known = round.phase, {watcher}
    if round.rules.teams == "open" and watcher is not None:
        known.update(round.team(watcher))
    if isinstance(phase, AwaitingTrade) and phase.user == watcher:
        known.add(phase.target)
    needed = {mover: move.cards if isinstance(move, Play) else [move.card] if isinstance(move, Pick) else []}
    if isinstance(move, Trade):
        needed = {mover: [move.give], phase.target: [move.take]}
    places = [(cards, at) for cards in (round.pile, round.set_aside) for at in range(len(cards))]
    for seat, hand in enumerate(round.hands):
        if seat not in known:
            places += [(hand, at) for at, card in enumerate(hand) if card not in needed.get(seat, ())]
    if round.rules.deck == "flip":
        places = change_hidden_faces(round, watcher, places, rng)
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
