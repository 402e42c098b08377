"""Draws one card, face up or face down, at any size from 4x3."""

from collections.abc import Sequence

from rich.style import Style
from textual.geometry import Region, Size

from engine.game.cards import DARK_COLORS, SIDE_COLORS, Card, Color, Kind, Side
from tui.drawing.canvas import BORDERS, HEAVY, Canvas
from tui.drawing.cells import clipped, cut, width_of
from tui.drawing.face_design import Design, design_of
from tui.drawing.font import symbol
from tui.text.cards import face_name, is_own, label, letter, shortened, tint

NARROWEST = 4  # of a card that the next one overlaps
TINY = Size(5, 3)
SMALL = Size(7, 5)
MEDIUM = Size(11, 7)
LARGE = Size(15, 9)


def draw_card(
    canvas: Canvas,
    at: Region,
    card: Card,
    faded: bool = False,
    heavy: bool = False,
    color: Color | None = None,
    side: Side | None = None,
) -> None:
    """`color` is the one in force, which fills a card that has named it.

    `side` matters only for a card with no color, which shows the colors that it can name. Without
    it, a card is drawn as it is in its own deck.
    """
    colored = color if color and card.names_color else card
    shade, design = tint(colored), design_of(card)
    if card.color or side is None:
        side = "dark" if card.color in DARK_COLORS or card.face == "wild-draw-color" else "light"
    style = canvas.palette.faded[shade] if faded else canvas.palette.fills[shade]
    inside = draw_blank(canvas, at, style, heavy, side)
    x, y, width, height = inside
    if height == 1:
        canvas.put(x, y - 1, letter(colored), style)
        _centered(canvas, inside, y, label(card, narrow=width < SMALL.width - 2), style)
        return
    large = height >= MEDIUM.height - 2 and width >= MEDIUM.width - 2
    if large:
        _draw_large_face(canvas, inside, card, design, style)
        if card.kind is Kind.WILD and not canvas.look.ascii:
            _draw_wheel(canvas, inside, faded, SIDE_COLORS[side])
    else:
        _draw_small_face(canvas, inside, card, design, style)
    canvas.put(x, y, letter(colored), style)
    if card.kind is Kind.NUMBER or (card.color and not large and not design.words):
        canvas.put(x + width - 1, y + height - 1, letter(colored), style)
    if card.color and is_own(card):
        canvas.put(x + width - 1, y, "★", style)
    on_top, dots = large or bool(design.words) or is_own(card), SIDE_COLORS[side]
    if shade == "wild" and not faded and width >= len(dots) + on_top:
        for column, each in enumerate(dots, x + width - len(dots)):
            canvas.put(column, y if on_top else y + height - 1, "●", canvas.palette.inks[tint(each)])


def draw_blank(canvas: Canvas, at: Region, style: Style, heavy: bool = False, side: Side = "light") -> Region:
    """A card with nothing on it; returns its inside. The narrowest ones overlap, and have no right edge."""
    x, y, width, height = at
    open_ended = width < TINY.width
    top_left, across, top_right, edge, bottom_left, bottom_right = tuple(HEAVY if heavy else BORDERS[side])
    inner = width - 1 if open_ended else width - 2
    rows = [edge + " " * inner + edge] * height
    rows[0], rows[-1] = top_left + across * inner + top_right, bottom_left + across * inner + bottom_right
    for row, text in enumerate(rows, y):
        canvas.put(x, row, text[:width], style, opaque=True)
    return Region(x + 1, y + 1, inner, height - 2)


def draw_back(canvas: Canvas, at: Region) -> None:
    x, y, width, height = draw_blank(canvas, at, canvas.palette.fills["wild"])
    red, middle = canvas.palette.fills["red"], y + height // 2
    logo = red + Style(color=canvas.palette.fills["yellow"].bgcolor)
    if height < 3:
        canvas.put(x, middle, "UNO".center(width), logo)
        return
    # A slanted band, as on the back of a real card.
    band = max(3, width - 2 - height // 3 * 2) if height > 3 else 3
    for row in range(-(height // 3), height // 3 + 1):
        text = "UNO" if row == 0 else ""
        canvas.put(x + (width - band) // 2 - row, middle + row, text.center(band), logo)


def _draw_large_face(canvas: Canvas, inside: Region, card: Card, design: Design, style: Style) -> None:
    rows, captions, effects = symbol(design.symbol, inside.width), design.captions, design.effects
    if canvas.look.ascii and is_own(card):
        rows, captions, effects = ["", *design.words[:1]], (_name(canvas, card),), design.words[1:]
    elif canvas.look.ascii:
        rows, captions = ["", label(card)], () if card.plus or label(card) in captions else captions
    for y, row in enumerate(rows, inside.y + inside.height // 2 - 1):
        _centered(canvas, inside, y, row, style)
    _draw_caption(canvas, inside, captions, style)
    _draw_effects(canvas, inside, effects, style)


def _draw_small_face(canvas: Canvas, inside: Region, card: Card, design: Design, style: Style) -> None:
    narrow = inside.width < SMALL.width - 2
    words = [shortened(word, inside.width) for word in design.words]
    if is_own(card):
        words.insert(0, label(card, narrow) if narrow else _start_of_name(canvas, card, inside.width))
    for y, word in enumerate(words[:2] or [label(card, narrow)], inside.y + inside.height // 2):
        _centered(canvas, inside, y, word, style)
    if card.traits.korbo and not narrow:
        _draw_caption(canvas, inside, design.captions, style)
    _draw_effects(canvas, inside, words[2:], style)


def _name(canvas: Canvas, card: Card) -> str:
    """In ASCII, a name in another script would be all question marks."""
    return label(card) if canvas.look.ascii and not face_name(card).isascii() else face_name(card)


def _start_of_name(canvas: Canvas, card: Card, width: int) -> str:
    """Or its label, if another card's name starts alike."""
    start = cut(_name(canvas, card), width)
    shared = any(key != card.face and cut(does.name, width) == start for key, does in card.defined_with)
    return label(card) if shared else start


def _centered(canvas: Canvas, inside: Region, y: int, text: str, style: Style) -> None:
    canvas.put(inside.x + (inside.width - width_of(text)) // 2, y, text, style)


def _draw_caption(canvas: Canvas, inside: Region, captions: Sequence[str], style: Style) -> None:
    if captions:
        fitting = (caption for caption in captions if width_of(caption) <= inside.width)
        _centered(
            canvas, inside, inside.bottom - 1, next(fitting, clipped(captions[-1], inside.width)), style
        )


def _draw_effects(canvas: Canvas, inside: Region, effects: Sequence[str], style: Style) -> None:
    """In the bottom edge: as many as fit whole, and an ellipsis for the rest."""
    texts = (
        " ".join(effects[:shown]) + "…" * (shown < len(effects)) for shown in range(len(effects), -1, -1)
    )
    _centered(canvas, inside, inside.bottom, next(text for text in texts if len(text) <= inside.width), style)


def _draw_wheel(canvas: Canvas, inside: Region, faded: bool, colors: Sequence[Color]) -> None:
    x, y = inside.x + inside.width // 2 - 3, inside.y + inside.height // 2 - 1
    fills = canvas.palette.faded if faded else canvas.palette.fills
    # Without this ground, the named color's quarter would vanish into the card.
    canvas.fill(Region(x - 1, y, 9, 3), fills["wild"])
    styles = (fills[tint(color)] for color in colors)
    # Some palettes fade every card to the same black, and keep its color only in the text.
    shades = (each.color if each.bgcolor == fills["wild"].bgcolor else each.bgcolor for each in styles)
    first, second, third, fourth = (Style(color=shade) for shade in shades)
    for left, upper, lower, cap, base in (
        (x, first, second, "▄██", "▀██"),
        (x + 4, fourth, third, "██▄", "██▀"),
    ):
        canvas.put(left, y, cap, upper)
        canvas.put(left, y + 1, "▀▀▀", upper + Style(bgcolor=lower.color))
        canvas.put(left, y + 2, base, lower)
