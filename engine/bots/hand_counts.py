"""A hand counted by color and by face, quickly enough to do again for every move weighed.

A tally is one integer with a byte for each count, so that laying cards is a subtraction.
"""

from collections.abc import Iterable

from engine.bots.stand_ins import FAMILIAR, LIGHT_COLOR, stand_in
from engine.game.cards import COLORS, Card, Color, Kind

SUITS = (*COLORS, None)
FACES = tuple(dict.fromkeys(card.face for card in FAMILIAR))
COLORED_FACES = len({card.face for card in FAMILIAR if card.color})

# Where each group of counts begins: by suit, then action cards and number cards by suit, then by face.
ACTIONS, NUMBERS, BY_FACE = len(SUITS), 2 * len(SUITS), 3 * len(SUITS)
SUIT_AT = {suit: place for place, suit in enumerate(SUITS)}
SUIT_AT |= {color: SUIT_AT[light] for color, light in LIGHT_COLOR.items()}
FACE_AT = {face: place for place, face in enumerate(FACES, BY_FACE)}
ONE_CARD = {
    card: 256 ** SUIT_AT[card.color]
    + 256 ** (SUIT_AT[card.color] + (ACTIONS if card.number is None else NUMBERS))
    + 256 ** FACE_AT[card.face]
    for card in FAMILIAR
}
WILD, FOUR, SKIP, DRAW2 = (FACE_AT[kind] for kind in (Kind.WILD, Kind.WILD_DRAW4, Kind.SKIP, Kind.DRAW2))
KORBO_FACES = slice(FACE_AT[Kind.MATCH], None)
BY_COLOR = slice(len(COLORS))
NUMBERS_BY_COLOR = slice(NUMBERS, NUMBERS + len(COLORS))
BY_COLORED_FACE = slice(BY_FACE, BY_FACE + COLORED_FACES)


def tally(cards: Iterable[Card]) -> int:
    return sum([ONE_CARD.get(card) or ONE_CARD[stand_in(card)] for card in cards])


def bridges(hand: Iterable[Card]) -> list[Color | None]:
    """The color of each card that leads to another color, by a card of the same face."""
    distinct = set(hand)
    faces = [card.face for card in distinct]
    return [card.color for card in distinct if faces.count(card.face) > 1]


class HandCounts:
    def __init__(self, tallied: int) -> None:
        self._counts = tallied.to_bytes(BY_FACE + len(FACES), "little")

    def of_color(self, color: Color | None) -> int:
        return self._counts[SUIT_AT[color]]

    def actions_of(self, color: Color | None) -> int:
        return self._counts[ACTIONS + SUIT_AT[color]]

    def of_face(self, face: str) -> int:
        return self._counts[FACE_AT[face]]

    def shape(self) -> tuple[int, ...]:
        """What tells how easily the hand plays out, whichever its colors are."""
        counts = self._counts
        colors, numbers, faces = counts[BY_COLOR], counts[NUMBERS_BY_COLOR], counts[BY_COLORED_FACE]
        colored, plain, colorless = sum(colors), sum(numbers), counts[len(COLORS)]
        wilds, missing_faces = counts[WILD] + counts[FOUR], faces.count(0)
        return (
            colored + colorless,
            plain,
            counts[WILD],
            counts[FOUR],
            wilds,
            colored - plain,
            counts[DRAW2],
            counts[SKIP],
            colors.count(0),
            colors.count(1),
            max(colors),
            COLORED_FACES - missing_faces,
            COLORED_FACES - missing_faces - faces.count(1),
            numbers.count(0),
            colorless - wilds,
            *counts[KORBO_FACES],
        )
