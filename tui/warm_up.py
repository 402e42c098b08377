"""Does once, in the process that SSH guests are forked from, what each would otherwise do for itself."""

import asyncio
import pkgutil
from collections.abc import AsyncGenerator
from importlib import import_module
from typing import NoReturn

from engine.bots.evaluation.network import trained
from engine.table.look_alikes import shapes
from net.address import Address
from net.client.club import ClubClient
from net.client.joining import Client
from net.client.token_store import TokenStore
from net.club_protocol import Overview, Welcome
from tui.app import UnoApp
from tui.context import Context
from tui.drawing.palette import Depth
from tui.join.club.screen import ClubPage
from tui.join.connecting_page import Wishes
from tui.local.games import play_next_game
from tui.storage.settings import GUEST_SETTINGS
from tui.terminal.parsed_styles import share_parsed_styles

# A child copies each page of memory on which it uses an object, so what every guest uses is kept together.
_LOADED_FIRST = (
    *("tui.terminal.driver", "tui.join.club.signing_in", "tui.table.screen", "tui.lobby.screen"),
    # The libraries would load these late, in each child.
    *("httpcore", "anyio._backends._asyncio", "encodings.idna", "concurrent.futures.thread"),
    *("textual.layouts.factory", "textual.pilot", "textual.scrollbar"),
)
_PACKAGES = "engine", "tui"
_NOT_FOR_GUESTS = "engine.simulation", "tui.cli", "tui.guest", "tui.lobby.hosting"


def warm_up() -> None:
    """It leaves no thread, event loop or connection behind."""
    for name in _LOADED_FIRST:
        import_module(name)
    _draw_first_pages()
    for package in map(import_module, _PACKAGES):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if not module.name.startswith(_NOT_FOR_GUESTS):
                import_module(module.name)
    trained()  # for tips and reviews
    shapes("é")  # for any name that is not ASCII; its table takes 2 MiB


class _UnconnectedClub(ClubClient):
    async def news(self) -> AsyncGenerator[NoReturn, None]:
        yield await asyncio.Future[NoReturn]()


def _draw_first_pages() -> None:
    """With no terminal. Their style sheets are then parsed, and Python has specialized their code."""

    async def open_pages(app: UnoApp) -> None:
        club = _UnconnectedClub(Client(Address("127.0.0.1", 0), GUEST_SETTINGS.name, TokenStore(None)))
        app.open(ClubPage(club, Welcome("", Overview(club.you, (), ())), Wishes(), "", ""))
        await app.drawn.wait()
        app.drawn.clear()
        play_next_game(app, deal=True)
        await app.drawn.wait()
        app.exit()

    share_parsed_styles()
    app = UnoApp(Context(GUEST_SETTINGS, depth=Depth.FULL, seed=0, remote=True), open_pages)
    asyncio.run(app.run_async(headless=True))
    if app.failure:
        raise app.failure
