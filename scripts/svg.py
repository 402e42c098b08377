"""Draws the application's screen as SVG: one frame, or many that play in a loop."""

from collections import defaultdict
from html import escape

from rich.terminal_theme import DEFAULT_TERMINAL_THEME

from tui.drawing.cells import cells
from tui.terminal.app import screen_rows

CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 18, 10
PAGE = "#121212"
GROUND, BLOCK, LETTERS = range(3)  # layers, the lowest first
# Drawn as rectangles (left, top, width, height, in cells), since fonts leave gaps between them.
BLOCKS = {
    "█": (0, 0, 1, 1),
    "▀": (0, 0, 1, 0.5),
    "▌": (0, 0, 0.5, 1),
    "▐": (0.5, 0, 0.5, 1),
    **{block: (0, 1 - eighths / 8, 1, eighths / 8) for eighths, block in enumerate("▁▂▃▄▅▆▇", 1)},
}


def rectangle(x, y, width, height, color):
    return (
        f'<rect x="{x * CELL_WIDTH:g}" y="{y * CELL_HEIGHT:g}" width="{width * CELL_WIDTH:g}" '
        f'height="{height * CELL_HEIGHT:g}" fill="{color}"/>'
    )


def shapes(app):
    """Everything on screen, as pairs of a layer and an element."""
    for y, strip in enumerate(screen_rows(app.screen)):
        x = 0
        for text, own, _ in strip:
            style = app.look.palette.page + own
            ink, paper = (
                color.get_truecolor(DEFAULT_TERMINAL_THEME).hex for color in (style.color, style.bgcolor)
            )
            row = list(enumerate(cells(text), x))
            if paper != PAGE:
                yield GROUND, rectangle(x, y, len(row), 1, paper)
            x += len(row)
            for column, cell in row:
                if cell in BLOCKS:
                    left, top, width, height = BLOCKS[cell]
                    yield BLOCK, rectangle(column + left, y + top, width, height, ink)
            if letters := [(column, cell) for column, cell in row if cell.strip() and cell not in BLOCKS]:
                columns = " ".join(str(column * CELL_WIDTH) for column, _ in letters)
                words = escape("".join(cell for _, cell in letters))
                bold = ' font-weight="bold"' if style.bold else ""
                yield (
                    LETTERS,
                    f'<text x="{columns}" y="{y * CELL_HEIGHT + 14}" fill="{ink}"{bold}>{words}</text>',
                )


def picture(app):
    return document(app.size, (element for _, element in sorted(shapes(app))))


def animation(size, frames):
    """`frames` are lists of shapes, each with its seconds. Each element is written only once."""
    shown_in = defaultdict(list)
    for number, (frame, _) in enumerate(frames):
        for shape in frame:
            shown_in[shape].append(number)
    groups = defaultdict(list)
    for (layer, element), numbers in shown_in.items():
        groups[layer, tuple(numbers)].append(element)
    starts = [sum(seconds for _, seconds in frames[:number]) for number in range(len(frames) + 1)]
    return document(
        size, (group(elements, set(numbers), starts) for (_, numbers), elements in sorted(groups.items()))
    )


def group(elements, numbers, starts):
    """A viewer that cannot animate shows the first frame."""
    changes = [0, *(each for each in range(1, len(starts) - 1) if (each in numbers) != (each - 1 in numbers))]
    values = ["visible" if each in numbers else "hidden" for each in changes]
    times = ";".join(f"{starts[each] / starts[-1]:.4g}" for each in changes)
    timing = (
        f'<animate attributeName="visibility" values="{";".join(values)}" keyTimes="{times}" '
        f'calcMode="discrete" dur="{starts[-1]:.2f}s" repeatCount="indefinite"/>'
    )
    return f'<g visibility="{values[0]}">{timing * (len(changes) > 1)}{"".join(elements)}</g>'


def document(size, elements):
    width, height = size.width * CELL_WIDTH + 2 * MARGIN, size.height * CELL_HEIGHT + 2 * MARGIN
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-MARGIN} {-MARGIN} {width} {height}" '
            f'width="{width}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">',
            f'<rect x="{-MARGIN}" y="{-MARGIN}" width="{width}" height="{height}" rx="8" fill="{PAGE}"/>',
            '<g shape-rendering="crispEdges">',
            *elements,
            "</g></svg>\n",
        ]
    )
