"""What the lobby and the table share: commands, chat, notices, and the ways out."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from textual.geometry import Region

from engine.table import commands
from engine.table.commands import Command
from engine.table.denials import Refusal
from engine.table.player_text import CHAT_CHARACTERS
from engine.table.updates import Presence, Update
from tui.dialogs.choice import Choice, nothing
from tui.drawing.canvas import Canvas
from tui.text.lines import Inked, Line, Piece
from tui.text.refusals import refusal_text
from tui.text.table import way_back
from tui.widgets.field import Field
from tui.widgets.menu import Row
from tui.widgets.page import Page

if TYPE_CHECKING:
    from tui.table.session import TableSession

_MOVES = ("confirm", "digit", "draw", "challenge", "add")


class SeatedPage(Page):
    def __init__(self, session: "TableSession") -> None:
        super().__init__()
        self.session = session
        self.notice: Line = ""  # until the next key
        self._requests: dict[str, Choice] = {}

    @property
    def latest(self) -> Update:
        return self.session.update

    @property
    def owns(self) -> bool:
        return self.latest.table.owner == self.latest.name or self.latest.table.invite is None

    def hear(self, update: Update) -> None:
        """Take up the update that `latest` now is."""
        asking = update.table.asking if self.owns else ()
        for name in self._requests.keys() - set(asking):
            self.close_dialog(self._requests.pop(name))
        for name in asking:
            if name not in self._requests and not (update.view and update.view.may):  # never in mid-turn
                self._requests[name] = self.request_dialog(name)
                self.open_dialog(self._requests[name], unasked=True)

    def request_dialog(self, name: str) -> Choice:
        rows = [
            Row(label, partial(self.send, commands.Admit(name, agree)))
            for label, agree in (("Not now", False), ("Let them play", True))
        ]
        bot = next((seat.name for seat in self.latest.table.seats if seat.bot), "a bot")
        return Choice("A seat for a latecomer?", rows, f"{name} asks to take over from {bot}.")

    def send(self, command: Command, refused: Callable[[Refusal], None] | None = None) -> None:
        self.uno.spawn(self._send(command, refused or self.refused))

    def refused(self, refusal: Refusal) -> None:
        self.notice = [Inked(refusal_text(refusal), "bad")]

    def troubles(self) -> list[Piece]:
        """For the front of the heading."""
        if self.session.reconnecting:
            return [Inked(" Reconnecting… ", "bad", True), " "]
        unsaved = self.latest.table.unsaved
        return [Inked(f" Not saved: {unsaved} ", "bad", True), " "] if unsaved else []

    def press(self, key: str, character: str | None) -> None:
        self.notice = ""
        seat, action = self.latest.seat, self.uno.keymap.action(key)
        if seat is not None and self.latest.table.seats[seat].presence is Presence.TIMED_OUT:
            self.send(commands.Return())
            if action in _MOVES and self.session.chat is None and self.dialog is None:
                return  # it was pressed to come back, without a look at the cards
        super().press(key, character)

    def typing_into(self) -> Field | None:
        return self.session.chat or super().typing_into()

    def perform(self, action: str) -> None:
        chat = self.session.chat
        if chat is None:
            super().perform(action)
        elif action in ("confirm", "back"):
            self.session.chat = None
            if action == "confirm" and chat.text.strip():
                self.send(commands.Say(chat.text), partial(self._unsaid, chat))

    def draw_key_bar(self, canvas: Canvas) -> None:
        if self.session.chat is None:
            super().draw_key_bar(canvas)
        else:
            x = canvas.write(1, 0, [Inked("Say: ", "accent")])
            self.session.chat.draw(canvas, Region(x, 0, canvas.width - x - 1, 1))

    def do_chat(self) -> None:
        if not self.latest.name:  # a shared keyboard, between two people
            return
        self.session.chat = Field(limit=CHAT_CHARACTERS, placeholder=" enter sends, esc cancels")

    def do_quit(self) -> None:
        self.session.chat = None
        if isinstance(self.dialog, _Leaving):
            self.session.leave(quit=True)
        else:
            self.ask_to_leave(quit=True)

    def ask_to_leave(self, quit: bool = False) -> None:
        """Asks only when something would be lost, or others would be left."""
        table = self.latest.table
        if self.session.hosting:
            question = "You are the host: leaving closes the table for everyone."
            question += " Host will offer to reopen it." * table.playing
        elif table.invite and table.playing and self.latest.seat is not None:
            question = f"A bot will play your hand. {way_back(self.latest)}"
        elif table.unsaved and not table.invite:
            question = f"This match could not be saved: {table.unsaved}."
        else:
            self.session.leave(quit)
            return
        rows = [Row("Stay", nothing), Row("Quit" if quit else "Leave", partial(self.session.leave, quit))]
        self.open_dialog(_Leaving("Quit?" if quit else "Leave the table?", rows, question))

    async def _send(self, command: Command, refused: Callable[[Refusal], None]) -> None:
        if refusal := await self.session.connection.send(command):
            refused(refusal)
            self.changed()

    def _unsaid(self, chat: Field, refusal: Refusal) -> None:
        self.refused(refusal)
        self.session.chat = self.session.chat or chat


class _Leaving(Choice):
    single = True
