"""The widgets of a table, together: a live game and a replay both show a scene on one."""

from collections.abc import Callable, Sequence

from textual.geometry import Region
from textual.widget import Widget

from tui.table.widgets.arrangement import Form, arrange
from tui.table.widgets.caption import Caption
from tui.table.widgets.hand import Hand, Place
from tui.table.widgets.log import Log
from tui.table.widgets.piles import Piles
from tui.table.widgets.seats import Seats


class Board:
    def __init__(self, point: Callable[[Place], object], draw_a_card: Callable[[], object]) -> None:
        """The two functions are told of clicks on the hand and on the draw pile."""
        self.seats = Seats()
        self.piles = Piles(draw_a_card)
        self.log = Log()
        self.prompt = Caption()
        self.hand = Hand(point)
        self.hint = Caption()

    def parts(self) -> Sequence[Widget]:
        return [self.seats, self.piles, self.log, self.prompt, self.hand, self.hint]

    def place(self, area: Region, seats: int) -> dict[Widget, Region]:
        where = arrange(area, seats)
        self.seats.form = where.form
        self.piles.on_table_top = where.form is Form.RING
        self.log.ruled = where.form is not Form.LIST
        return dict(zip(self.parts(), where[1:], strict=True))

    @staticmethod
    def above_prompt(area: Region, seats: int) -> Region:
        """Where a dialog leaves the prompt and the hand in sight."""
        where = arrange(area, seats)
        if where.form is Form.ROWS:  # over the log, beside the piles
            return Region(
                where.log.x, where.seats.bottom, where.log.width, where.prompt.y - where.seats.bottom
            )
        return where.seats if where.form is Form.RING else area.split_horizontal(where.prompt.y - area.y)[0]
