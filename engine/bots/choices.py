"""The plays and refusals that a bot weighs: all legal, and few even for a hand of 120 cards."""

from collections.abc import Iterator, Sequence
from itertools import islice

from engine.game import legal
from engine.game.cards import COLORS, PLUS_KINDS, Card, Color, Kind
from engine.game.moves import Accept, Action, Challenge, Draw, Move, Pass, Play
from engine.game.view import View

Cards = tuple[Card, ...]

DECLINES: dict[Action, Move] = {move.action: move for move in (Draw(), Pass(), Accept(), Challenge())}
# Asking `legal` about every pair of cards is slow, so only these are tried together.
BUNDLED = frozenset(card for card in Card if card.kind in PLUS_KINDS or card.kind is Kind.SKIP)
MOST_BUNDLES = 12
MOST_AIMED = 6
MOST_TARGETS = 3


def choices(view: View) -> list[Move]:
    """For a turn or a jump-in. A War, a Trade and an opening Wild are settled in `hand_sense`."""
    moves: list[Move] = [
        Play(cards, color, target)
        for cards in _card_runs(view)
        for target in _targets(view, cards)
        for color in _colors(cards)
    ]
    return moves + [DECLINES[action] for action in view.may if action in DECLINES]


def seat_after(view: View, steps: int = 1) -> int:
    """The seat that many steps on from the viewer's, as play now runs."""
    assert view.seat is not None
    return (view.seat + steps * view.direction) % len(view.counts)


def victim(view: View, play: Play) -> int:
    return seat_after(view) if play.target is None else play.target


def without(hand: Sequence[Card], cards: Cards) -> list[Card]:
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return rest


def _card_runs(view: View) -> list[Cards]:
    leads = dict.fromkeys(view.leads)
    runs: list[Cards] = [(card,) for card in leads if not legal.why_not(view, (card,))]
    if view.rules.multi_play:
        runs += islice(_bundles(view, [run for run in runs if run[0] in BUNDLED]), MOST_BUNDLES)
    if Card.OVERRIDE in leads:
        # Backward, so that a full list keeps the bundles, which hit hardest.
        aimed = ((Card.OVERRIDE, *run) for run in reversed(runs) if run[0].number is None)
        runs += list(islice((run for run in aimed if not legal.why_not(view, run)), MOST_AIMED))
    return runs


def _bundles(view: View, leads: list[Cards]) -> Iterator[Cards]:
    """Each lead with all the cards that go with it, and with just one, ending on each in turn."""
    for lead in leads:
        others = without([card for card in view.hand if card in BUNDLED], lead)
        lasts = [card for card in dict.fromkeys(others) if not legal.why_not(view, (*lead, card))]
        partners = [card for card in others if card in lasts]
        for last in lasts:
            if len(partners) > 1:
                yield (*lead, *without(partners, (last,)), last)
            yield (*lead, last)


def _targets(view: View, cards: Cards) -> Sequence[int | None]:
    """The opponents nearest to going out."""
    seats = legal.targets(view, cards)
    if not seats:
        return (None,)
    return sorted((seat for seat in seats if seat != view.seat), key=view.counts.__getitem__)[:MOST_TARGETS]


def _colors(cards: Cards) -> Sequence[Color | None]:
    return COLORS if legal.needs_color(cards) else (None,)
