"""The gallery: every card, with its help under a preset."""

from collections.abc import Sequence
from functools import partial

from textual.geometry import Region, Size

from engine.game.cards import COLORS, Card
from engine.game.rules import PRESETS, Rules, deck_of
from tui.dialogs.help import AboutCard, Help
from tui.dialogs.reading import section_lines
from tui.drawing.canvas import Canvas
from tui.drawing.cells import wrap
from tui.drawing.faces import LARGE, MEDIUM, SMALL, TINY, draw_card
from tui.table.hand_selection import stepped_through
from tui.table.widgets.hand import HandState, Place, Slot, draw_hand, slots_of
from tui.text import card_help
from tui.text.lines import Inked, Line, Piece, dim, strong
from tui.widgets.bars import Hint
from tui.widgets.page import Page

_ROWS: list[list[Place]] = [[Slot(card) for card in Card if card.color is color] for color in (*COLORS, None)]
_COLUMNS = max(map(len, _ROWS))
_HELP_ROWS = 15
_HELP_WIDTH = 104


class GalleryPage(Page):
    KEY_MEANINGS = {
        "next": "go to the next preset",
        "previous": "go to the preset before",
        "confirm": "go to the next card, or read on",
        "menu": "go back",
    }

    def __init__(self) -> None:
        super().__init__()
        self._card = Card.RED_0
        self._preset = 0
        self._clipped = False  # the help has more to say than there was room for

    @property
    def rules(self) -> Rules:
        return list(PRESETS.values())[self._preset % len(PRESETS)]

    def heading(self) -> Line:
        return [
            strong("The cards"),
            dim(f" · {self.rules.preset.title()} · {len(deck_of(self.rules).cards)} in the deck"),
        ]

    def hints(self) -> Sequence[Hint]:
        following = list(PRESETS)[(self._preset + 1) % len(PRESETS)]
        return [Hint("left right up down", "card"), Hint("next", f"{following} rules"), Hint("back", "back")]

    def draw(self, canvas: Canvas) -> None:
        fitting = (
            size
            for size in (SMALL, TINY)
            if size.height * len(_ROWS) + _HELP_ROWS < canvas.height
            and (size.width + 1) * _COLUMNS < canvas.width
        )
        gap = int(canvas.height >= 20)
        if size := next(fitting, None):
            top = min(2, (canvas.height - size.height * len(_ROWS) - _HELP_ROWS) // 2)
            bottom = self._draw_grid(canvas, top, size)
        else:
            holding = HandState(slots_of(list(Card)), Slot(self._card))
            draw_hand(canvas, Region(0, gap, canvas.width, len(_ROWS)), holding, self._point)
            bottom = gap + len(_ROWS)
        side = max(1 + gap, (canvas.width - _HELP_WIDTH) // 2)
        self._draw_help(canvas, canvas.area.shrink((bottom + 1, side, 0, side)))

    def do_left(self) -> None:
        self._move(-1, 0)

    def do_right(self) -> None:
        self._move(1, 0)

    def do_up(self) -> None:
        self._move(0, -1)

    def do_down(self) -> None:
        self._move(0, 1)

    def do_next(self) -> None:
        self._preset += 1

    def do_previous(self) -> None:
        self._preset -= 1

    def do_confirm(self) -> None:
        if self._clipped:
            self.do_about()
        else:
            self.do_right()

    def do_about(self) -> None:
        self.open_dialog(AboutCard(self._card, self.rules))

    def do_help(self) -> None:
        self.open_dialog(Help(self.uno.keymap, self.actions(), self.rules, self.KEY_MEANINGS))

    def _move(self, across: int, down: int) -> None:
        self._point(stepped_through(_ROWS, Slot(self._card), across, down))

    def _point(self, place: Place) -> None:
        assert place is not None
        self._card = place.card

    def _draw_grid(self, canvas: Canvas, top: int, size: Size) -> int:
        """Returns the row under it."""
        step, deck = size.width + 1, set(deck_of(self.rules).faces)
        left = (canvas.width - step * _COLUMNS + 1) // 2
        for row, places in enumerate(_ROWS):
            for column, place in enumerate(places):
                assert place is not None
                at = Region(left + column * step, top + row * size.height, *size)
                draw_card(canvas, at, place.card, place.card not in deck, place.card is self._card)
                canvas.spot(at, partial(self._point, place))
                if place.card is self._card:
                    canvas.write(at.x - 1, at.y + at.height // 2, [Inked("▶", "accent")])
        return top + len(_ROWS) * size.height

    def _draw_help(self, canvas: Canvas, at: Region) -> None:
        card, rules = self._card, self.rules
        if at.width >= 60:
            size = LARGE if at.height >= LARGE.height else MEDIUM
            draw_card(canvas, Region(at.x, at.y, *size), card)
            at = at.split_vertical(size.width + 3)[1]
        title: list[Piece] = [strong(card_help.title(card))]
        copies = deck_of(rules).copies(card)
        title += [dim(f" · {copies} in the deck")] * bool(copies)
        canvas.write(at.x, at.y, title, at.width)
        lines = ["", *section_lines(card_help.explain(card, rules))]
        rows = [row for line in lines for row in wrap(line, at.width)]
        if len(rows) >= at.height:
            rows = [row for row in rows if row]
        self._clipped = len(rows) >= at.height
        if self._clipped:
            rows[at.height - 2 :] = [[Inked(self.uno.keymap.label("confirm"), "accent"), dim(" reads on")]]
        for y, row in enumerate(rows, at.y + 1):
            canvas.write(at.x, y, row, at.width)
