"""Remembers what the terminal shows, so that a frame writes only the cells that differ.

Textual rewrites each changed row from the widget's left edge, and the whole screen when a dialog opens,
with every color spelled out for every run of text. Over a slow link that is what a player waits for.
"""

from collections.abc import Iterator
from functools import lru_cache

from rich.color import Color, ColorSystem
from rich.console import COLOR_SYSTEMS, Console
from rich.style import Style
from textual._compositor import ChopsUpdate, CompositorUpdate, LayoutUpdate
from textual.geometry import Offset
from textual.strip import Strip

from tui.drawing.cells import rendered_cells

# The codes for a cell's attributes, its color and its background.
Pen = tuple[str, str, str]
_PLAIN: Pen = "", "39", "49"
_WORTH_A_JUMP = 6  # unchanged cells; fewer are shorter to write again
_ATTRIBUTE_CODES = {
    "bold": "1",
    "dim": "2",
    "italic": "3",
    "underline": "4",
    "blink": "5",
    "blink2": "6",
    "reverse": "7",
    "conceal": "8",
    "strike": "9",
    "underline2": "21",
    "frame": "51",
    "encircle": "52",
    "overline": "53",
}
_ATTRIBUTE_ENDS = {"1": "22", "7": "27"}  # shorter than a reset, after which both colors must be set again
# Textual turns the palette's numbers into RGB, which is twice as long to write.
_NUMBERED = {color.get_truecolor(): color for color in map(Color.from_ansi, range(16, 256))}


class ChangedCells(CompositorUpdate):
    def __init__(self, output: str) -> None:
        self.output = output

    def render_segments(self, console: Console) -> str:
        return self.output


class FrameDiff:
    def __init__(self, color_system: str | None = "truecolor") -> None:
        """Colors are reduced to `color_system`, which is a `Console.color_system`."""
        self._colors = COLOR_SYSTEMS[color_system] if color_system else None
        self._rows: dict[int, tuple[list[str | None], list[Pen | None]]] = {}
        self._cursor: Offset | None = None

    def forget(self) -> None:
        """The terminal may show anything now, as after a resize."""
        self._rows.clear()

    def changes(
        self, update: ChopsUpdate | LayoutUpdate, cursor: Offset | None = None
    ) -> ChangedCells | None:
        """What to write, if anything.

        `cursor` is `App.cursor_position` to show the cursor, or None to hide it. Textual moves it there.
        """
        from_scratch = not self._rows
        output = self._changed_cells(update)
        if cursor is None and self._cursor is not None:
            output = "\x1b[?25l" + output
        elif cursor is not None and (self._cursor is None or from_scratch):
            output += "\x1b[?25h"
        moved, self._cursor = cursor != self._cursor, cursor
        return ChangedCells(output) if output or moved else None

    def _changed_cells(self, update: ChopsUpdate | LayoutUpdate) -> str:
        output: list[str] = []
        pen, caret = _PLAIN, (-1, -1)
        may_overflow = not self._rows
        runs = [run for x, y, strip in _strips(update) for run in self._differences(x, y, strip)]
        # In order of background and color, since moving the cursor takes fewer bytes than changing the pen.
        for wanted, y, x, run in sorted(runs, key=lambda run: run[0][::-1]):
            if caret != (x, y):
                output.append(f"\x1b[{x + 1}G" if caret[1] == y else f"\x1b[{y + 1};{x + 1}H")
            wide = "" in run
            output += _change(pen, wanted), _aligned(x, run) if wide else "".join(run)
            pen, caret = wanted, (-1 if wide else x + len(run), y)
            may_overflow |= wide
        text = "".join(output) + _change(pen, _PLAIN)
        # A row that the terminal draws wider than we measured must not wrap, and scroll the screen.
        return f"\x1b[?7l{text}\x1b[?7h" if text and may_overflow else text

    def _differences(self, x: int, y: int, strip: Strip) -> Iterator[tuple[Pen, int, int, tuple[str, ...]]]:
        shown, pens = self._rows.setdefault(y, ([], []))
        unknown = [None] * (x + strip.cell_length - len(shown))
        shown += unknown
        pens += unknown
        for text, style, _ in strip:
            run, pen = rendered_cells(text), _pen(style, self._colors)
            end = x + len(run)
            was, was_pens = shown[x:end], pens[x:end]
            if was_pens.count(pen) != len(run) or tuple(was) != run:
                for first, last in _stretches(run, pen, was, was_pens):
                    yield pen, y, x + first, run[first:last]
                shown[x:end], pens[x:end] = run, [pen] * len(run)
            x = end


def _strips(update: ChopsUpdate | LayoutUpdate) -> Iterator[tuple[int, int, Strip]]:
    if isinstance(update, LayoutUpdate):
        for y, row in enumerate(update.strips, update.region.y):
            x = update.region.x
            for strip in row:
                yield x, y, strip
                x += strip.cell_length
        return
    for y, left, right in update.spans:
        for end, (x, chop) in zip(update.chop_ends[y], update.chops[y].items(), strict=False):
            if chop is not None and x < right and end > left:
                yield x, y, chop


def _aligned(x: int, run: tuple[str, ...]) -> str:
    """The text of `run`, which starts in column `x`, written so that it ends where we measured.

    Terminals agree on wide letters, but draw an emoji, or a letter with a spacing mark, in one cell or two.
    So both cells are erased first, and the cursor is put after them.
    """
    output = []
    for at, cell in enumerate(run):
        disputed = run[at + 1 : at + 2] == ("",) and not cell.isalpha()
        output.append(f"\x1b[2X{cell}\x1b[{x + at + 3}G" if disputed else cell)
    return "".join(output)


def _stretches(
    run: tuple[str, ...], pen: Pen, was: list[str | None], pens: list[Pen | None]
) -> list[list[int]]:
    """The start and end of each part of `run` that must be written, never splitting a wide character."""
    if pen not in pens:
        return [[0, len(run)]]
    stretches: list[list[int]] = []
    for x, cell in enumerate(run):
        if cell != was[x] or pen != pens[x]:
            start, end = x - (not cell), x + 1 + (run[x + 1 : x + 2] == ("",))
            if stretches and start - stretches[-1][1] < _WORTH_A_JUMP:
                stretches[-1][1] = end
            else:
                stretches.append([start, end])
    return stretches


@lru_cache(maxsize=2048)
def _pen(style: Style | None, colors: ColorSystem | None) -> Pen:
    if style is None:
        return _PLAIN
    return (
        ";".join(code for attribute, code in _ATTRIBUTE_CODES.items() if getattr(style, attribute)),
        _color_code(style.color, colors, foreground=True),
        _color_code(style.bgcolor, colors, foreground=False),
    )


def _color_code(color: Color | None, colors: ColorSystem | None, foreground: bool) -> str:
    if color and color.triplet and colors in (ColorSystem.EIGHT_BIT, ColorSystem.TRUECOLOR):
        color = _NUMBERED.get(color.triplet, color)
    shown = color.downgrade(colors) if color and colors else Color.default()
    return ";".join(shown.get_ansi_codes(foreground))


@lru_cache(maxsize=2048)
def _change(old: Pen, new: Pen) -> str:
    codes: list[str] = []
    if old != new and (new == _PLAIN or old[0] not in ("", new[0])):
        end = None if new == _PLAIN else _ATTRIBUTE_ENDS.get(old[0])
        codes, old = ([end], ("", *old[1:])) if end else (["0"], _PLAIN)
    codes += [code for was, code in zip(old, new, strict=True) if code != was]
    return f"\x1b[{';'.join(codes)}m" if codes else ""
