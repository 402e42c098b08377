"""A palette as Textual needs it: a theme for the style sheet, and a filter that keeps to ASCII."""

from rich.color import Color as RichColor
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

from tui.drawing.cells import ascii_cell, cells
from tui.drawing.palette import Palette

_ANSI_NAMES = "black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"


def textual_theme(name: str, palette: Palette) -> Theme:
    """Its variables are the palette's roles, such as `$page` and `$ink-dim`."""
    variables = {
        "page": _css_color(palette.page.bgcolor),
        "panel": _css_color(palette.panel.bgcolor),
        "dark-page": _css_color(palette.dark_page.bgcolor),
        "dark-panel": _css_color(palette.dark_panel.bgcolor),
        "raised": _css_color(palette.fills["text"].bgcolor),
        **{f"ink-{ink}": _css_color(style.color) for ink, style in palette.inks.items()},
    }
    return Theme(name, primary="ansi_yellow", variables=variables | _STOCK_VARIABLES, ansi=True)


# Textual's own rules for ANSI themes refer to these.
_STOCK_VARIABLES = {"ansi-background": "ansi_black", "ansi-foreground": "ansi_white"}


def _css_color(color: RichColor | None) -> str:
    if color is None or color.number is None:
        return "ansi_default"
    return (
        f"ansi_{_ANSI_NAMES[color.number]}" if color.number < len(_ANSI_NAMES) else color.get_truecolor().hex
    )


class AsciiFilter(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            segment
            if segment.text.isascii()
            else Segment("".join(map(ascii_cell, cells(segment.text))), segment.style)
            for segment in segments
        ]
