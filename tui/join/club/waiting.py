"""The dialogs that are open while a player waits for a seat."""

from collections.abc import Callable

from textual.app import ComposeResult

from net.club_protocol import BOTS_OFFERED_SECONDS
from tui.dialogs.choice import Choice, nothing
from tui.dialogs.dialog import Dialog
from tui.join.club import text as words
from tui.text.lines import Line
from tui.widgets.bars import Hint
from tui.widgets.menu import Row
from tui.widgets.text import Caption


class Waiting(Dialog):
    def __init__(self, title: str, text: Line, give_up: Callable[[], object]) -> None:
        super().__init__(title, [Hint("back", "stop waiting")], width=36)
        self.text = Caption(text)
        self._give_up = give_up

    def compose_body(self) -> ComposeResult:
        yield self.text

    def on_mount(self) -> None:
        self.page.notice = ""  # which says that it is connecting

    def ignores(self, action: str | None) -> bool:
        """One Enter too many must not give up the wait."""
        return action == "confirm"

    def action_close(self) -> None:
        self.close()
        self._give_up()


class WaitingForAnyone(Waiting):
    """Counts down to the offer of bots, and again whenever that is declined."""

    def __init__(self, give_up: Callable[[], object], play_bots: Callable[[], object]) -> None:
        super().__init__("Looking for players", words.searching(BOTS_OFFERED_SECONDS), give_up)
        self._play_bots = play_bots
        self._seconds_left = BOTS_OFFERED_SECONDS

    def on_mount(self) -> None:
        self.app.context.clock.later(1, self._count)

    def _count(self) -> None:
        if not self.is_open:
            return
        if self.app.top is self:
            self._seconds_left -= 1
            if not self._seconds_left:
                self._offer_bots()
                self._seconds_left = BOTS_OFFERED_SECONDS
            self.text.line = words.searching(self._seconds_left)
        self.app.context.clock.later(1, self._count)

    def _offer_bots(self) -> None:
        def accept() -> None:
            self.action_close()
            self._play_bots()

        rows = [Row("Play three bots", accept), Row("Keep waiting", nothing)]
        Choice("Nobody has come yet", rows, words.BOTS_OFFER).open(unasked=True)
