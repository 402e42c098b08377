"""Asks a private table's owner about those who want to join it, one at a time."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from engine.table.world import Alarm
from net.client.club import ClubClient
from net.club_protocol import JoinRequest
from net.failures import Failure
from tui.dialogs.choice import Choice
from tui.join.attempt import Attempts
from tui.join.club import text as words
from tui.widgets.base_app import BaseApp, start_worker
from tui.widgets.menu import Row

_RETRY_SECONDS = 0.5


class _Asking(Choice):
    def __init__(self, request: JoinRequest, answer: Callable[[JoinRequest, bool], None]) -> None:
        self.request = request
        self._decline = partial(answer, request, False)
        rows = [Row("Not now", self._decline), Row("Let them in", partial(answer, request, True))]
        super().__init__("Someone wants to join", rows, words.join_request(request.person))

    def action_close(self) -> None:
        self.close()
        self._decline()


class JoinRequestDialogs:
    def __init__(self, app: BaseApp, club: ClubClient, attempts: Attempts) -> None:
        self._app = app
        self._club = club
        self._attempts = attempts
        self._unanswered: list[JoinRequest] = []
        self._answered: set[str] = set()  # a list that was already on its way may still have them
        self._dialog: _Asking | None = None
        self._alarm: Alarm | None = None

    def follow(self, requests: Sequence[JoinRequest]) -> None:
        self._unanswered = [request for request in requests if request.id not in self._answered]
        if self._dialog and self._dialog.request not in self._unanswered:
            self._dialog.close()
        self._ask()

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    def _ask(self) -> None:
        """Again and again, since a turn can be in the way, and a change of page closes the dialog."""
        self.stop()
        if self._unanswered:
            self._alarm = self._app.context.clock.later(_RETRY_SECONDS, self._ask)
            if not (self._dialog and self._dialog.is_open) and not self._in_mid_turn():
                self._dialog = _Asking(self._unanswered[0], self._answer).open(unasked=True)

    def _in_mid_turn(self) -> bool:
        session = self._attempts.session
        view = session.update.view if session and session.page in self._app.pages else None
        return bool(view and view.may)

    def _answer(self, request: JoinRequest, agree: bool) -> None:
        async def send() -> None:
            with suppress(Failure):  # they have stopped waiting, or will be told that nobody answered
                await self._club.answer(request.id, agree)

        self._answered.add(request.id)
        start_worker(self._app, send)
        self.follow(self._unanswered)
