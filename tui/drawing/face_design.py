"""What goes on a card's face. For a player's own card it follows from the properties and the name."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.game.cards import Card, Kind
from engine.game.cards.definition import Definition
from tui.text.cards import face_name, is_own, label


class Design(NamedTuple):
    symbol: str  # on a large card, by its name in the font
    captions: tuple[str, ...] = ()  # under the symbol: the first that fits
    words: tuple[
        str, ...
    ] = ()  # on a small card, one above the other, in place of its label or under its own name
    effects: tuple[str, ...] = ()  # what the symbol leaves untold


_DESIGNS = {
    "skip": Design("skip", ("Skip",)),
    "reverse": Design("reverse", ("Reverse",)),
    "skip-everyone": Design("again", ("Skip Everyone", "Skip All"), ("Skip", "All")),
    "discard-all": Design("discard", ("Discard All", "Discard"), ("Dump", "All")),
    "wild-reverse-draw4": Design("r4", ("Reverse +4", "Rev +4"), ("Rev", "+4")),
    "wild-draw-color": Design("+C", ("Draw Color", "+ Color"), ("+", "Color")),
    "roulette": Design("roulette", ("Roulette",)),
    "flip": Design("flip", ("Flip",)),
    "swap-hands": Design("swap", ("Swap Hands", "Swap"), ("Swap", "Hands")),
    "shuffle-hands": Design("shuffle", ("Shuffle Hands", "Shuffle"), ("Mix", "Hands")),
    "draw-next": Design("DN", ("Draw Next", "Next")),
    "lottery": Design("LT", ("Lottery", "Lotto")),
    "rainbow": Design("RB", ("Rainbow", "Rain")),
    "explosive": Design("IE", ("Explosive", "Boom")),
    "override": Design("OR", ("Override", "Aim")),
}
_HAND_WORDS = {"swap": "Swap", "rotate": "Pass", "shuffle": "Mix"}


def design_of(card: Card) -> Design:
    if is_own(card):
        return _own_design(card)
    told_by_symbol = card.kind is Kind.NUMBER or (card.plus and card.color)
    return _DESIGNS.get(card.face) or Design(label(card), () if told_by_symbol else (face_name(card),))


def _own_design(card: Card) -> Design:
    name, properties = face_name(card), list(_properties(card.definition))
    words = tuple(word for _, word in properties)
    symbol = properties[0][0] if properties else None
    return Design(symbol or "star", (name,), words, words[bool(symbol) :])


def _properties(does: Definition) -> Iterator[tuple[str | None, str]]:
    """The symbol and the word for each, the most striking first."""
    if does.draw:
        yield f"+{does.draw}", f"+{does.draw}"
    if does.draw_to_color:
        yield "+C", "+C"
    if does.hands != "off":
        yield does.hands, _HAND_WORDS[does.hands]
    if does.discard_color:
        yield "discard", "Dump"
    if does.reverse:
        yield "reverse", "Rev"
    if does.again:
        yield "again", "Again"
    if does.others_draw:
        yield None, f"all+{does.others_draw}"
    if does.self_draw:
        yield None, f"me+{does.self_draw}"
