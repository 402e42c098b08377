"""Bots know the classic cards and Korbo's, and take any other for the one that it is most like."""

from engine.game.cards import Card, Kind

_FAMILIAR = {card: card for card in Card}


def stand_in(card: Card) -> Card:
    if card in _FAMILIAR:
        return _FAMILIAR[card]
    if card.color is None:
        return Card.WILD_DRAW4 if card.draw_card else Card.WILD
    action = Kind.DRAW2 if card.draw_card else Kind.REVERSE
    face = card.face if card.simple and not card.plus else action
    return Card(f"{card.color}-{face}")
