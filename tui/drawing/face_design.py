"""What goes on a card's face. Without a design of its own, it follows from the properties and the name."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.game.cards import Card, Kind
from engine.game.cards.definition import Definition
from tui.text.cards import face_name, is_own, label
from tui.text.lines import Ink, Inked, Line


class Design(NamedTuple):
    symbol: str  # on a large card: a number, or the name of a picture
    captions: tuple[str, ...] = ()  # under the symbol: the first that fits
    words: tuple[str, ...] = ()  # on a small card, one to a row: its name, or what follows an own card's
    effects: tuple[str, ...] = ()  # what the symbol leaves untold
    icon: Line = ""  # stands for the picture on a small card


def _icon(text: str, *inks: Ink) -> Line:
    return list(map(Inked, text, inks))


_DESIGNS = {
    "skip": Design("skip", ("Skip",)),
    "reverse": Design("reverse", ("Reverse",)),
    "wild": Design("wheel", ("Wild",)),
    "skip-everyone": Design("again", ("Skip Everyone", "Skip All"), ("Skip", "All")),
    "discard-all": Design("discard", ("Discard All", "Discard"), ("Dis-", "card")),
    "wild-reverse-draw4": Design("reverse4", ("Reverse +4", "Rev +4"), ("Rev", "+4")),
    "wild-draw-color": Design("to-color", ("Draw Color", "+ Color"), ("Draw", "Color")),
    "roulette": Design("roulette", ("Roulette",), ("Rou-", "lette")),
    "flip": Design("flip", ("Flip",)),
    "swap-hands": Design("swap", ("Swap Hands", "Swap"), ("Swap", "Hands")),
    "shuffle-hands": Design("shuffle", ("Shuffle Hands", "Shuffle"), ("Shuf-", "fle")),
    "match": Design("match", ("Match",), ("Match",), icon=_icon("●=●", "green", "strong", "green")),
    "trade": Design("trade", ("Trade",), ("Trade",), icon=_icon("◀─▶", "red", "strong", "yellow")),
    "draw-next": Design(
        "draw-next", ("Draw Next",), ("Draw", "Next"), icon=_icon("+ ?", "green", "strong", "yellow")
    ),
    "lottery": Design(
        "lottery", ("Lottery",), ("Lot-", "tery"), icon=_icon("D20", "strong", "yellow", "yellow")
    ),
    "rainbow": Design("rainbow", ("Rainbow",), ("Rain", "bow"), icon=_icon("(((", "red", "yellow", "green")),
    "explosive": Design(
        "explosive", ("Explosive",), ("Explo", "sive"), icon=_icon("●~*", "blue", "strong", "yellow")
    ),
    "war": Design("war", ("War",), ("War",), icon=_icon("▶×◀", "red", "strong", "red")),
    "override": Design(
        "override", ("Override",), ("Over", "ride"), icon=_icon("(•)", "red", "yellow", "red")
    ),
}
_HAND_WORDS = {"swap": "Swap", "rotate": "Pass", "shuffle": "Mix"}


def design_of(card: Card) -> Design:
    if card.face in _DESIGNS:
        return _DESIGNS[card.face]
    if is_own(card) or not (card.plus or card.kind is Kind.NUMBER):
        return _from_properties(card)
    return Design(label(card), () if card.color else (face_name(card),))


def _from_properties(card: Card) -> Design:
    name, properties = face_name(card), list(_properties(card.definition))
    words = tuple(word for _, word in properties)
    symbol = properties[0][0] if properties else None
    return Design(symbol or "star", (name,), words, words[bool(symbol) :])


def _properties(does: Definition) -> Iterator[tuple[str | None, str]]:
    """The symbol and the word for each, the most striking first."""
    if does.draw:
        yield f"+{does.draw}", f"+{does.draw}"
    if does.draw_to_color:
        yield "to-color", "+C"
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
