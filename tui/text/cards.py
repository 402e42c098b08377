"""What cards are called, at every length."""

from collections.abc import Sequence

from engine.game.cards import MAGENTA_KINDS, Card, Color, Kind
from tui.text.lines import Inked, Piece, Tint, joined

# The name, the label on a card, and the label on a narrow card.
_WORDS = {
    Kind.NUMBER: ("Number", "", ""),
    Kind.SKIP: ("Skip", "Skip", "Skp"),
    Kind.REVERSE: ("Reverse", "Rev", "Rev"),
    Kind.DRAW2: ("+2", "+2", "+2"),
    Kind.WILD: ("Wild", "Wild", "Wld"),
    Kind.WILD_DRAW4: ("Wild +4", "+4", "+4"),
    Kind.MATCH: ("Match", "MA", "MA"),
    Kind.TRADE: ("Trade", "TD", "TD"),
    Kind.DRAW_NEXT: ("Draw Next", "DN", "DN"),
    Kind.LOTTERY: ("Lottery", "LT", "LT"),
    Kind.RAINBOW: ("Rainbow", "RB", "RB"),
    Kind.EXPLOSIVE: ("Improvised Explosive", "IE", "IE"),
    Kind.WAR: ("War", "WR", "WR"),
    Kind.OVERRIDE: ("Override", "OR", "OR"),
}


def kind_name(kind: Kind) -> str:
    return _WORDS[kind][0]


def card_name(card: Card) -> str:
    face = card.face if card.kind is Kind.NUMBER else kind_name(card.kind)
    return f"{card.color.title()} {face}" if card.color else face


def label(card: Card, narrow: bool = False) -> str:
    return _WORDS[card.kind][2 if narrow else 1] or card.face


def tint(of: Card | Color) -> Tint:
    if isinstance(of, Color):
        return of.value
    if of.color:
        return tint(of.color)
    return "magenta" if of.kind in MAGENTA_KINDS else "purple" if of.kind is Kind.OVERRIDE else "wild"


def letter(of: Card | Color) -> str:
    """Stands for the color, so that color is never the only signal."""
    return tint(of)[0].upper()


def named(of: Card | Color) -> Inked:
    return Inked(of.value if isinstance(of, Color) else card_name(of), tint(of))


def all_named(cards: Sequence[Card]) -> list[Piece]:
    return joined(map(named, cards))


def chip(card: Card) -> Inked:
    color = letter(card) + " " * (card.number is None) if card.color else ""
    return Inked(f" {color}{label(card)} ", tint(card), filled=True)


def find_card(typed: str) -> Card | None:
    """By name, label or record name, however spelled. A face with no color gives the red one."""
    wanted = _squeezed(typed)
    for card in Card:
        names = (
            card,
            card_name(card),
            kind_name(card.kind),
            label(card),
            card.face,
            card.face.removeprefix("wild"),
        )
        if wanted and wanted in map(_squeezed, names):
            return card
    return None


def _squeezed(name: str) -> str:
    return "".join(name.lower().replace("-", " ").replace("_", " ").split())
