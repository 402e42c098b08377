"""A player's turn: choosing cards, completing a move, and sending it once."""

from functools import partial
from os import urandom
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from engine.game import legal
from engine.game.cards import Card
from engine.game.events import Called, Caught, Dealt, Picked, Played
from engine.game.moves import DECLINES, Action, Call, Catch, Challenge, Move, Pass, Pick, Play
from engine.game.phases import RoundOver
from engine.game.view import View
from engine.table import commands
from engine.table.denials import Denial, Refusal
from engine.table.updates import TableEvent, Update
from tui.table.hand_selection import HandSelection
from tui.table.session import TableSession
from tui.table.turn_questions import TurnQuestions
from tui.table.uno_calls import uno_calls
from tui.table.widgets.scene import Scene
from tui.text.lines import Inked, Line, dim
from tui.text.previews import preview


class TurnPage(Protocol):
    """What a turn needs of the page, which shows each change to these."""

    session: TableSession
    latest: Update
    scene: Scene
    selection: HandSelection
    calling_ahead: bool
    notice: Line

    def advice(self) -> Line: ...

    def send(self, move: Move) -> None: ...

    def refused(self, refusal: Refusal) -> None: ...


class _Asked(NamedTuple):
    """What an update asks of the player."""

    decision: str
    seat: int | None
    may: tuple[Action, ...]


class Turn:
    def __init__(self, page: TurnPage) -> None:
        self.questions = TurnQuestions(self.make)
        self._page = page
        self._asked: _Asked | None = None
        self._answered: str | None = None  # the decision that a move is on its way for

    @property
    def _can_send(self) -> bool:
        """Keys that are pressed while this is false are dropped, never kept."""
        latest = self._page.latest
        return self._answered != latest.decision and not (
            self._page.session.reconnecting or latest.table.paused
        )

    @property
    def _must_move(self) -> bool:
        return bool(self._page.scene.view.may) and self._can_send

    def close_answered_picker(self) -> None:
        """It stays until the table replies, so that what it covers is drawn once, as the move leaves it."""
        if self._answered:
            self.questions.close()

    def follow(self, was: View) -> None:
        """Call when the page has a new update. `was` is the view that it had before."""
        page, update, view = self._page, self._page.latest, self._page.scene.view
        asked, self._asked = self._asked, _Asked(update.decision, view.seat, view.may)
        anew, same_hand = asked != self._asked or update.fresh, view.seat == was.seat
        app, happened = page.session.app, () if update.fresh else update.events
        selection = page.selection if same_hand else HandSelection(view)
        page.selection = selection.following(view, app.context.settings.hand_order, anew)
        if not same_hand or any(_uses_early_call(event, update.seat) for event in happened):
            page.calling_ahead = False
        if anew or any(isinstance(event, Called | Caught) for event in happened):
            page.notice = ""
        # A catch can change the cards that a picker shows.
        if anew or (self.questions.asking and (view.hand, view.their_hand) != (was.hand, was.their_hand)):
            self.start_over()
        if view.may and not (asked and asked.may) and update.table.invite and app.context.settings.bell:
            app.bell()

    def start_over(self) -> None:
        self._answered = None
        self.questions.start_over(self._page.scene)

    def confirm(self) -> None:
        page, view, selection = self._page, self._page.scene.view, self._page.selection
        if not self._must_move or self.questions.ask_open_question(page.scene):
            return
        if selection.cursor is None or view.may == (Action.PASS,):
            self.decline()
            if selection.decline is None:
                page.selection = selection.rested()
        elif legal.needs_card(view, selection.cards):
            # It needs a card to aim, so Enter sets it aside and goes to one.
            page.selection = selection.aiming()
        elif selection.cards[0] not in view.leads:
            # Say why not, and go to what can be done, so that Enter alone always gets on.
            page.notice, page.selection = page.advice(), selection.rested()
        else:
            self._play(selection.cards)

    def choose_number(self, number: int) -> None:
        """Plays it if only one card of that number fits."""
        page, selection = self._page, self._page.selection
        held = [slot for slot in selection.slots if slot.card.number == number and not slot.copy]
        fitting = [slot for slot in held if slot.card in selection.playable]
        if self._must_move:
            page.selection = selection.at_next(fitting or held)
            if len(fitting) == 1:
                self._play(page.selection.cards)

    def add_or_jump_in(self) -> None:
        page, view, selection = self._page, self._page.scene.view, self._page.selection
        if view.leads and not view.may:
            self._play(view.leads[:1])
        elif Action.PLAY in view.may and selection.cursor:
            more = selection.with_one_more()
            if more and more.is_allowed:
                page.selection = more
            elif more and selection.cursor not in selection.chosen:
                page.notice = preview(view, [slot.card for slot in more.chosen], page.scene.people)
            else:
                page.selection = selection.without_cursor_card()

    def decline(self) -> None:
        """Draws, takes a stack, or keeps the drawn card."""
        view = self._page.scene.view
        if action := self._page.selection.decline:
            self.make(DECLINES[action])
        elif Action.PLAY in view.may:
            self.make(DECLINES[Action.PASS if view.drawn else Action.DRAW])  # to be told why not

    def challenge(self) -> None:
        if (caught := uno_calls(self._page.latest).caught_by_others) is not None:
            self._catch(caught)
        elif self._page.scene.view.may:
            self.make(Challenge())

    def call_or_catch(self) -> None:
        page, view, calls = self._page, self._page.scene.view, uno_calls(self._page.latest)
        if calls.caller is not None:
            page.send(Call())
        elif calls.caught is not None:
            self._catch(calls.caught)
        elif view.seat is None or view.seat in view.out or isinstance(view.phase, RoundOver):
            return
        elif view.rules.catch_penalty:
            page.calling_ahead = True
        else:
            page.notice = [dim("Nobody need call UNO at this table.")]

    def set_up_tip(self) -> None:
        from tui.text.tips import tip_line

        page, scene, app = self._page, self._page.scene, self._page.session.app
        if not page.latest.table.tips:
            page.notice = [dim("Tips are off at this table.")]
        elif self._must_move:
            page.session.send(commands.TookTip(), lambda older_host: None)
            tip = page.session.earlier_views.tip(scene.view, page.session.game_log.round)
            laying = self.questions.laying
            move = self.questions.suggested = tip.move
            app.close_dialogs()
            if not self.questions.ask_open_question(scene):
                page.selection = page.selection.set_up_for(move)
                if isinstance(move, Play) and move.cards == laying:
                    self._play(move.cards)  # the same question again, now starting on the tip
            key = app.keymap.label("challenge") if isinstance(move, Challenge) else ""
            page.notice = tip_line(tip, scene.people, key)

    def make(self, move: Move) -> None:
        """Has the page send it, at most once for each decision."""
        page = self._page
        if not self._can_send:
            self.questions.close()
        elif reason := legal.refusal(page.scene.view, move):
            self.questions.close()
            page.refused(reason)
        else:
            self._answered = page.latest.decision
            page.send(
                replace(move, uno=True) if isinstance(move, Play | Pick) and page.calling_ahead else move
            )

    def send(self, move: Move) -> None:
        decision = self._page.latest.decision
        self._page.session.send(
            commands.MakeMove(move, decision, urandom(6).hex()), partial(self._not_made, move, decision)
        )

    def _catch(self, seat: int) -> None:
        self._page.notice = [Inked(f"Catching {self._page.scene.seats[seat].name}…", "accent")]
        self._page.send(Catch(seat))

    def _play(self, cards: tuple[Card, ...]) -> None:
        scene = self._page.scene
        if Action.PICK in scene.view.may:
            self.make(Pick(cards[0]))
        elif reason := legal.why_not(scene.view, cards):
            self._page.refused(reason)
        else:
            self.questions.complete(scene, Play(cards))

    def _not_made(self, move: Move, decision: str, refusal: Refusal) -> None:
        if self._answered == decision and not isinstance(move, Call | Catch):
            self.close_answered_picker()
            self._answered = None
        # A late pass only means that the table has passed for the player already.
        if not (isinstance(move, Pass) and refusal is Denial.LATE):
            self._page.refused(refusal)


def _uses_early_call(event: TableEvent, seat: int | None) -> bool:
    return isinstance(event, Dealt | Picked) or (isinstance(event, Played) and event.seat == seat)
