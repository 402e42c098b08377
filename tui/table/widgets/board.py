"""The widgets of a table, together: a live game and a replay both show a scene on one."""

from collections.abc import Sequence
from itertools import zip_longest

from textual import getters
from textual.app import ComposeResult
from textual.geometry import Region
from textual.layout import WidgetPlacement
from textual.reactive import var
from textual.widget import Widget

from tui.drawing.cells import width_of
from tui.table.widgets.hand import Hand
from tui.table.widgets.log import Log, RecentLog
from tui.table.widgets.piles import Piles
from tui.table.widgets.scene import Scene
from tui.table.widgets.seat import BOX_HEIGHT
from tui.table.widgets.seats import Form, Seats
from tui.table.widgets.sentence import GrowingSentence, Sentence
from tui.table.widgets.sprite_places import Places
from tui.table.widgets.sprites import Sprite, SpriteView
from tui.text.lines import Line
from tui.widgets.base_app import BaseApp


class TableTop(Widget):
    """Holds the seats, the piles and the log."""

    def process_layout(self, placements: list[WidgetPlacement]) -> list[WidgetPlacement]:
        """On a round table, the piles lie in the middle of the seats."""
        seats = placements[0]
        if not (isinstance(seats.widget, Seats) and seats.widget.form is Form.RING):
            return placements
        return [seats, placements[1]._replace(region=seats.widget.ring(seats.region).piles, order=1)]


def _adjusted(placed: WidgetPlacement) -> WidgetPlacement:
    match placed.widget:
        case SpriteView(place=place):
            return placed._replace(region=place.reset_offset, offset=place.offset)
        case GrowingSentence(overlap=rows):
            return placed._replace(region=placed.region.grow((rows, 0, 0, 0)))
    return placed


class Board(Widget):
    """The style sheet lays it out, by the classes that the terminal's size and the players give it."""

    app = getters.app(BaseApp)
    players = var(0, init=False)
    box_height = var(BOX_HEIGHT, init=False)
    dark_side = var(False, init=False)
    hands_open = var(False, init=False)
    sprites: var[Sequence[Sprite]] = var[Sequence[Sprite]]((), init=False)

    def __init__(self, all_hands: Widget | None = None, bottom: Widget | None = None) -> None:
        """A replay has `all_hands`, in place of the seats while `hands_open`, and its own `bottom` line."""
        super().__init__()
        self.seats, self.piles, self.log_pane, self.hand = Seats(), Piles(), Log(), Hand()
        self.prompt, self.advice = GrowingSentence(classes="prompt"), GrowingSentence(classes="advice")
        self.recap = Sentence(classes="recap")
        self._top = TableTop(
            *([] if all_hands is None else [all_hands]), self.seats, self.piles, self.log_pane
        )
        self._bottom = self.advice if bottom is None else bottom
        self._sprite_views: list[SpriteView] = []  # made when they are first needed
        self._recent = RecentLog()
        self._recaps: Sequence[Line] = ()

    @property
    def above_prompt(self) -> Region:
        """Where a dialog leaves the prompt and the hand in sight."""
        if self.seats.form is Form.ROWS:  # over the log, beside the piles
            return self.log_pane.region.grow((1, 0, 1, 0) if self.recap.display else (0, 0, 0, 0))
        return (self.seats if self.seats.form is Form.RING else self._top).region

    def compose(self) -> ComposeResult:
        yield from (self._top, self.recap, self.prompt, self.hand, self._bottom)

    def on_mount(self) -> None:
        self.watch_dark_side()

    def show(self, scene: Scene, recent: RecentLog, recaps: Sequence[Line] = ()) -> None:
        """`recaps` are ways to say what was done to the player, the fullest first."""
        self.seats.scene = self.log_pane.scene = scene
        self.piles.scene = scene._replace(seconds_left=None, stamps={})
        self._recent, self._recaps = recent, recaps
        self._show_log()
        self.players, self.dark_side = len(scene.seats), scene.view.side == "dark"
        self.box_height = self.seats.box_height

    def on_resize(self) -> None:
        width, height = self.app.size
        form = Form.RING if width >= 118 and height >= 35 else Form.ROWS
        form = Form.LIST if width < 78 or height < 22 else form
        self.seats.form, self.log_pane.ruled = form, form is not Form.LIST or self.hands_open
        forms = {f"-{each.name.lower()}": each is form and not self.hands_open for each in Form}
        tall_seats = self.players > 5 or self.box_height > BOX_HEIGHT
        crowded = (
            height < 18 and self.players > 6 if form is Form.LIST else height < (28 if tall_seats else 24)
        )
        sizes = {"-roomy": height >= 30, "-low": height < 22, "-crowded": crowded}
        self.advice.may_overlap = form is Form.ROWS and not sizes["-roomy"]  # only marks lie under the cards
        self.update_classes(forms | sizes | {"-open": self.hands_open}, animate=False)
        self._show_log()

    watch_hands_open = on_resize

    def watch_dark_side(self) -> None:
        if self.is_attached:
            self.screen.set_class(self.dark_side, "-dark-side")
            self.app.follow_side()
            for widget in self.screen.walk_children():
                widget.refresh()

    def watch_players(self) -> None:
        self.on_resize()
        self.seats.refresh(layout=True)

    watch_box_height = watch_players

    def watch_sprites(self) -> None:
        places = Places(self.seats, self.piles, self.log_pane, self.hand, self._top.region)
        sprites = self.sprites if self.size else ()
        if more := [SpriteView() for _ in sprites[len(self._sprite_views) :]]:
            self._sprite_views += more
            self.mount_all(more)
        for view, sprite in zip_longest(self._sprite_views, sprites):
            view.picture = sprite and sprite.picture
            view.place = places.of(sprite).translate(-self.region.offset) if sprite else Region()

    def process_layout(self, placements: list[WidgetPlacement]) -> list[WidgetPlacement]:
        return list(map(_adjusted, placements))

    def _show_log(self) -> None:
        """Where the recap has no row of its own, it ends the log."""
        recent, own_row = self._recent, self.recap.display
        log = self.log_pane.size
        room = self.app.size.width - 2 if own_row else (log.width - 4) * min(2, log.height)
        recap = next(
            (line for line in self._recaps if width_of(line) <= room), next(reversed(self._recaps), "")
        )
        self.recap.line = recap if own_row else ""
        self.log_pane.recent = (
            recent._replace(lines=(*recent.lines, recap)) if recap and not own_row else recent
        )
