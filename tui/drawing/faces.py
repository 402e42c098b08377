"""Draws one card, face up or face down, at any size from 4x3."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.style import Style
from textual.geometry import Region, Size

from engine.game.cards import DARK_COLORS, SIDE_COLORS, Card, Color, Kind, Side
from tui.drawing.canvas import BORDERS, HEAVY, Canvas
from tui.drawing.cells import clipped, cut, width_of, wrap
from tui.drawing.face_design import Design, design_of
from tui.drawing.font import large_number
from tui.drawing.pictures import PICTURE, Paints, draw_pixels, is_in_color, pictures
from tui.text.cards import face_name, is_own, label, letter, shortened, tint
from tui.text.lines import Tint, dim, plain

NARROWEST = 4  # of a card that the next one overlaps
TINY = Size(5, 3)
SMALL = Size(7, 5)
MEDIUM = Size(11, 7)
LARGE = Size(15, 9)
_WHOLE = SMALL.width - 2  # the inside of a small card that nothing overlaps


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
    shade = tint(colored)
    if card.color or side is None:
        side = "dark" if card.color in DARK_COLORS or card.face == "wild-draw-color" else "light"
    face = _Face(canvas, card, design_of(card), faded, side, _style(canvas, shade, faded))
    inside = draw_blank(canvas, at, face.style, heavy, side)
    x, y, width, height = inside
    large = height >= MEDIUM.height - 2 and width >= MEDIUM.width - 2
    if height == 1:
        face.draw_tiny(inside)
    elif large:
        face.draw_large(inside)
    else:
        face.draw_small(inside)
    canvas.put(x, y - (height == 1 or bool(face.design.icon)), letter(colored), face.style)
    if height == 1:
        return
    if card.kind is Kind.NUMBER or (card.color and not large and not face.design.words):
        canvas.put(x + width - 1, y + height - 1, letter(colored), face.style)
    if card.color and is_own(card):
        canvas.put(x + width - 1, y, "★", face.style)
    on_top, dots = large or bool(face.design.words) or is_own(card), SIDE_COLORS[side]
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


class _Face(NamedTuple):
    """What lies inside a card's border, apart from its corners."""

    canvas: Canvas
    card: Card
    design: Design
    faded: bool
    side: Side
    style: Style

    def draw_tiny(self, inside: Region) -> None:
        self._write(inside, inside.y, label(self.card, narrow=True))
        self._write(inside, inside.bottom, plain(self.design.icon))

    def draw_small(self, inside: Region) -> None:
        card, width, words = self.card, inside.width, self.design.words
        if is_own(card):
            words = label(card, narrow=True) if width < _WHOLE else self._start_of_name(width), *words
        elif not words or max(map(len, words)) > width + (width == _WHOLE - 1):  # a name may cover one edge
            words = (label(card, narrow=width < _WHOLE),)
        rows = [words[0], *(shortened(word, width) for word in words[1:])]
        for y, row in enumerate(rows[:2], inside.y + inside.height // 2):
            self._write(inside, y, row)
        self._write_effects(inside, inside.bottom, rows[2:])
        self._draw_icon(inside)

    def draw_large(self, inside: Region) -> None:
        design, middle = self.design, inside.y + inside.height // 2
        captions, effects = design.captions, design.effects
        if self.canvas.look.ascii and is_own(self.card):
            self._write(inside, middle, "".join(design.words[:1]))
            captions, effects = (self._name(),), design.words[1:]
        elif self.canvas.look.ascii and design.icon:
            self._draw_icon(inside.translate((0, middle - inside.y)))
        elif self.canvas.look.ascii:
            self._write(inside, middle, label(self.card))
            captions = () if self.card.plus or label(self.card) in captions else captions
        elif design.symbol in pictures():
            self._draw_picture(inside)
        else:
            for y, row in enumerate(large_number(design.symbol, inside.width), middle - 1):
                self._write(inside, y, row)
        name = _caption_rows(captions, inside.width)
        for y, row in enumerate(name, max(middle + 2, inside.bottom - len(name))):
            self._write(inside, y, row)
        edge_is_taken = middle + 2 + len(name) > inside.bottom
        self._write_effects(inside, inside.y - 1 if edge_is_taken else inside.bottom, effects)

    def _draw_picture(self, inside: Region) -> None:
        """One in color lies in a dark window, or some of it would vanish into the card."""
        name, style = self.design.symbol, self.style
        at = Region(
            inside.x + (inside.width - PICTURE.width) // 2, inside.y + inside.height // 2 - 2, *PICTURE
        )
        if is_in_color(name):
            style = _style(self.canvas, "wild", self.faded)
            self.canvas.fill(
                inside.shrink((0, 0, 1, 0)) if self.design.icon else at.shrink((1, 0, 0, 0)), style
            )
        draw_pixels(self.canvas, at.offset, pictures()[name], self._paints(style))

    def _draw_icon(self, inside: Region) -> None:
        """In the first row, on the page's own ground, where every ink can be read."""
        if icon := self.design.icon:
            self.canvas.fill(inside.split_horizontal(1)[0], self.canvas.palette.page)
            line = [dim(plain(icon))] if self.faded else icon
            self.canvas.write(inside.x, inside.y, line, inside.width, "center")

    def _paints(self, ground: Style) -> Paints:
        paints = {"#": ground.color}
        for pixel, color in zip("RYGB", SIDE_COLORS[self.side], strict=True):
            face = _style(self.canvas, tint(color), self.faded)
            paints[pixel] = face.color if self.faded else face.bgcolor
            if paints[pixel]:
                paints[pixel.lower()] = paints[pixel]
        return paints

    def _name(self) -> str:
        """In ASCII, a name in another script would be all question marks."""
        name = face_name(self.card)
        return label(self.card) if self.canvas.look.ascii and not name.isascii() else name

    def _start_of_name(self, width: int) -> str:
        """Or its label, if another card's name starts alike."""
        card, start = self.card, cut(self._name(), width)
        shared = any(key != card.face and cut(does.name, width) == start for key, does in card.defined_with)
        return label(card) if shared else start

    def _write(self, inside: Region, y: int, text: str) -> None:
        self.canvas.put(inside.x + (inside.width - width_of(text)) // 2, y, text, self.style)

    def _write_effects(self, inside: Region, y: int, effects: Sequence[str]) -> None:
        """In an edge: as many as fit whole, and an ellipsis for the rest."""
        texts = (
            " ".join(effects[:shown]) + "…" * (shown < len(effects)) for shown in range(len(effects), -1, -1)
        )
        self._write(inside, y, next(text for text in texts if len(text) <= inside.width))


def _style(canvas: Canvas, shade: Tint, faded: bool) -> Style:
    return canvas.palette.faded[shade] if faded else canvas.palette.fills[shade]


def _caption_rows(captions: Sequence[str], width: int) -> list[str]:
    """The first that fits in one row, or else the last in two."""
    if not captions:
        return []
    caption = next((each for each in captions if width_of(each) <= width), captions[-1])
    word = caption.split(" ")[0]
    if len(word) == width_of(word) > width:  # wide scripts break with no hyphen
        end = min(width - 1, len(word) - 3)
        return [f"{word[:end]}-", clipped(caption[end:], width)]
    first, *rest = map(plain, wrap(caption, width))
    return [first, clipped(caption.removeprefix(first).strip(), width)] if rest else [first]
