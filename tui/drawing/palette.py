"""Colors by role, for each theme and for what the terminal can show.

Themes keep to the 256-color cube. They then look the same in truecolor, and take half the bytes.
"""

from enum import Enum, auto
from functools import cache
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace
from rich.style import Style

from tui.text.lines import Ink, Tint

Theme = Literal["dark", "light", "high-contrast", "color-blind"]
THEMES: tuple[Theme, ...] = get_args(Theme)


class Depth(Enum):
    NONE = auto()  # NO_COLOR
    BASIC = auto()  # 8 or 16 colors
    FULL = auto()  # 256 or more


class Palette(Struct, frozen=True, eq=False):
    page: Style
    panel: Style  # dialogs, bars and the table top
    dark_page: Style  # these two replace them while Flip's dark side is up, unless the theme is light
    dark_panel: Style
    selected: Style  # the row under a cursor
    button: Style  # the place beside a hand, which must not pass for a card
    inks: dict[Ink, Style]
    fills: dict[Ink, Style]  # chips, and the faces of cards
    faded: dict[Tint, Style]  # the faces of cards that cannot be played


class Look(Struct, frozen=True):
    palette: Palette
    ascii: bool = False


def _style(color: int | None, on: int | None = None, bold: bool = False) -> Style:
    front, back = (None if number is None else f"color({number})" for number in (color, on))
    # Many terminals show the first eight colors brighter when bold, which turns black to grey.
    return Style(color=front, bgcolor=back, bold=(bold and color != 0) or None)


# For each tint: its ink, then text and fill of a face, then text and fill of a faded face.
_Tints = dict[Tint, tuple[int, int, int, int, int]]
_DARK: _Tints = {
    "red": (203, 231, 160, 174, 52),
    "yellow": (220, 16, 220, 186, 58),
    "green": (77, 231, 34, 108, 22),
    "blue": (75, 231, 26, 110, 17),
    "wild": (231, 231, 16, 244, 232),
    "magenta": (213, 231, 163, 175, 53),
    "violet": (141, 231, 92, 140, 54),
    "purple": (141, 231, 93, 140, 54),
    "pink": (218, 16, 212, 175, 89),
    "teal": (44, 16, 44, 73, 23),
    "orange": (214, 16, 208, 223, 94),
}
_LIGHT: _Tints = {
    "red": (160, 231, 160, 124, 224),
    "yellow": (130, 16, 220, 94, 230),
    "green": (28, 231, 28, 22, 194),
    "blue": (26, 231, 26, 25, 189),
    "wild": (16, 231, 234, 240, 252),
    "magenta": (163, 231, 163, 126, 225),
    "violet": (92, 231, 92, 91, 183),
    "purple": (92, 231, 93, 91, 183),
    "pink": (162, 16, 212, 125, 225),
    "teal": (23, 16, 44, 23, 195),
    "orange": (94, 16, 208, 130, 223),
}
_CONTRAST: _Tints = {
    "red": (210, 231, 124, 210, 16),
    "yellow": (226, 16, 226, 226, 16),
    "green": (46, 16, 46, 46, 16),
    "blue": (117, 231, 21, 117, 16),
    "wild": (231, 231, 238, 231, 16),
    "magenta": (219, 16, 213, 219, 16),
    "violet": (183, 231, 55, 183, 16),
    "purple": (183, 231, 56, 183, 16),
    "pink": (218, 16, 218, 218, 16),
    "teal": (51, 16, 51, 51, 16),
    "orange": (214, 16, 214, 214, 16),
}
# Told apart by lightness and along the blue-yellow axis, which red-green color blindness spares.
_COLOR_BLIND: _Tints = {
    **_DARK,
    "red": (208, 231, 130, 173, 52),
    "yellow": (227, 16, 227, 186, 58),
    "green": (122, 16, 116, 152, 23),
    "blue": (69, 231, 20, 110, 17),
    "magenta": (218, 16, 218, 175, 53),
    "pink": (225, 16, 225, 225, 96),
    "teal": (37, 231, 30, 73, 23),
    "orange": (214, 16, 214, 223, 94),
}
_BASIC: _Tints = {
    "red": (1, 7, 1, 1, 0),
    "yellow": (3, 0, 3, 3, 0),
    "green": (2, 0, 2, 2, 0),
    "blue": (6, 7, 4, 6, 0),  # blue text on black is unreadable on many terminals
    "wild": (7, 0, 7, 7, 0),
    "magenta": (5, 7, 5, 5, 0),
    "violet": (5, 0, 5, 5, 0),
    # A terminal with only eight colors shows these as blue, magenta, cyan and red, which still differ.
    "purple": (12, 15, 12, 12, 0),
    "pink": (13, 0, 13, 13, 0),
    "teal": (14, 0, 6, 14, 0),
    "orange": (9, 0, 9, 9, 0),
}


def _palette(
    tints: _Tints, backs: tuple[int, int, int], dark_side: tuple[int, int], greys: tuple[int, int, int, int]
) -> Palette:
    page, panel, selected = backs
    strong, text, dim, faint = greys
    inks: dict[Ink, Style] = {tint: _style(shades[0], bold=True) for tint, shades in tints.items()}
    fills: dict[Ink, Style] = {tint: _style(*shades[1:3], bold=True) for tint, shades in tints.items()}
    inks |= {
        "strong": _style(strong, bold=True),
        "text": _style(text),
        "dim": _style(dim),
        "faint": _style(faint),
    }
    fills |= {
        "strong": _style(page, strong, bold=True),
        "text": _style(text, selected),
        "dim": _style(dim, panel),
    }
    for by_ink in inks, fills:
        by_ink |= {"accent": by_ink["yellow"], "good": by_ink["green"], "bad": by_ink["red"]}
    fills["faint"] = fills["dim"]
    faded = {tint: _style(*shades[3:]) for tint, shades in tints.items()}
    row = _style(strong, selected, True)
    dark_page, dark_panel = (_style(text, back) for back in dark_side)
    return Palette(
        _style(text, page), _style(text, panel), dark_page, dark_panel, row, row, inks, fills, faded
    )


def _underlined(colors: Palette) -> Palette:
    """For when the cursor in a folded hand is filled like some of the cards."""
    return replace(colors, fills=colors.fills | {"strong": colors.fills["strong"] + Style(underline=True)})


def _outlined(colors: Palette) -> Palette:
    """For when selected rows are blue, like a card."""
    return replace(colors, button=colors.page + colors.inks["strong"])


def _without_color() -> Palette:
    """In the terminal's own two colors, light or dark."""
    plain, bold, filled = Style(), Style(bold=True), Style(bold=True, reverse=True)
    inks = dict.fromkeys(palette("dark", Depth.FULL).inks, bold)
    inks["text"] = inks["dim"] = inks["faint"] = plain
    fills, faded = dict.fromkeys(inks, filled), dict.fromkeys(_DARK, plain)
    return Palette(plain, plain, plain, plain, filled, filled, inks, fills, faded)


@cache
def palette(theme: Theme, depth: Depth) -> Palette:
    if depth is Depth.NONE:
        return _underlined(_without_color())
    if depth is Depth.BASIC:
        return _underlined(_outlined(_palette(_BASIC, (0, 0, 4), (0, 4), (7, 7, 7, 7))))
    if theme == "light":
        return _underlined(_palette(_LIGHT, (231, 255, 252), (231, 255), (16, 235, 241, 249)))
    if theme == "high-contrast":
        return _outlined(_palette(_CONTRAST, (16, 16, 19), (17, 17), (231, 231, 253, 250)))
    tints = _COLOR_BLIND if theme == "color-blind" else _DARK
    return _palette(tints, (233, 235, 238), (17, 53), (231, 252, 246, 240))
