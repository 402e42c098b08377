"""Remembers what the terminal shows, so that a frame writes only the cells that differ.

Textual rewrites each changed row from the widget's left edge, and the whole screen when a dialog opens,
with every color spelled out for every run of text. Over a slow link that is what a player waits for.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from rich.color import Color, ColorSystem
from rich.console import COLOR_SYSTEMS, Console
from rich.style import Style
from textual._compositor import ChopsUpdate, CompositorUpdate, LayoutUpdate
from textual.geometry import Offset
from textual.strip import Strip

from tui.drawing.cells import rendered_cells

# The codes for a cell's attributes, its color and its background.
Pen = tuple[str, str, str]
Cells = tuple[str, ...]
# Where the terminal writes next. Terminals differ on the column after a wide character, and at the edge.
Caret = tuple[int | None, int | None]
_NOWHERE: Caret = None, None
_PLAIN: Pen = "", "39", "49"
_WORTH_A_JUMP = 5  # bytes of unchanged cells; fewer are shorter to write again
# Spaces that are shorter to erase: the cursor stays put, so more are needed where text follows.
_WORTH_ERASING = re.compile(r"( {6,}$)| {11,}")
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
    def __init__(self, color_system: str | None = "truecolor", erases_in_color: bool = False) -> None:
        """Colors are reduced to `color_system`, which is a `Console.color_system`."""
        self._erases_in_color = erases_in_color
        self._colors = COLOR_SYSTEMS[color_system] if color_system else None
        self._rows: dict[int, tuple[list[str | None], list[Pen | None]]] = {}
        self._strips: dict[int, dict[int, Strip]] = {}  # those that are still shown whole, by row and column
        self._background: str | None = None  # of the page, in the last whole frame
        self._cursor: Offset | None = None

    def forget(self) -> None:
        """The terminal may show anything now, as after a resize."""
        self._rows.clear()
        self._strips.clear()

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
        pen, caret = _PLAIN, _NOWHERE
        may_overflow = not self._rows
        if self._erases_in_color and isinstance(update, LayoutUpdate) and (blank := self._new_blank(update)):
            self._note_erased(blank)
            output.append(f"{_change(pen, blank)}\x1b[H\x1b[J")
            pen, caret = blank, (0, 0)
        runs = [run for x, y, strip in _strips(update) for run in self._differences(x, y, strip)]
        # In order of background and color, since moving the cursor takes fewer bytes than changing the pen.
        for wanted, y, x, run in sorted(runs, key=lambda run: run[0][::-1]):
            output.append(_jump(caret, x, y))
            if not _draws_alike(run, pen, wanted):
                output.append(_change(pen, wanted))
                pen = wanted
            text, width = "".join(run), len(run)
            wide = "" in run
            if wide:
                text = _aligned(x, run)
            elif self._erases_in_color and _shows_only_background(pen):
                text, width = _with_spaces_erased(text, width)
            output.append(text)
            at_edge = x + width == len(self._rows[y][0])
            caret = None if wide or at_edge else x + width, y
            may_overflow |= wide
        text = "".join(output) + _change(pen, _PLAIN)
        # A row that the terminal draws wider than we measured must not wrap, and scroll the screen.
        return f"\x1b[?7l{text}\x1b[?7h" if text and may_overflow else text

    def _new_blank(self, frame: LayoutUpdate) -> Pen | None:
        """If the page's background has changed, as at a Flip, erasing is shorter than writing its spaces."""
        left_edge = [
            _pen(segment.style, self._colors)[2]
            for x, _, strip in _strips(frame)
            if not x
            for segment in islice(strip, 1)
        ]
        was, self._background = self._background, max(left_edge, key=left_edge.count, default=None)
        if self._rows and was and self._background and was not in left_edge:
            return "", "39", self._background
        return None

    def _note_erased(self, blank: Pen) -> None:
        self._strips.clear()
        for shown, pens in self._rows.values():
            shown[:], pens[:] = [" "] * len(shown), [blank] * len(pens)

    def _differences(self, x: int, y: int, strip: Strip) -> Iterator[tuple[Pen, int, int, Cells]]:
        if not self._note_if_new(x, y, strip):
            return
        shown, pens = self._rows.setdefault(y, ([], []))
        unknown = [None] * (x + strip.cell_length - len(shown))
        shown += unknown
        pens += unknown
        for run, pen in self._runs(strip):
            end = x + len(run)
            was, was_pens = shown[x:end], pens[x:end]
            if was_pens.count(pen) != len(run) or tuple(was) != run:
                for first, last in _stretches(run, pen, was, was_pens):
                    yield pen, y, x + first, run[first:last]
                shown[x:end], pens[x:end] = run, [pen] * len(run)
            x = end

    def _note_if_new(self, x: int, y: int, strip: Strip) -> bool:
        """Widgets keep the strips of rows that have not changed, so most need no comparing."""
        row, end = self._strips.get(y, {}), x + strip.cell_length
        if row.get(x) is strip:
            return False
        beside = {at: other for at, other in row.items() if at >= end or at + other.cell_length <= x}
        self._strips[y] = beside | {x: strip}
        return True

    def _runs(self, strip: Strip) -> list[tuple[Cells, Pen]]:
        """Each is as long as one pen can draw."""
        runs: list[tuple[Cells, Pen]] = []
        for text, style, _ in strip:
            run, pen = rendered_cells(text), _pen(style, self._colors)
            if runs and _draws_alike(run, runs[-1][1], pen):
                runs[-1] = runs[-1][0] + run, runs[-1][1]
            elif runs and _draws_alike(runs[-1][0], runs[-1][1], pen):
                runs[-1] = runs[-1][0] + run, pen
            else:
                runs.append((run, pen))
        return runs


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


def _aligned(x: int, run: Cells) -> str:
    """The text of `run`, which starts in column `x`, written so that it ends where we measured.

    Terminals agree on wide letters, but draw an emoji, or a letter with a spacing mark, in one cell or two.
    So both cells are erased first, and the cursor is put after them.
    """
    output = []
    for at, cell in enumerate(run):
        disputed = run[at + 1 : at + 2] == ("",) and not cell.isalpha()
        output.append(f"\x1b[2X{cell}\x1b[{x + at + 3}G" if disputed else cell)
    return "".join(output)


def _with_spaces_erased(text: str, width: int) -> tuple[str, int]:
    """A shorter way to write `text`, and how far it moves the cursor."""

    def erase(spaces: re.Match[str]) -> str:
        nonlocal width
        count, at_end = len(spaces[0]), spaces[1]
        width -= count if at_end else 0
        return f"\x1b[{count}X" if at_end else f"\x1b[{count}X\x1b[{count}C"

    return _WORTH_ERASING.sub(erase, text), width


def _stretches(run: Cells, pen: Pen, was: list[str | None], pens: list[Pen | None]) -> list[list[int]]:
    """The start and end of each part of `run` that must be written, never splitting a wide character."""
    alike_in_spaces = {old for old in set(pens) if old and _space(old) == _space(pen)}
    if not alike_in_spaces:
        return [[0, len(run)]]
    stretches: list[list[int]] = []
    for x, cell in enumerate(run):
        if cell != was[x] or (pens[x] not in alike_in_spaces if cell == " " else pens[x] != pen):
            start, end = x - (not cell), x + 1 + (run[x + 1 : x + 2] == ("",))
            if stretches and len("".join(run[stretches[-1][1] : start]).encode()) < _WORTH_A_JUMP:
                stretches[-1][1] = end
            else:
                stretches.append([start, end])
    return stretches


def _jump(caret: Caret, x: int, y: int) -> str:
    """The shortest way there."""
    column, row = caret
    direct = f"\x1b[{y + 1};{x + 1}H"
    if row is None:
        return direct
    # A vertical tab, unlike a line feed, keeps the column.
    to_row = _steps(y - row, "\v", "B") if y >= row else _steps(row - y, "\x1b[A", "A")
    to_column = [f"\x1b[{x + 1}G" if x else "\r"]
    if column is not None:
        to_column += [_steps(x - column, "\x1b[C", "C") if x >= column else _steps(column - x, "\b", "D")]
    return min(to_row + min(to_column, key=len), direct, key=len)


def _steps(count: int, one_step: str, direction: str) -> str:
    return min(one_step * count, f"\x1b[{count}{direction}", key=len)


def _draws_alike(run: Cells, pen: Pen, other: Pen) -> bool:
    return pen == other or (_space(pen) == _space(other) and run.count(" ") == len(run))


def _space(pen: Pen) -> Pen:
    """What shows of a pen in a space."""
    return ("", "", pen[2]) if _shows_only_background(pen) else pen


def _shows_only_background(pen: Pen) -> bool:
    """In a space, that is: it is not reversed, and draws no line."""
    return pen[0] in ("", "1")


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
