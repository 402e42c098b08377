"""The messages by which one screen reaches another. The application routes them."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from textual.message import Message

if TYPE_CHECKING:
    from engine.history.replay import SeekableReplay
    from tui.table.session import PageMaker, TableSession

PageName = Literal["daily", "learn", "history", "settings", "host", "join"]


@dataclass
class OpenPage(Message):
    name: PageName


@dataclass
class OpenReplay(Message):
    replay: "SeekableReplay"


@dataclass
class OpenReview(Message):
    record: bytes
    seat: int | None = None  # in place of the one that the record calls its owner's


@dataclass
class SitDown(Message):
    """Show a table's lobby or its game, whichever it is at."""

    session: "TableSession"
    table_page: "PageMaker | None" = None  # in place of the usual one
    remote: bool = False  # its first update may be slow, so keys must not wait for it
