"""What History can do with a match: replay it, review it, carry it on, or delete it."""

from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, NamedTuple

from engine.history.archive import Archive, ArchivedMatch
from engine.history.replay import SeekableReplay
from engine.records.journal import RECORD_ERRORS
from tui.dialogs.choice import Choice, nothing
from tui.dialogs.text_dialog import show_message
from tui.history import text as words
from tui.local.games import carry_on
from tui.navigation import OpenReplay, OpenReview
from tui.profile.interface import Unavailable
from tui.text.errors import record_error, record_fault
from tui.widgets.menu import Row
from tui.widgets.page import Page


class MatchAction(NamedTuple):
    key: str  # its name among the bindings
    verb: str
    do: Callable[[], object]


class MatchActions:
    def __init__(self, page: Page, archive: Archive, deleted: Callable[[], None] | None) -> None:
        """Without `deleted`, the matches are not the player's own, and are only looked at."""
        self._page = page
        self._archive = archive
        self._deleted = deleted

    def offered(self, entry: ArchivedMatch) -> list[MatchAction]:
        match, own = entry.summary, self._deleted is not None
        actions = [MatchAction("confirm", "replay", partial(self.replay, entry))]
        if match and match.winner is not None:
            actions.append(
                MatchAction("review", "review", partial(self._run, "No review", self._review, entry))
            )
        elif match and own and entry.path and not match.players.network:
            actions.append(
                MatchAction("add", "continue", partial(self._run, "Continue", self._continue, entry))
            )
        return actions + [MatchAction("remove", "delete", partial(self._ask_to_delete, entry))] * own

    def replay(self, entry: ArchivedMatch) -> None:
        self._run("No replay", self._replay, entry)

    def _run(
        self, title: str, act: Callable[[ArchivedMatch], Coroutine[Any, Any, None]], entry: ArchivedMatch
    ) -> None:
        """`title` heads the message if it fails."""

        async def acting() -> None:
            try:
                await act(entry)
            except Unavailable as unavailable:
                show_message(title, str(unavailable))
            except RECORD_ERRORS as error:
                show_message(title, record_error(entry.path, error) if entry.path else record_fault(error))

        self._page.app.hold_keys_for(acting)

    async def _replay(self, entry: ArchivedMatch) -> None:
        if entry.damage:
            raise entry.damage
        self._page.app.post_message(OpenReplay(SeekableReplay(await self._archive.record(entry))))

    async def _review(self, entry: ArchivedMatch) -> None:
        self._page.app.post_message(OpenReview(await self._archive.record(entry)))

    async def _continue(self, entry: ArchivedMatch) -> None:
        assert entry.path is not None
        if carry_on(self._page.app, entry.path):
            self._page.leave()  # what it lists is about to change
        else:
            show_message("Continue", "That match has been finished meanwhile.")

    def _ask_to_delete(self, entry: ArchivedMatch) -> None:
        rows = [
            Row("Keep it", nothing),
            Row("Delete it", partial(self._run, "Not deleted", self._delete, entry)),
        ]
        Choice("Delete this match?", rows, words.deletion_warning(entry)).open()

    async def _delete(self, entry: ArchivedMatch) -> None:
        assert self._deleted is not None
        await self._archive.delete(entry)
        self._deleted()
