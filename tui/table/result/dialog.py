"""The dialog that ends a round. At the end of a match it opens on the finale."""

from collections.abc import Callable, Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult

from engine.game.phases import RoundOver
from engine.table.alarms import Alarms
from engine.table.highlights import Highlight
from engine.table.updates import Presence
from tui.dialogs.dialog import Dialog
from tui.table.result.finale import Finale
from tui.table.result.round_sheet import RoundSheet
from tui.table.result.sheet import Sheet
from tui.table.widgets.scene import Scene
from tui.table.widgets.standings import what_ended
from tui.text.lines import Inked, Line, dim, listed
from tui.widgets.bars import Hint
from tui.widgets.bindings import bind
from tui.widgets.text import Caption

_COUNTING_STEPS = 16
_STEP_SECONDS = 0.06


class OptionalCaption(Caption):
    """It takes no room while it is empty."""

    def watch_line(self) -> None:
        self.display = bool(self.line)
        self.refresh(layout=True)

    on_mount = watch_line


class ResultDialog(Dialog):
    BINDINGS = bind("confirm", "review", left="turn_sheet", right="turn_sheet")

    def __init__(
        self,
        scene: Scene,
        highlights: Sequence[Highlight],
        onward: str,
        go_on: Callable[[], None],
        counting: bool,
    ) -> None:
        """`onward` says what Enter leads to. With `counting`, the points are counted up."""
        result = scene.view.phase
        assert isinstance(result, RoundOver)
        super().__init__([Inked(f"{what_ended(scene.view.rules, result).title()} over", "accent")], ())
        self.result = result
        self.earned = OptionalCaption()  # a rating, or a daily deal's score
        self.remark = OptionalCaption()  # the latest chat, since the log is out of sight
        self._sheets: list[Sheet] = [RoundSheet(scene, result)]
        if result.match_over:
            self.add_class("-finale")
            self._sheets[0].display = False
            self._sheets.insert(0, Finale(scene, result, highlights))
        self._next = Caption()
        self._onward, self._go_on = onward, go_on
        self._review: Callable[[], object] | None = None
        self._alarms = Alarms(self.app.context.clock)
        self._count(0 if counting else _COUNTING_STEPS)
        self.show(scene)

    def show(self, scene: Scene) -> None:
        self._scene = scene
        for sheet in self._sheets:
            sheet.scene = scene
        seat = scene.view.seat
        ready = not self.result.match_over and (seat is None or scene.seats[seat].ready)
        self._next.line = self._next_line(ready)
        hints = [] if ready else [Hint("confirm", self._onward)]
        hints += [Hint("review", "review")] if self._review else []
        others = [Hint("back", "see the table"), Hint("scores", "log")]
        if self.result.match_over:
            hints += [
                Hint("menu", "leave"),
                Hint("left right", "hands" if self._sheets[0].display else "places"),
            ]
        else:
            others.append(Hint("menu", "menu"))
        self.show_hints([*hints, *others])

    def offer_review(self, review: Callable[[], object]) -> None:
        self._review = review
        if self.is_open:
            self.show(self._scene)

    def compose_body(self) -> ComposeResult:
        yield from (*self._sheets, self.earned, self.remark, self._next)

    def ignores_repeats(self, action: str | None) -> bool:
        return action == "confirm"

    def on_key(self, event: events.Key) -> None:
        self._count(_COUNTING_STEPS)

    def on_unmount(self) -> None:
        self._count(_COUNTING_STEPS)

    def action_confirm(self) -> None:
        self._go_on()

    def action_review(self) -> None:
        if self._review:
            self._review()

    def action_turn_sheet(self) -> None:
        if self.result.match_over:
            for sheet in self._sheets:
                sheet.display = not sheet.display
            self.show(self._scene)

    def _count(self, step: int) -> None:
        for sheet in self._sheets:
            sheet.counted = step / _COUNTING_STEPS
        more = step < _COUNTING_STEPS
        self._alarms.follow({step: (_STEP_SECONDS, partial(self._count, step + 1))} if more else {})

    def _next_line(self, ready: bool) -> Line:
        scene = self._scene
        timer = f" ({scene.seconds_left}s)" if scene.seconds_left is not None else ""
        if not ready:
            return [Inked("Enter", "accent"), dim(f": {self._onward}{timer}")]
        here = (Presence.HERE, Presence.AWAY)
        late = [
            seat.name for seat in scene.seats if not seat.bot and not seat.ready and seat.presence in here
        ]
        return [dim(f"Waiting for {listed(late)}{timer}" if late else "")]
