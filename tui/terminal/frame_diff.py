"""Remembers what the terminal shows, so that a frame writes only the cells that differ.

Textual rewrites each changed row from the widget's left edge, and the whole screen when a dialog opens,
with every color spelled out for every run of text. Over a slow link that is what a player waits for.
"""

from collections.abc import Iterator
from functools import lru_cache

from rich.console import Console
from rich.style import Style
from textual._compositor import ChopsUpdate, CompositorUpdate, LayoutUpdate
from textual.strip import Strip

from tui.drawing.cells import cells

# The codes for a cell's attributes, its color and its background.
Pen = tuple[str, str, str]
_PLAIN: Pen = "", "39", "49"
_WORTH_A_JUMP = 6  # unchanged cells; fewer are shorter to write again


class ChangedCells(CompositorUpdate):
    def __init__(self, output: str) -> None:
        self.output = output

    def render_segments(self, console: Console) -> str:
        return self.output


class FrameDiff:
    def __init__(self) -> None:
        self._rows: dict[int, tuple[list[str | None], list[Pen | None]]] = {}

    def forget(self) -> None:
        """The terminal may show anything now, as after a resize."""
        self._rows.clear()

    def changes(self, update: ChopsUpdate | LayoutUpdate) -> ChangedCells | None:
        output: list[str] = []
        pen, caret = _PLAIN, (-1, -1)
        for x, y, strip in _strips(update):
            for start, run, wanted in self._differences(x, y, strip):
                if caret != (start, y):
                    output.append(f"\x1b[{start + 1}G" if caret[1] == y else f"\x1b[{y + 1};{start + 1}H")
                output += _change(pen, wanted), "".join(run)
                # Terminals disagree on how wide some characters are, so after a wide one, say where to go on.
                pen, caret = wanted, (-1 if "" in run else start + len(run), y)
        return ChangedCells("".join(output) + _change(pen, _PLAIN)) if output else None

    def _differences(self, x: int, y: int, strip: Strip) -> Iterator[tuple[int, tuple[str, ...], Pen]]:
        shown, pens = self._rows.setdefault(y, ([], []))
        unknown = [None] * (x + strip.cell_length - len(shown))
        shown += unknown
        pens += unknown
        for text, style, _ in strip:
            run, pen = cells(text), _pen(style)
            end = x + len(run)
            was, was_pens = shown[x:end], pens[x:end]
            if was_pens.count(pen) != len(run) or tuple(was) != run:
                for first, last in _stretches(run, pen, was, was_pens):
                    yield x + first, run[first:last], pen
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


@lru_cache(maxsize=512)
def _pen(style: Style | None) -> Pen:
    if style is None:
        return _PLAIN
    attributes = [
        code
        for code, on in (("1", style.bold), ("2", style.dim), ("4", style.underline), ("7", style.reverse))
        if on
    ]
    color = ";".join(style.color.get_ansi_codes()) if style.color else _PLAIN[1]
    background = ";".join(style.bgcolor.get_ansi_codes(foreground=False)) if style.bgcolor else _PLAIN[2]
    return ";".join(attributes), color, background


@lru_cache(maxsize=2048)
def _change(old: Pen, new: Pen) -> str:
    codes = []
    if old != new and (new == _PLAIN or old[0] not in ("", new[0])):
        codes, old = ["0"], _PLAIN
    codes += [code for was, code in zip(old, new, strict=True) if code != was]
    return f"\x1b[{';'.join(codes)}m" if codes else ""
