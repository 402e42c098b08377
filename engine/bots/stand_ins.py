"""Rules of thumb know the classic cards and Korbo's, and take any other for the one most like it."""

from engine.game.cards import COLORS, DARK_COLORS, Card, Color, Kind

# These and no others, whatever else a deck's file comes to hold.
KINDS = (
    *(Kind.NUMBER, Kind.SKIP, Kind.REVERSE, Kind.DRAW2, Kind.WILD, Kind.WILD_DRAW4),
    *(Kind.MATCH, Kind.TRADE, Kind.DRAW_NEXT, Kind.LOTTERY),
    *(Kind.RAINBOW, Kind.EXPLOSIVE, Kind.WAR, Kind.OVERRIDE),
)
FAMILIAR = {card: card for kind in KINDS for card in Card if card.kind is kind}
LIGHT_COLOR: dict[Color | None, Color] = dict(zip(COLORS + DARK_COLORS, COLORS * 2, strict=True))


def stand_in(card: Card) -> Card:
    if familiar := FAMILIAR.get(card):
        return familiar
    if card.color is None:
        return Card.WILD_DRAW4 if card.draw_card or card.kind is Kind.ROULETTE else Card.WILD
    action = Kind.DRAW2 if card.draw_card else Kind.SKIP if card.definition.again else Kind.REVERSE
    face = card.face if card.simple and not card.plus else action
    return Card(f"{LIGHT_COLOR[card.color]}-{face}")
