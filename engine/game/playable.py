"""Which cards go on the discard pile, and which answer a stack or a skip mark."""

from collections.abc import Sequence
from functools import cache

from engine.game.cards import DRAW_KINDS, OVERRIDE, PLUS_KINDS, Card, Color, Kind
from engine.game.round import Round
from engine.game.rules import Rules
from engine.game.stack import Stack


@cache
def matching(top: Card, color: Color | None) -> frozenset[Card]:
    """Every card that matches. An Override never does: it leads other cards."""
    return frozenset(
        card
        for card in Card
        if card.kind is not Kind.OVERRIDE and (card.color in (None, color) or card.face == top.face)
    )


def only_overrides(hand: Sequence[Card]) -> bool:
    """Such a hand could never be played out, so it may lay one alone."""
    return hand.count(OVERRIDE) == len(hand)


def plays_alone(round: Round, card: Card, hand: Sequence[Card]) -> bool:
    return card in matching(round.discards[-1], round.color) or only_overrides(hand)


def answering_kinds(rules: Rules, stack: Stack | None) -> frozenset[Kind]:
    """The kinds of card that answer a stack, or a mark when `stack` is None."""
    kinds = frozenset({Kind.SKIP, Kind.REVERSE} if rules.deflect else ())
    if stack is None or rules.stacking == "off":
        return kinds
    return kinds | (DRAW_KINDS if rules.stacking == "all" else PLUS_KINDS & {stack.last})


def open_to_challenge(first: Card, own: Stack | None, targets: Stack | None) -> bool:
    """Under `challenge`: the play begins with a Wild +4, answers no stack, and adds to none."""
    return first is Card.WILD_DRAW4 and own is None and targets is None


def is_bluff(hand: Sequence[Card], color: Color | None) -> bool:
    return any(card.color is color for card in hand)
