"""Which cards go on the discard pile, which go together, and which answer a stack or a skip mark."""

from collections.abc import Sequence

from engine.game.cards import OVERRIDE, Card, Color, Kind
from engine.game.position import Position
from engine.game.rules import Rules
from engine.game.stack import Stack

Cards = Sequence[Card]


def matching(cards: Cards, top: Card, color: Color | None) -> tuple[Card, ...]:
    """With every card that has no color, though an Override can only lead others."""
    face = top.face
    found: tuple[Card, ...] = ()
    for card in cards:  # few cards match, and for those this is faster than a comprehension
        if card.color is color or card.color is None or card.face == face:
            found += (card,)
    return found


def only_overrides(hand: Cards) -> bool:
    """Such a hand could never be played out, so it may lay one alone."""
    return hand.count(OVERRIDE) == len(hand)


def plays_alone(position: Position, card: Card, hand: Cards) -> bool:
    if card is OVERRIDE and not only_overrides(hand):
        return False
    alone = matching((card,), position.top, position.color)
    return bool(alone) and not barred_as_last(position.rules, hand, alone)


def color_after(cards: Cards, named: Color | None, before: Color | None) -> Color | None:
    return named or cards[-1].color or before


def hand_after(hand: Cards, cards: Cards, named: Color | None = None) -> list[Card]:
    """What a play leaves of a hand, before any draw."""
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    if cards[-1].definition.discard_color and (color := color_after(cards, named, None)):
        return [card for card in rest if card.color is not color]
    return rest


def barred_as_last(rules: Rules, hand: Cards, cards: Cards, named: Color | None = None) -> bool:
    return rules.last_card == "number" and cards[-1].number is None and not hand_after(hand, cards, named)


def bundle(rules: Rules, card: Card) -> str | None:
    """Cards can go in one play when they share this, and it is not None."""
    if card.number is not None:
        return card.face if rules.same_number else None
    if not rules.multi_play:
        return None
    return "plus" if card.plus else "skip" if card.kind is Kind.SKIP else None


def hand_move(rules: Rules, card: Card) -> str:
    """How the card moves hands, as a value of the `hands` property."""
    if rules.seven_zero and card.number in (0, 7):
        return "swap" if card.number else "rotate"
    return card.definition.hands


def answers(rules: Rules, card: Card, stack: Stack | None) -> bool:
    """Whether the card answers a stack, or a mark when `stack` is None."""
    if rules.deflect and card.kind in (Kind.SKIP, Kind.REVERSE):
        return True
    if stack is None or rules.stacking == "off":
        return False
    does = card.definition
    if rules.stacking == "same":
        return card.face == stack.last and bool(does.draw or does.draw_to_color)
    if rules.stacking == "up":
        return 0 < stack.worth <= does.draw
    return card.draw_card


def is_bluff(hand: Cards, color: Color | None) -> bool:
    return any(card.color is color for card in hand)
