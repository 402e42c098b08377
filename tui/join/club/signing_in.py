"""Arriving at a club as the right person."""

import asyncio
import dataclasses
from contextlib import AsyncExitStack, aclosing
from functools import partial

from textual.app import ComposeResult

from engine.table.player_text import same_name
from net.address import Address
from net.client.club import ClubClient
from net.client.joining import Client
from net.club_protocol import Welcome
from tui.join.club import text as words
from tui.join.club.screen import ClubPage
from tui.join.connecting_page import Wishes
from tui.text.lines import Line, dim, strong
from tui.text.table import ANY_NAME
from tui.widgets.bars import Hint
from tui.widgets.base_app import BaseApp
from tui.widgets.menu import Row
from tui.widgets.menu_page import MenuPage
from tui.widgets.text import Caption


async def sign_in(app: BaseApp, client: Client, club_id: str, wishes: Wishes, where: str) -> None:
    """Opens the club's page. Raises `Failure`."""
    if earlier := client.tokens.clubs.earlier_address(club_id, client.address):
        app.open(question := _SameClubPage(earlier))
        if (same := await question.answer) is None:
            return
        if same:
            client.tokens.clubs.same_server(client.address, earlier)
    if client.name == ANY_NAME:  # an invitation's command, run as it stands
        client = dataclasses.replace(client, name="")
    async with AsyncExitStack() as on_failure:
        club = await on_failure.enter_async_context(aclosing(ClubClient(client)))
        welcome, greeting = await _arrive(club, client.name if wishes.this_name else None)
        app.open(ClubPage(club, welcome, wishes, where, greeting))
        on_failure.pop_all()


async def _arrive(club: ClubClient, name: str | None) -> tuple[Welcome, Line]:
    """With a `name` that is free and not the member's, they come as a visitor: a friend at their keyboard."""
    welcome = await club.arrive()
    member = club.you
    if name and member.member and not welcome.new and not same_name(member.name, name):
        if not (as_visitor := await club.arrive(as_visitor=True)).renamed:
            return as_visitor, [dim(words.under_another_name(member.name, name))]
        welcome = await club.arrive()
    return welcome, words.greeting(club.you, welcome.new)


class _SameClubPage(MenuPage):
    """Any server can claim to be a known club, to get the player's secret. Only the player can tell."""

    def __init__(self, earlier: Address) -> None:
        super().__init__([strong("The same club?")], [Hint("confirm", "choose"), Hint("up down", "move")])
        self.answer: asyncio.Future[bool | None] = asyncio.get_running_loop().create_future()  # None: Esc
        self._question = Caption(words.moved_question(earlier), classes="help claim")
        self.menu.rows = [
            Row("No, come in as a newcomer", partial(self._choose, False), help=words.NOT_THE_SAME_HELP),
            Row("Yes, sign in as I do there", partial(self._choose, True), help=words.THE_SAME_HELP),
        ]

    def compose_body(self) -> ComposeResult:
        yield self._question
        yield from super().compose_body()

    def leave(self) -> None:
        super().leave()
        self.answer.set_result(None)

    def _choose(self, same: bool) -> None:
        self.app.close(self)
        self.answer.set_result(same)
