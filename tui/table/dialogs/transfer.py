"""Passing a LAN table to another host: the offer, the answer, and what an SSH guest is told."""

from collections.abc import Callable
from functools import partial
from typing import cast

from engine.table.commands import AnswerOffer, Command, OfferTable
from engine.table.updates import TableInfo, Transfer, TransferStage, Update
from tui.dialogs.choice import Choice, nothing
from tui.dialogs.text_dialog import show_message
from tui.text import transfer as words
from tui.widgets.base_app import BaseApp
from tui.widgets.menu import Row
from tui.widgets.page import Page


class TransferDialogs:
    def __init__(self, app: BaseApp, send: Callable[[Command], None]) -> None:
        self._app = app
        self._send = send
        self._question: Choice | None = None
        self._then: Callable[[], object] | None = None  # for the host who made an offer, once it is taken
        self._last: Transfer | None = None

    def follow(self, update: Update) -> None:
        table, transfer = update.table, update.table.transfer
        if not _is_offered(update):
            if self._question:
                self._question.close()
            self._question = None
        elif self._question is None and (table.paused or not (update.view and update.view.may)):
            self._ask(table, unasked=True)  # never in mid-turn
        if transfer and transfer != self._last:
            self._on_change(update, transfer)
        self._last = transfer

    def menu_rows(self, update: Update) -> list[Row]:
        table, transfer = update.table, update.table.transfer
        if _is_offered(update):
            return [Row(f"Answer {table.host}", partial(self._ask, table))]
        if table.host != update.name:
            return []
        if transfer and transfer.stage is TransferStage.OFFERED:
            return [Row(f"Stop asking {transfer.name}", partial(self._send, OfferTable(None)))]
        return [Row(words.PASS_ON, partial(self.choose_host, table, nothing))]

    def choose_host(self, table: TableInfo, then: Callable[[], object]) -> None:
        def offer(name: str) -> None:
            self._then = then
            self._send(OfferTable(name))

        rows = [Row(seat.name, partial(offer, seat.name)) for seat in table.seats if seat.can_host]
        Choice(words.PASS_ON, [*rows, Row("Go back", nothing)], words.WHO if rows else words.NOBODY).open()

    def _ask(self, table: TableInfo, unasked: bool = False) -> None:
        rows = [
            Row("No", partial(self._send, AnswerOffer(False))),
            Row("Host it", partial(self._send, AnswerOffer(True))),
        ]
        self._question = Choice("Will you host?", rows, words.offer_text(table)).open(unasked)

    def _on_change(self, update: Update, transfer: Transfer) -> None:
        if transfer.stage is TransferStage.MOVED and self._app.context.remote:
            self._app.farewell = words.new_command(update)
            self._app.exit()
        elif self._then and transfer.stage not in (
            TransferStage.OFFERED,
            TransferStage.SENDING,
            TransferStage.MOVED,
        ):
            then, self._then = self._then, None
            if transfer.stage is TransferStage.ARRIVED:
                for page in self._app.pages[:-1]:  # which the player is about to see
                    cast(Page, page).notice = f"{words.stage_text(transfer)}."
                then()
            else:
                show_message(words.PASS_ON, words.stayed_text(transfer), unasked=True)


def _is_offered(update: Update) -> bool:
    return update.table.transfer == Transfer(update.name, TransferStage.OFFERED)
