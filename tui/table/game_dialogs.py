"""Opens and closes the dialogs that follow the game: a challenge's proof, the result, the hand-over."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from engine.game.events import Challenged, HandSeen
from engine.game.phases import Phase, RoundOver
from engine.table import commands
from engine.table.pace import Pace
from engine.table.updates import Said, Update
from tui.table.session import TableSession
from tui.table.widgets.scene import Scene
from tui.text.lines import paragraphs
from tui.text.narration import talk
from tui.widgets.base_app import start_worker

# Dialogs are imported when they are first needed, so that the table shows sooner.
if TYPE_CHECKING:
    from tui.table.dialogs.hand_over import HandOverDialog
    from tui.table.result.dialog import ResultDialog

ReviewOpener = Callable[[bytes, int | None], object]  # it takes a record, and the seat to review


class GameDialogs:
    def __init__(
        self,
        session: TableSession,
        after_match: str,
        finish_match: Callable[[], None],
        open_review: ReviewOpener | None = None,
    ) -> None:
        """`after_match` says what Enter leads to from the finale. A match with no record has no review."""
        self._open_review = open_review
        self.result: ResultDialog | None = None
        self._session = session
        self._after_match = after_match
        self._finish_match = finish_match
        self.cover: HandOverDialog | None = None
        self._newest_phase: Phase | None = None

    def follow(self, update: Update, scene: Scene) -> None:
        challenge = None
        for event in () if update.fresh else update.events:
            if isinstance(event, Said) and self.result:
                self.result.remark.line = talk(event)
            elif isinstance(event, Challenged):
                challenge = event
            elif isinstance(event, HandSeen) and challenge:
                from tui.table.dialogs.hands import ChallengeDialog

                ChallengeDialog(challenge, event.cards, scene).open(unasked=True)
        self.show_result(scene)
        self.show_hand_over(update, scene)

    def close_past_result(self, update: Update) -> None:
        """As soon as the update comes, so that the deal can be seen."""
        self._newest_phase = update.view.phase if update.view else None
        if self.result and self.result.result != self._newest_phase:
            self.result.close()
            self.result = None

    def show_result(self, scene: Scene, reopen: bool = False) -> None:
        """With `reopen`, one that the player has put aside comes back."""
        if not isinstance(result := scene.view.phase, RoundOver) or result != self._newest_phase:
            return
        if self.result and not reopen:
            self.result.show(scene)
        else:
            from tui.table.result.dialog import ResultDialog

            update, settings = self._session.update, self._session.app.context.settings
            onward = self._after_match if result.match_over else "next round"
            counting = settings.animation and update.table.pace is not Pace.INSTANT and not reopen
            self.result = ResultDialog(scene, update.highlights, onward, self._go_on, counting)
            self.result.open(unasked=not reopen)
            if result.match_over and self._open_review:
                start_worker(self._session.app, partial(self._add_to_finale, self.result, self._open_review))

    def show_hand_over(self, update: Update, scene: Scene, reopen: bool = False) -> None:
        seat = update.hand_over if update.seat is None else None
        if self.cover and (self.cover.seat != seat or reopen):
            self.cover.close()
            self.cover = None
        # A dialog that the last player is reading, such as a challenge's proof, comes first.
        reading = any(screen.is_modal and not screen.LAYER for screen in self._session.app.shown)
        if self.cover is None and seat is not None and not reading:
            from tui.table.dialogs.hand_over import HandOverDialog

            reveal = partial(self.hand_over, seat)
            self.cover = HandOverDialog(seat, scene.seats[seat].name, reveal).open(unasked=not reopen)

    def hand_over(self, to: int | None) -> None:
        self._session.send(commands.HandOver(to), lambda twice: None)

    async def _add_to_finale(self, finale: "ResultDialog", open_review: ReviewOpener) -> None:
        """What needs the match's record, which a guest has to fetch."""
        from tui.profile.result_lines import result_lines

        seat = self._session.update.seat
        if record := await self._session.connection.record():
            finale.offer_review(partial(open_review, record, seat))
            finale.earned.line = paragraphs(await result_lines(self._session.app.context.profile, record))

    def _go_on(self) -> None:
        if not self._session.update.table.playing:
            self._finish_match()
        elif self._session.update.seat is not None:
            self._session.send(commands.Ready(), lambda late: None)
