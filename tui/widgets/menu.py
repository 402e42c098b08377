"""A list of rows with a cursor: menus, forms and lists alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from textual.geometry import Region

from tui.drawing.canvas import Canvas
from tui.drawing.cells import width_of
from tui.text.lines import Inked, Line, dim, pieces


@dataclass(frozen=True)
class Row:
    label: Line
    choose: Callable[[], object] | None = None  # Enter; a row without it steps forward instead
    value: Line = ""
    step: Callable[[int], object] | None = None  # left and right
    help: Line = ""
    heading: bool = False  # the cursor passes over it
    key: object = None  # keeps the cursor on this row when rows come and go


def heading(text: str) -> Row:
    return Row([dim(text)], heading=True)


def stepped(choices: Sequence[object], value: object, step: int) -> int:
    """The place of the choice beside `value`, round the ends."""
    return (choices.index(value) + step) % len(choices) if value in choices else 0


class Menu:
    def __init__(self, rows: Sequence[Row] = (), cursor: int = 0) -> None:
        self.rows: Sequence[Row] = ()
        self.cursor = cursor
        self.top = 0
        self._height = 1
        self.set_rows(rows)

    @property
    def row(self) -> Row | None:
        return self.rows[self.cursor] if self.cursor < len(self.rows) else None

    def set_rows(self, rows: Sequence[Row]) -> None:
        key = self.row.key if self.row else None
        self.rows = rows
        if key is not None:
            self.cursor = next((place for place, row in enumerate(rows) if row.key == key), self.cursor)
        self.go(self.cursor)

    def go(self, place: int, onward: int = 1) -> None:
        """To the nearest row that the cursor can rest on."""
        places = [place for place, row in enumerate(self.rows) if not row.heading]
        self.cursor = min(places, key=lambda each: abs(each - place - onward / 4), default=0)

    def move(self, step: int) -> None:
        for _ in self.rows:
            self.cursor = (self.cursor + step) % len(self.rows)
            if not self.rows[self.cursor].heading:
                return

    def turn_page(self, step: int) -> None:
        self.go(self.cursor + step * self._height, step)

    def step(self, step: int) -> None:
        if self.row and self.row.step:
            self.row.step(step)

    def choose(self) -> None:
        if self.row and self.row.choose:
            self.row.choose()
        else:
            self.step(1)

    def scroll(self, height: int) -> None:
        """Keep the cursor in sight."""
        self._height = height
        margin = int(height > 4)
        self.top = min(max(self.top, self.cursor + margin - height + 1), self.cursor - margin)
        self.top = max(0, min(self.top, len(self.rows) - height))

    def draw(
        self, canvas: Canvas, at: Region, active: bool = True, touch: Callable[[], object] = tuple
    ) -> None:
        """`touch` is called before a click on a row takes effect."""
        self.scroll(height := max(1, at.height))
        for y, place in enumerate(range(self.top, min(len(self.rows), self.top + height)), at.y):
            row, line = self.rows[place], Region(at.x, y, at.width, 1)
            current = active and place == self.cursor and not row.heading
            if current:
                canvas.fill(line, canvas.palette.selected)
                canvas.write(at.x, y, [Inked("▶", "accent")])
            value = pieces(row.value)
            if row.step:
                value = [dim("‹ " if current else ""), *value, dim(" ›" if current else "  ")]
            room = min(width_of(value), at.width - 4 - min(width_of(row.label), at.width // 2))
            canvas.write(at.x + 2, y, row.label, at.width - 4 - room + (not room))
            canvas.write(at.right - 1 - room, y, value, room)
            if not row.heading:
                canvas.spot(line, partial(self._click, place, touch))
        if self.top:
            canvas.write(at.right - 1, at.y, [dim("↑")])
        if self.top + height < len(self.rows):
            canvas.write(at.right - 1, at.bottom - 1, [dim("↓")])

    def _click(self, place: int, touch: Callable[[], object]) -> None:
        self.go(place)
        touch()
        self.choose()


class MenuKeys:
    """The keys of a page or dialog that is steered by one menu."""

    menu: Menu

    def do_up(self) -> None:
        self.menu.move(-1)

    def do_down(self) -> None:
        self.menu.move(1)

    def do_left(self) -> None:
        self.menu.step(-1)

    def do_right(self) -> None:
        self.menu.step(1)

    def do_next(self) -> None:
        self.do_down()

    def do_previous(self) -> None:
        self.do_up()

    def do_page_up(self) -> None:
        self.menu.turn_page(-1)

    def do_page_down(self) -> None:
        self.menu.turn_page(1)

    def do_first(self) -> None:
        self.menu.go(0)

    def do_last(self) -> None:
        self.menu.go(len(self.menu.rows))

    def do_confirm(self) -> None:
        self.menu.choose()
