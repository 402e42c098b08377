"""Opens and closes the dialogs that follow the game: a challenge's proof, the result, the hand-over."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from engine.game.events import Challenged, HandSeen
from engine.game.phases import RoundOver
from engine.table import commands
from engine.table.updates import Said, Update
from tui.table.session import TableSession
from tui.table.widgets.scene import Scene
from tui.text.narration import talk

# Dialogs are imported when they are first needed, so that the table shows sooner.
if TYPE_CHECKING:
    from tui.table.hand_over import HandOverDialog
    from tui.table.result import ResultDialog


class TableDialogs:
    def __init__(self, session: TableSession, after_match: str, finish_match: Callable[[], None]) -> None:
        """`after_match` says what Enter leads to from a match's last result."""
        self.result: ResultDialog | None = None
        self._session = session
        self._after_match = after_match
        self._finish_match = finish_match
        self._hand_over: HandOverDialog | None = None

    def follow(self, update: Update, scene: Scene) -> None:
        challenge = None
        for event in () if update.fresh else update.events:
            if isinstance(event, Said) and self.result:
                self.result.sheet.said = talk(event)
            elif isinstance(event, Challenged):
                challenge = event
            elif isinstance(event, HandSeen) and challenge:
                from tui.table.hand_dialogs import ChallengeDialog

                ChallengeDialog(challenge, event.cards, scene).open(unasked=True)
        self.show_result(scene)
        self.show_hand_over(update, scene)

    def show_result(self, scene: Scene, again: bool = False) -> None:
        result = scene.view.phase
        if self.result and (self.result.sheet.result != result or again):
            self.result.close()
            self.result = None
        if self.result:
            self.result.show(scene)
        elif isinstance(result, RoundOver):
            from tui.table.result import ResultDialog

            onward = self._after_match if result.match_over else "next round"
            self.result = ResultDialog(scene, result, onward, self._go_on).open(unasked=not again)

    def show_hand_over(self, update: Update, scene: Scene, again: bool = False) -> None:
        seat = update.hand_over if update.seat is None else None
        if self._hand_over and (self._hand_over.seat != seat or again):
            self._hand_over.close()
            self._hand_over = None
        # A dialog that the last player is reading, such as a challenge's proof, comes first.
        reading = any(screen.is_modal and not screen.LAYER for screen in self._session.app.shown)
        if self._hand_over is None and seat is not None and not reading:
            from tui.table.hand_over import HandOverDialog

            reveal = partial(self.hand_over, seat)
            self._hand_over = HandOverDialog(seat, scene.seats[seat].name, reveal).open(unasked=not again)

    def hand_over(self, to: int | None) -> None:
        self._session.send(commands.HandOver(to), lambda twice: None)

    def _go_on(self) -> None:
        if not self._session.update.table.playing:
            self._finish_match()
        elif self._session.update.seat is not None:
            self._session.send(commands.Ready(), lambda late: None)
