"""A player's profile at a club: their name, their keys, and deleting it."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from net.client.club import ClubClient
from net.club_protocol import LinkedKey
from net.failures import Failure
from tui.dialogs.choice import Choice, nothing
from tui.dialogs.question import ask_name
from tui.dialogs.text_dialog import TextDialog
from tui.join.attempt import Attempts, ask_for_code
from tui.join.club import text as words
from tui.profile.club import ClubProfile
from tui.text.lines import Inked, Line
from tui.text.network import WHAT_NAME, failure_text
from tui.widgets.base_app import BaseApp
from tui.widgets.menu import Row

_LINK = "Link another key"
_UNLINK = "Unlink a key"


class OwnProfile:
    def __init__(
        self,
        app: BaseApp,
        club: ClubClient,
        attempts: Attempts,
        changed: Callable[[Line], None],
        documents: dict[str, str],
    ) -> None:
        """`changed` is given what to tell the player."""
        self._app = app
        self._club = club
        self._attempts = attempts
        self._changed = changed
        self._usual_settings = app.context.settings
        self._home = app.context.profile  # None for an SSH guest
        self._use(documents)

    async def close(self) -> None:
        self._app.context.profile = self._home
        await self._stored.flush()

    def open(self) -> None:
        you = self._club.you
        rows = [Row("Change my name", self.ask_name)]
        if you.member:
            rows += [
                Row(_LINK, partial(self._attempts.ask, _LINK, self._show_link_code)),
                Row("I have a link code", partial(self._ask_link_code, words.LINK_QUESTION)),
                *[Row(_UNLINK, partial(self._attempts.ask, _UNLINK, self._choose_key))] * (you.keys > 1),
                Row("Delete my profile", self._confirm_deleting),
            ]
        Choice(you.name, rows, words.profile(you)).open()

    def ask_name(self, text: Line = WHAT_NAME) -> None:
        async def rename(name: str) -> None:
            if refusal := await self._stored.rename(name):
                self.ask_name([Inked(refusal, "bad")])
            else:
                if not self._home:
                    self._app.use_settings(replace(self._app.context.settings, name=self._club.you.name))
                self._changed("")

        ask_name(
            "Your name", text, lambda name: self._attempts.start(partial(rename, name)), self._club.you.name
        )

    def _use(self, documents: dict[str, str]) -> None:
        """From now on a member's History is the club's, and so are an SSH guest's settings."""
        self._stored = ClubProfile(self._club, documents, self._home)
        self._app.context.profile = self._stored if self._club.you.member else self._home or self._stored
        if not self._home:
            self._app.use_settings(self._stored.settings_over(self._usual_settings))

    async def _show_link_code(self) -> None:
        TextDialog({_LINK: words.link_code(await self._club.link_code())}, width=52).open()

    def _ask_link_code(self, text: Line) -> None:
        async def link(code: str) -> None:
            try:
                await self._stored.flush()  # or a late change of settings would replace the other key's
                welcome = await self._club.link(code)
            except Failure as failure:
                self._ask_link_code([Inked(failure_text(failure), "bad")])
            else:
                self._use(welcome.documents)
                self._changed(words.linked(self._club.you))

        ask_for_code("Link code", text, lambda typed: self._attempts.start(partial(link, typed)))

    async def _choose_key(self) -> None:
        async def unlink(key: LinkedKey) -> None:
            await self._club.unlink(key.fingerprint)
            self._changed(words.UNLINKED)

        rows = [
            Row(
                words.key_name(key),
                partial(self._attempts.ask, _UNLINK, partial(unlink, key)),
                words.last_used(key),
            )
            for key in await self._club.other_keys()
        ]
        Choice(_UNLINK, [Row("Keep them all", nothing), *rows], words.UNLINK_QUESTION).open()

    def _confirm_deleting(self) -> None:
        async def delete() -> None:
            await self._club.delete_profile()
            self._use({})
            self._changed(words.DELETED)

        rows = [Row("Keep it", nothing), Row("Delete it", partial(self._attempts.ask, "Not deleted", delete))]
        Choice("Delete your profile?", rows, words.DELETE_QUESTION).open()
