"""From keys to a move: the questions that a play raises, and sending it once."""

from collections.abc import Callable
from functools import partial
from os import urandom
from typing import TYPE_CHECKING

from msgspec.structs import replace

from engine.game import legal
from engine.game.cards import Card
from engine.game.moves import (
    DECLINES,
    Action,
    Call,
    Catch,
    Move,
    NameColor,
    Pass,
    Pick,
    Play,
    Trade,
)
from engine.game.phases import AwaitingTrade
from engine.table.commands import MakeMove
from engine.table.denials import Denial, Refusal
from tui.dialogs.dialog import Dialog
from tui.table.color_picker import ColorDialog
from tui.table.hand_dialogs import TradeDialog
from tui.table.target_picker import target_dialog
from tui.text.lines import Inked
from tui.text.previews import goes_out

if TYPE_CHECKING:
    from tui.table.display import TableDisplay


class Turn:
    def __init__(self, page: "TableDisplay") -> None:
        self._page = page
        self.calling_ahead = False
        self.suggested: Move | None = None  # by a tip: dialogs start on its choices
        self._answered: str | None = None  # the decision that a move is on its way for
        self._question: Dialog | None = None
        self._laying: tuple[Card, ...] = ()

    @property
    def open(self) -> bool:
        """Whether a move would be sent now. Keys pressed when it is not are dropped, never kept."""
        page = self._page
        return self._answered != page.latest.decision and not page.session.reconnecting

    @property
    def asking(self) -> tuple[Card, ...]:
        """The cards whose color or target is being asked for."""
        return self._laying if self._question in self._page.dialogs else ()

    def start_over(self) -> None:
        """Another decision is asked for, or the same one after a lost connection."""
        self._answered = self.suggested = None
        if self._question:
            self._page.close_dialog(self._question)
        self.ask_open_question(unasked=True)

    def ask_again(self) -> None:
        if self._question in self._page.dialogs:
            self.suggested = None
            self.ask_open_question(unasked=True)

    def ask_open_question(self, unasked: bool = False) -> bool:
        """Open the dialog for a decision that is not made in the hand; say whether there is one."""
        page, tip = self._page, self.suggested
        view = page.scene.view
        if Action.COLOR in view.may:
            start = tip.color if isinstance(tip, NameColor) else None
            self._ask(
                ColorDialog(view.colors, view.hand, lambda color: self.make(NameColor(color)), start), unasked
            )
        elif Action.TRADE in view.may and isinstance(view.phase, AwaitingTrade):
            trade = tip if isinstance(tip, Trade) else None
            self._ask(TradeDialog(page.scene, view.phase.target, self.make, trade), unasked)
        else:
            return False
        return True

    def play(self, cards: tuple[Card, ...]) -> None:
        view = self._page.scene.view
        if Action.PICK in view.may:
            self.make(Pick(cards[0]))
        elif reason := legal.why_not(view, cards):
            self._page.refused(reason)
        else:
            self._complete(Play(cards))

    def decline(self, action: Action) -> None:
        self.make(DECLINES[action])

    def uno(self) -> None:
        view = self._page.scene.view
        if view.seat in view.exposed:
            self._send(Call(), self._page.refused)
        elif view.exposed:
            self._page.notice = [Inked(f"Catching {self._page.scene.seats[view.exposed[0]].name}…", "accent")]
            self._send(Catch(view.exposed[0]), self._page.refused)
        else:
            self.calling_ahead = True

    def make(self, move: Move) -> None:
        page = self._page
        if not self.open:
            return
        if reason := legal.refusal(page.scene.view, move):
            page.refused(reason)
            return
        if isinstance(move, Play | Pick) and self.calling_ahead:
            move = replace(move, uno=True)
        self._answered = page.latest.decision
        self._send(move, partial(self._refused, move, self._answered))

    def _complete(self, play: Play) -> None:
        """Ask for whatever the play still lacks, then make it."""
        scene, self._laying = self._page.scene, play.cards
        tip = (
            self.suggested
            if isinstance(self.suggested, Play) and self.suggested.cards == play.cards
            else play
        )
        seats = legal.targets(scene.view, play.cards)
        if play.target is None and (len(seats) == 1 or (seats and goes_out(scene.view, play.cards))):
            self._complete(replace(play, target=seats[0]))
        elif play.target is None and seats:
            self._ask(
                target_dialog(
                    scene, play.cards, lambda seat: self._complete(replace(play, target=seat)), tip.target
                )
            )
        elif play.color is None and legal.needs_color(play.cards):
            rest = list(scene.view.hand)
            for card in play.cards:
                rest.remove(card)
            self._ask(
                ColorDialog(
                    legal.colors(scene.view, play.cards),
                    rest,
                    lambda color: self._complete(replace(play, color=color)),
                    tip.color,
                )
            )
        else:
            self.make(play)

    def _ask(self, question: Dialog, unasked: bool = False) -> None:
        if self._question:
            self._page.close_dialog(self._question)
        self._question = question
        self._page.open_dialog(question, unasked)

    def _send(self, move: Move, refused: Callable[[Refusal], None]) -> None:
        self._page.send(MakeMove(move, self._page.latest.decision, urandom(6).hex()), refused)

    def _refused(self, move: Move, decision: str, refusal: Refusal) -> None:
        if self._answered == decision:
            self._answered = None
        # A late pass only means that the table has passed for the player already.
        if not (isinstance(move, Pass) and refusal is Denial.LATE):
            self._page.refused(refusal)
