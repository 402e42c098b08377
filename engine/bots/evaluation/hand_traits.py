"""A hand counted by color, by face and by what its cards do. No card is known here by its name.

A tally is one integer with a byte for each count, so that counting a hand is a sum.
"""

from collections.abc import Sequence
from functools import lru_cache

from engine.bots.evaluation.card_sets import card_sets
from engine.game.cards import COLORS, SIDE_COLORS, Card, Color, Kind, Side
from engine.game.playable import hand_move
from engine.game.rules import Rules

MOST_CARDS = 40  # of a longer hand only so many are counted, so that every count fits its byte
SUITS = len(COLORS) + 1  # the last is for cards of no color
SUIT = {color: suit for colors in SIDE_COLORS.values() for suit, color in enumerate((*colors, None))}


def traits(card: Card, rules: Rules) -> tuple[int, ...]:
    """The first `BY_SUIT` are counted for each color too."""
    does, number, wild = card.definition, card.number, card.color is None
    skips = card.kind is Kind.SKIP or does.again
    hands = hand_move(rules, card)
    return (
        1,
        number is not None,
        card.draw_card,
        skips or does.reverse,
        hands != "off",
        does.discard_color,
        wild,
        wild and card.draw_card,
        wild and not card.names_color,
        min((does.draw + does.others_draw + 4 * does.draw_to_color) // 2, 5),
        skips,
        does.again,
        does.reverse,
        does.reverse and card.draw_card,
        hands == "swap",
        does.self_draw > 0,
        does.others_draw > 0,
        card.traits.uncertain,
        card.traits.uncertain and card.draw_card,
        card.traits.duel,
        card.traits.draw_card and card.aimable and not card.traits.uncertain,
        wild and not (card.names_color or card.draw_card or card.traits.uncertain),
        number is not None and number < 3,
        number is not None and number > 6,
    )


BY_SUIT = 6
TRAITS = len(traits(Card.WILD, Rules()))
_SUITS_AT, _FACES_AT = TRAITS, TRAITS + SUITS * BY_SUIT
_DISCARDS = 5  # the place of `discard_color` among the traits


class Tallies:
    """Each card's part in the tally of a hand, under some rules."""

    def __init__(self, rules: Rules, side: Side) -> None:
        self.sets = card_sets(rules, side)
        self._rules = rules
        self.face_at: dict[str, int] = {}
        self.parts: dict[Card, tuple[int, int]] = {}

    def learn(self, card: Card) -> tuple[int, int]:
        """Its tally, and the set of colored cards that it can be played on."""
        counts = bytes(traits(card, self._rules))
        tally = int.from_bytes(counts, "little")
        tally += int.from_bytes(counts[:BY_SUIT], "little") << 8 * (_SUITS_AT + SUIT[card.color] * BY_SUIT)
        follows = 0
        if card.color:
            tally += 1 << 8 * self.face_at.setdefault(card.face, _FACES_AT + len(self.face_at))
            follows = self.sets.fitting(card, card.color) & ~self.sets.wilds
        self.parts[card] = tally, follows
        return tally, follows


tallies = lru_cache(maxsize=128)(Tallies)


class HandTraits:
    def __init__(self, hand: Sequence[Card], tallies: Tallies) -> None:
        self.size = len(hand)
        self.cards = hand = hand[:MOST_CARDS]
        self._face_at = face_at = tallies.face_at
        tally = follows = 0
        for card in hand:
            part, fits = tallies.parts.get(card) or tallies.learn(card)
            tally += part
            follows |= fits
        self.copies = tallies.sets.copies(hand)
        self.follows = follows  # the set of cards that it has a colored card to play on
        self._counts = counts = tally.to_bytes(_FACES_AT + len(face_at), "little")
        distinct = set(hand)
        # A bridge leads to another color, by a card of the same face.
        self._bridges: list[Color | None] = [
            card.color for card in distinct if card.color and counts[face_at[card.face]] > hand.count(card)
        ]
        end, faces = _FACES_AT - BY_SUIT, counts[_FACES_AT:]
        colors, numbers = counts[_SUITS_AT:end:BY_SUIT], counts[_SUITS_AT + 1 : end : BY_SUIT]
        discardable = 0
        if counts[_DISCARDS]:
            discarders = counts[_SUITS_AT + _DISCARDS : end : BY_SUIT]
            discardable = sum([colors[suit] - 1 for suit in range(len(COLORS)) if discarders[suit]])
        held_faces = len(faces) - faces.count(0)
        self.shape = counts[1:TRAITS] + bytes(
            [
                *sorted(colors),
                len(COLORS) - colors.count(0),
                len(COLORS) - numbers.count(0),
                held_faces,
                held_faces - faces.count(1),
                len(self._bridges),
                len(hand) - len(distinct),
                discardable,
            ]
        )

    def on(self, top: Card, color: Color | None) -> bytes:
        """What the hand has to follow this card with."""
        start, face_at = _SUITS_AT + SUIT[color] * BY_SUIT, self._face_at.get(top.face, 0)
        same_face = self._counts[face_at] if 0 < face_at < len(self._counts) else 0
        return self._counts[start : start + BY_SUIT] + bytes(
            [same_face, self._bridges.count(color), top in self.cards]
        )
