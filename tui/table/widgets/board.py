"""The widgets of a table, together: a live game and a replay both show a scene on one."""

from textual.app import ComposeResult
from textual.geometry import Region
from textual.layout import WidgetPlacement
from textual.reactive import var
from textual.widget import Widget

from tui.table.widgets.hand import Hand
from tui.table.widgets.log import Log, RecentLog
from tui.table.widgets.piles import Piles
from tui.table.widgets.scene import Scene
from tui.table.widgets.seat import BOX_HEIGHT
from tui.table.widgets.seats import Form, Seats
from tui.widgets.text import Caption


class TableTop(Widget):
    """Holds the seats, the piles and the log."""

    def process_layout(self, placements: list[WidgetPlacement]) -> list[WidgetPlacement]:
        """On a round table, the piles lie in the middle of the seats."""
        seats = placements[0]
        if not (isinstance(seats.widget, Seats) and seats.widget.form is Form.RING):
            return placements
        return [seats, placements[1]._replace(region=seats.widget.ring(seats.region).piles, order=1)]


class Board(Widget):
    """The style sheet lays it out, by the classes that the terminal's size and the players give it."""

    players = var(0, init=False)
    dark_side = var(False, init=False)
    hands_open = var(False, init=False)

    def __init__(self, all_hands: Widget | None = None, bottom: Widget | None = None) -> None:
        """A replay has `all_hands`, in place of the seats while `hands_open`, and its own `bottom` line."""
        super().__init__()
        self.seats, self.piles, self.log_pane, self.hand = Seats(), Piles(), Log(), Hand()
        self.prompt, self.advice = Caption(classes="prompt"), Caption(classes="advice")
        self._top = TableTop(
            *([] if all_hands is None else [all_hands]), self.seats, self.piles, self.log_pane
        )
        self._bottom = self.advice if bottom is None else bottom

    @property
    def above_prompt(self) -> Region:
        """Where a dialog leaves the prompt and the hand in sight."""
        if self.seats.form is Form.ROWS:  # over the log, beside the piles
            return self.log_pane.region.grow(self.log_pane.styles.margin._replace(right=0))
        return (self.seats if self.seats.form is Form.RING else self._top).region

    def compose(self) -> ComposeResult:
        yield from (self._top, self.prompt, self.hand, self._bottom)

    def on_mount(self) -> None:
        self.watch_dark_side()

    def show(self, scene: Scene, recent: RecentLog) -> None:
        self.seats.scene = scene
        self.piles.scene = self.log_pane.scene = scene._replace(seconds_left=None)
        self.log_pane.recent = recent
        self.players, self.dark_side = len(scene.seats), scene.view.side == "dark"

    def on_resize(self) -> None:
        width, height = self.app.size
        form = Form.RING if width >= 118 and height >= 36 else Form.ROWS
        form = Form.LIST if width < 78 or height < 24 else form
        self.seats.form, self.log_pane.ruled = form, form is not Form.LIST or self.hands_open
        forms = {f"-{each.name.lower()}": each is form and not self.hands_open for each in Form}
        tall_seats = self.players > 5 or self.seats.box_height > BOX_HEIGHT
        crowded = height < 18 and self.players > 6 if form is Form.LIST else height < 28 and tall_seats
        sizes = {"-roomy": height >= 30, "-low": height < 22, "-crowded": crowded}
        self.update_classes(forms | sizes | {"-open": self.hands_open}, animate=False)

    watch_hands_open = on_resize

    def watch_dark_side(self) -> None:
        if self.is_attached:
            self.screen.set_class(self.dark_side, "-dark-side")
            for widget in self.screen.walk_children():
                widget.refresh()

    def watch_players(self) -> None:
        self.on_resize()
        self.seats.refresh(layout=True)
