"""Draws one card, face up or face down, at any size from 4x3."""

from rich.style import Style
from textual.geometry import Region, Size

from engine.game.cards import COLORS, Card, Color, Kind
from tui.drawing.canvas import HEAVY, ROUND, Canvas
from tui.drawing.cells import clipped, width_of
from tui.drawing.font import has_glyphs, large
from tui.text.cards import face_name, label, letter, tint

TINY = Size(5, 3)
SMALL = Size(7, 5)
MEDIUM = Size(11, 7)
LARGE = Size(15, 9)

_SYMBOLS = {Kind.SKIP: "⊘", Kind.REVERSE: "⇄"}
_SHORT_NAMES = {
    Kind.DRAW_NEXT: "Next",
    Kind.LOTTERY: "Lotto",
    Kind.RAINBOW: "Rain",
    Kind.EXPLOSIVE: "Boom",
    Kind.OVERRIDE: "Aim",
}


def draw_card(
    canvas: Canvas,
    at: Region,
    card: Card,
    faded: bool = False,
    heavy: bool = False,
    color: Color | None = None,
) -> None:
    """`color` is the one in force, which fills a card that has named it."""
    colored = color if color and card.names_color else card
    shade = tint(colored)
    style = canvas.palette.faded[shade] if faded else canvas.palette.fills[shade]
    inside = draw_blank(canvas, at, style, heavy)
    x, y, width, height = inside
    narrow = width < SMALL.width - 2
    face, corner = label(card, narrow), letter(colored)
    if height == 1:
        canvas.put(x, y - 1, corner, style)
        canvas.put(x, y, f"{face:^{width}}", style)
        return
    wild = shade == "wild" and not faded
    if height >= MEDIUM.height - 2 and width >= MEDIUM.width - 2 and not canvas.look.ascii:
        if card.kind is Kind.WILD:
            _draw_wheel(canvas, inside, faded)
        else:
            for row, text in enumerate(_large_face(_SYMBOLS.get(card.kind, face), width)):
                canvas.put(x + (width - len(text)) // 2, y + height // 2 - 1 + row, text, style)
        if card.kind is not Kind.NUMBER:
            _draw_caption(canvas, inside, card, style)
    else:
        canvas.put(x, y + height // 2, f"{face:^{width}}", style)
        if card.traits.korbo and not narrow:
            _draw_caption(canvas, inside, card, style)
    canvas.put(x, y, corner, style)
    if card.kind is Kind.NUMBER or (card.color and height < MEDIUM.height - 2):
        canvas.put(x + width - 1, y + height - 1, corner, style)
    if wild and width >= len(COLORS):
        row = y + height - 1 if height < MEDIUM.height - 2 else y
        for column, each in enumerate(COLORS, x + width - len(COLORS)):
            canvas.put(column, row, "●", canvas.palette.inks[tint(each)])


def draw_blank(canvas: Canvas, at: Region, style: Style, heavy: bool = False) -> Region:
    """A card with nothing on it; returns its inside. The narrowest ones overlap, and have no right edge."""
    x, y, width, height = at
    open_ended = width < TINY.width
    top_left, across, top_right, side, bottom_left, bottom_right = tuple(HEAVY if heavy else ROUND)
    inner = width - 1 if open_ended else width - 2
    rows = [side + " " * inner + side] * height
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


def _large_face(face: str, width: int) -> list[str]:
    """In plain letters where the font lacks one, or is too wide."""
    rows = large(face) if has_glyphs(face) else []
    return rows if rows and len(rows[0]) <= width + 1 else ["", face, ""]


def _draw_caption(canvas: Canvas, inside: Region, card: Card, style: Style) -> None:
    name = "Explosive" if card.kind is Kind.EXPLOSIVE else face_name(card)
    if width_of(name) > inside.width:
        name = _SHORT_NAMES.get(card.kind) or clipped(name.removeprefix("Wild "), inside.width)
    if not (card.plus and card.color):
        room = inside.width - width_of(name) + len(name)  # a player's name for a card may be in wide letters
        canvas.put(inside.x, inside.bottom - 1, f"{name:^{room}}", style)


def _draw_wheel(canvas: Canvas, inside: Region, faded: bool) -> None:
    x, y = inside.x + inside.width // 2 - 3, inside.y + inside.height // 2 - 1
    fills = canvas.palette.faded if faded else canvas.palette.fills
    canvas.fill(
        Region(x - 1, y, 9, 3), fills["wild"]
    )  # or the named color's quarter would vanish into the card
    red, yellow, green, blue = (Style(color=fills[tint(color)].bgcolor) for color in COLORS)
    for left, upper, lower, cap, base in (x, red, yellow, "▄██", "▀██"), (x + 4, blue, green, "██▄", "██▀"):
        canvas.put(left, y, cap, upper)
        canvas.put(left, y + 1, "▀▀▀", upper + Style(bgcolor=lower.color))
        canvas.put(left, y + 2, base, lower)
