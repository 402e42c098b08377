"""What cards are called, at every length."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from string import ascii_lowercase, digits
from typing import cast

from engine.game.cards import ALL_COLORS, Card, Color, Kind, names_of
from engine.game.cards.definition import KNOWN, Definition
from engine.game.rules import CLASSIC, Rules, deck_of
from tui.text.lines import Inked, Piece, Tint, joined

# The labels that do not follow from a card's properties or name, and the three letters for a narrow card.
_LABELS = {
    "reverse": ("Rev", "Rev"),
    "match": ("Match", "Mat"),
    "draw-next": ("Draw Next", "Nxt"),
    "lottery": ("Lottery", "Lot"),
    "rainbow": ("Rainbow", "Rbw"),
    "explosive": ("Explosive", "Exp"),
    "skip-everyone": ("Skip All", "All"),
    "discard-all": ("Discard", "Dis"),
    "wild-reverse-draw4": ("Rev+4", "R+4"),
    "wild-draw-color": ("+Color", "+C"),
    "roulette": ("Roulette", "Rou"),
    "swap-hands": ("Swap", "Swp"),
    "shuffle-hands": ("Shuffle", "Shf"),
}
# The rules of Korbo's cards give these, so a player may ask for a card by them.
_INITIALS = {
    "match": "MA",
    "trade": "TD",
    "draw-next": "DN",
    "lottery": "LT",
    "rainbow": "RB",
    "explosive": "IE",
    "war": "WR",
    "override": "OR",
}
_LETTERS = {"pink": "K", "violet": "P"}  # P is for purple, as the manual calls an Override too


def face_name(card: Card) -> str:
    """The name without the color."""
    return card.definition.name or card.face.replace("-", " ").title()


def card_name(card: Card) -> str:
    return f"{card.color.title()} {face_name(card)}" if card.color else face_name(card)


def is_own(card: Card) -> bool:
    """Whether a player defined it."""
    return card.face not in KNOWN


def label(card: Card, narrow: bool = False) -> str:
    """A short name in ASCII, of three characters if `narrow`. A player's own card ends in a star."""
    if is_own(card):
        own = card.defined_with or ((card.face, card.definition),)
        return _own_labels(own, 3 if narrow else 4)[card.face]
    if card.face in _LABELS:
        return _LABELS[card.face][narrow]
    word = f"+{card.definition.draw}" if card.plus else face_name(card)
    return shortened(word, 3) if narrow else word


def shortened(word: str, length: int) -> str:
    """One of the game's own words, without its vowels if it is too long. An amount is kept whole."""
    if len(word) <= length:
        return word
    start, plus, amount = word.partition("+")
    return (start[0] + re.sub("[aeiou]", "", start[1:]))[: length - len(plus + amount)] + plus + amount


@lru_cache(maxsize=64)
def _own_labels(own: tuple[tuple[str, Definition], ...], length: int) -> dict[str, str]:
    """By key. A card whose label is taken gets another ending: HoP* and Ho2*."""
    labels: dict[str, str] = {}
    for key, does in own:
        short = _abbreviation(key, does.name, length - 1)
        usual = f"+{does.draw}*"[:length] if does.properties == ["draw"] else f"{short}*"
        others = (f"{short[: length - 2]}{ending}*" for ending in digits[2:] + ascii_lowercase)
        labels[key] = next(word for word in chain([usual], others) if word not in labels.values())
    return labels


def _abbreviation(key: str, name: str, length: int) -> str:
    """Of the name, or of the key if the name has no Latin letters: Met for Meteor, HoP for Hot Potato."""
    name = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    words = re.findall(
        "[a-z]+|[0-9]+", (name if re.search("[A-Za-z]", name) else key).lower().replace("'", "")
    )
    ending = words[-1][0].upper() if len(words) > 1 else ""
    return str(words[0][: length - len(ending)].title() + ending)


def tint(of: Card | Color) -> Tint:
    if isinstance(of, Color):
        return cast("Tint", str(of))
    if of.color:
        return tint(of.color)
    return "violet" if of.kind is Kind.OVERRIDE else "magenta" if of.traits.korbo else "wild"


def letter(of: Card | Color) -> str:
    """Stands for the color, so that color is never the only signal."""
    return _LETTERS.get(tint(of)) or tint(of)[0].upper()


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
            _INITIALS.get(card.face, ""),
            card.face,
            card.face.removeprefix("wild"),
        )
        if wanted and wanted in map(_squeezed, names):
            return card
    return None


def _squeezed(name: str) -> str:
    return "".join(name.lower().replace("-", " ").replace("_", " ").split())
