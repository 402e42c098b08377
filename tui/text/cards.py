"""What cards are called, at every length."""

import re
from collections.abc import Sequence
from typing import cast

from engine.game.cards import ALL_COLORS, Card, Color, Kind, names_of
from engine.game.cards.definition import KNOWN
from engine.game.rules import CLASSIC, Rules, deck_of
from tui.text.lines import Inked, Piece, Tint, joined

# The labels that do not follow from a card's properties or key. A narrow card has room for three letters.
_LABELS = {
    "match": "MA",
    "trade": "TD",
    "draw-next": "DN",
    "lottery": "LT",
    "rainbow": "RB",
    "explosive": "IE",
    "war": "WR",
    "override": "OR",
    "reverse": "Rev",
    "skip-everyone": "All",
    "discard-all": "Dump",
    "wild-reverse-draw4": "R+4",
    "wild-draw-color": "+C",
    "roulette": "Spin",
}


def face_name(card: Card) -> str:
    """The name without the color."""
    return card.definition.name or card.face.replace("-", " ").title()


def card_name(card: Card) -> str:
    return f"{card.color.title()} {face_name(card)}" if card.color else face_name(card)


def label(card: Card, narrow: bool = False) -> str:
    """At most four ASCII characters, or three if `narrow`."""
    word = f"+{card.definition.draw}" if card.plus else _LABELS.get(card.face) or card.face[:4].title()
    return (word[0] + re.sub("[aeiou]", "", word[1:], count=1))[:3] if narrow and len(word) > 3 else word


def tint(of: Card | Color) -> Tint:
    if isinstance(of, Color):
        return cast("Tint", str(of))
    if of.color:
        return tint(of.color)
    return "purple" if of.kind is Kind.OVERRIDE else "magenta" if of.traits.korbo else "wild"


def letter(of: Card | Color) -> str:
    """Stands for the color, so that color is never the only signal."""
    return "K" if tint(of) == "pink" else tint(of)[0].upper()  # P is purple


def named(of: Card | Color) -> Inked:
    return Inked(of.value if isinstance(of, Color) else card_name(of), tint(of))


def all_named(cards: Sequence[Card]) -> list[Piece]:
    return joined(map(named, cards))


def chip(card: Card) -> Inked:
    color = letter(card) + " " * (card.number is None) if card.color else ""
    return Inked(f" {color}{label(card)} ", tint(card), filled=True)


def find_card(typed: str, rules: Rules = CLASSIC) -> Card | None:
    """By name, label or record name, however spelled. A face with no color gives the deck's first."""
    wanted = _squeezed(typed)
    known = (Card(name) for key, does in KNOWN.items() for name in names_of(key, does, ALL_COLORS))
    for card in (*deck_of(rules).faces, *known):
        names = (
            card,
            card_name(card),
            face_name(card),
            label(card),
            card.face,
            card.face.removeprefix("wild"),
        )
        if wanted and wanted in map(_squeezed, names):
            return card
    return None


def _squeezed(name: str) -> str:
    return "".join(name.lower().replace("-", " ").replace("_", " ").split())
