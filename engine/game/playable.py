"""Which cards go on the discard pile, which go together, and which answer a stack or a skip mark."""

from collections.abc import Sequence

from engine.game.cards import OVERRIDE, Card, Color, Kind
from engine.game.position import Position
from engine.game.rules import Rules
from engine.game.stack import Stack

Cards = Sequence[Card]


def matching(cards: Cards, top: Card, color: Color | None) -> list[Card]:
    """An Override never matches: it leads other cards."""
    face = top.face
    return [
        card
        for card in cards
        if ((card.color is color or card.face == face) if card.color else card is not OVERRIDE)
    ]


def only_overrides(hand: Cards) -> bool:
    """Such a hand could never be played out, so it may lay one alone."""
    return hand.count(OVERRIDE) == len(hand)


def plays_alone(position: Position, card: Card, hand: Cards) -> bool:
    return bool(matching((card,), position.top, position.color)) or only_overrides(hand)


def color_after(cards: Cards, named: Color | None, before: Color | None) -> Color | None:
    return named or cards[-1].color or before


def hand_after(hand: Cards, cards: Cards) -> list[Card]:
    """What a play leaves of a hand, before any draw."""
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return rest


def bundle(rules: Rules, card: Card) -> str | None:
    """Cards can go in one play when they share this, and it is not None."""
    if not rules.multi_play:
        return None
    return "plus" if card.plus else "skip" if card.kind is Kind.SKIP else None


def hand_move(rules: Rules, card: Card) -> str:
    """How the card moves hands, as a value of the `hands` property."""
    if rules.seven_zero and card.number in (0, 7):
        return "swap" if card.number else "rotate"
    return card.definition.hands


def deflects(card: Card) -> bool:
    return card.kind in (Kind.SKIP, Kind.REVERSE)


def answers(rules: Rules, card: Card, stack: Stack | None) -> bool:
    """Whether the card answers a stack, or a mark when `stack` is None."""
    if rules.deflect and deflects(card):
        return True
    if stack is None or rules.stacking == "off":
        return False
    does = card.definition
    if rules.stacking == "same":
        return card.face == stack.last and bool(does.draw)
    return card.draw_card


def is_bluff(hand: Cards, color: Color | None) -> bool:
    return any(card.color is color for card in hand)
