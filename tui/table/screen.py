"""The table: shows each update, and turns keys into moves."""

from functools import partial
from os import urandom

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region
from textual.reactive import var

from engine.game import legal
from engine.game.cards import Card
from engine.game.events import Called, Caught, Dealt, Picked, Played
from engine.game.moves import DECLINES, Action, Call, Catch, Challenge, Move, Pass, Pick, Play
from engine.game.phases import RoundOver
from engine.game.rules import Rules
from engine.table import commands
from engine.table.denials import Denial, Refusal
from engine.table.updates import Update
from tui.table import menu
from tui.table.countdown import Countdown
from tui.table.hand_selection import HandSelection
from tui.table.hints import table_hints, uno_hint
from tui.table.prompt import advice, heading, prompt, timed_out
from tui.table.session import TableSession, Updated
from tui.table.table_dialogs import TableDialogs
from tui.table.turn import TurnQuestions
from tui.table.widgets.board import Board
from tui.table.widgets.hand import Hand, HandState
from tui.table.widgets.piles import Piles
from tui.table.widgets.scene import Scene
from tui.text.lines import Inked, Line, dim
from tui.text.previews import preview
from tui.widgets.bars import Hint
from tui.widgets.bindings import bind
from tui.widgets.menu import Row
from tui.widgets.page import Page

_MOVES = "confirm", "digit", "draw", "challenge", "add"


class TablePage(Page):
    BINDINGS = [
        *bind("confirm", "add", "draw", "uno", "challenge", "about", "tip", "scores", "chat"),
        *bind(next="to_playable(1)", previous="to_playable(-1)"),
        *(Binding(digit, f"number({digit})", id="digit") for digit in "0123456789"),
    ]

    scene: var[Scene] = var[Scene](None, init=False)  # type: ignore[arg-type]
    selection: var[HandSelection] = var[HandSelection](None, init=False)  # type: ignore[arg-type]
    calling_ahead = var(False, init=False)

    def __init__(self, session: TableSession) -> None:
        super().__init__()
        self.session, self.latest = session, session.update
        view = self.latest.view
        assert view is not None
        self.set_reactive(TablePage.scene, Scene(view, self.latest.table.seats))
        self.set_reactive(TablePage.selection, HandSelection(view))
        self.board = Board()
        self.board.show(self.scene, session.game_log.story)
        self.questions = TurnQuestions(self.make)
        onward = "back to the lobby" if self.latest.table.invite else "play again"
        self.dialogs = TableDialogs(session, onward, session.finish_match)
        self._countdown = Countdown(self.app.context.clock, self._show_seconds)
        self._asked: tuple[object, ...] = ()
        self._answered: str | None = None  # the decision that a move is on its way for

    @property
    def rules(self) -> Rules:
        return self.scene.view.rules

    @property
    def can_move(self) -> bool:
        """Whether a move would be sent now. Keys pressed when it would not are dropped, never kept."""
        return self._answered != self.latest.decision and not self.session.reconnecting

    def compose_body(self) -> ComposeResult:
        yield self.board

    def dialog_area(self) -> Region:
        return self.board.above_prompt

    def help_actions(self) -> set[str | None]:
        return super().help_actions() | {"red", "yellow", "green", "blue"}

    def menu_rows(self) -> tuple[Line, list[Row]]:
        return menu.table_rows(self.session)

    def leaving_rows(self) -> list[Row]:
        return menu.leaving_rows(self.session)

    def ignores_repeats(self, action: str | None) -> bool:
        return action in ("confirm", "digit", "draw") and not self.selection.chosen

    # What is shown.

    def on_mount(self) -> None:
        self.show_update(self.latest)

    def on_unmount(self) -> None:
        self._countdown.start(None)

    def on_updated(self, message: Updated) -> None:
        if message.again:
            self._show_seconds(self._countdown.start(None))
            self.mutate_reactive(TablePage.scene)
        else:
            self.show_update(message.update)

    def show_update(self, update: Update) -> None:
        view, was, settings = update.view, self.scene.view, self.app.context.settings
        assert view is not None
        asked, self._asked, self.latest = self._asked, (update.decision, view.seat, view.may), update
        anew, same_hand = asked != self._asked or update.fresh, view.seat == was.seat
        self.set_reactive(
            TablePage.scene, Scene(view, update.table.seats, self._countdown.start(update.seconds_left))
        )
        selection = self.selection if same_hand else HandSelection(view)
        self.set_reactive(TablePage.selection, selection.following(view, settings.hand_order, anew))
        self.calling_ahead = self.calling_ahead and same_hand
        for event in () if update.fresh else update.events:
            if isinstance(event, Dealt | Picked) or (isinstance(event, Played) and event.seat == update.seat):
                self.calling_ahead = False
            if isinstance(event, Played) and settings.animation and not self.app.context.remote:
                self.board.piles.slide_in(from_below=event.seat == update.seat)
            elif isinstance(event, Called | Caught):
                self.notice = ""
        self.mutate_reactive(TablePage.scene)
        if anew:
            self.notice = ""
        # A catch can change the cards that a picker shows.
        if anew or (self.questions.asking and (view.hand, view.their_hand) != (was.hand, was.their_hand)):
            self.start_over()
        if view.may and not (asked and asked[-1]) and update.table.invite and settings.bell:
            self.app.bell()
        self.dialogs.follow(update, self.scene)

    def watch_scene(self, scene: Scene) -> None:
        self.board.show(scene, self.session.game_log.story)
        self.title_bar.heading, self.title_bar.hints = self.heading(), self.session.title_hints
        self.board.prompt.line = self.prompt()
        exposed = scene.view.exposed and scene.view.seat is not None
        self.urgent_hints = [uno_hint(self.latest, False)] if exposed else []
        self.watch_selection()

    def watch_selection(self) -> None:
        self.board.hand.state = HandState(()) if self.latest.seat is None else self.selection.hand_state
        self.board.advice.line = self.notice or self.advice()
        self.key_bar.hints = self.hints()

    watch_calling_ahead = watch_selection

    def watch_notice(self, notice: Line) -> None:
        self.watch_selection()
        if notice and self.dialogs.result:
            self.dialogs.result.sheet.said = notice

    def heading(self) -> Line:
        return [*self.session.troubles, *heading(self.latest, self.scene)]

    def prompt(self) -> Line:
        return prompt(self.latest, self.scene, self.session.reconnecting)

    def advice(self) -> Line:
        return advice(self.latest, self.scene, self.selection, self.app.keymap)

    def hints(self) -> list[Hint]:
        if self.session.reconnecting:
            return [Hint("menu", "menu")]
        return table_hints(self.latest, self.selection, self.calling_ahead)

    def _show_seconds(self, seconds: int | None) -> None:
        self.scene = self.scene._replace(seconds_left=seconds)
        self.dialogs.show_result(self.scene)

    # Keys and clicks.

    def on_key(self, event: events.Key) -> None:
        if timed_out(self.scene):
            self.session.send(commands.Return())
            if self.app.keymap.action(event.key) in _MOVES:
                event.stop()  # it was pressed to come back, without a look at the cards

    def on_hand_pointed(self, message: Hand.Pointed) -> None:
        if message.clicked and message.place == self.selection.cursor:
            self.action_confirm()
        else:
            self.selection = self.selection.at(message.place)

    def on_piles_clicked(self, message: Piles.Clicked) -> None:
        if self.selection.decline in (Action.DRAW, Action.ACCEPT):
            self.action_draw()

    def action_to_playable(self, step: int) -> None:
        self.selection = self.selection.at_next_playable(step)

    def action_confirm(self) -> None:
        view, selection = self.scene.view, self.selection
        if isinstance(view.phase, RoundOver):
            self.dialogs.show_result(self.scene, again=True)
        elif self.latest.hand_over is not None and view.seat is None:
            self.dialogs.show_hand_over(self.latest, self.scene, again=True)
        elif self.latest.hand_over is not None:
            self.dialogs.hand_over(None)
        elif not view.may or not self.can_move or self.questions.ask_open_question(self.scene):
            return
        elif selection.cursor is None or view.may == (Action.PASS,):
            self.action_draw()
            if selection.decline is None:
                self.selection = selection.rested()
        elif legal.needs_card(view, selection.cards):
            # It needs a card to aim, so Enter sets it aside and goes to one.
            self.selection = (selection.without_chosen().with_one_more() or selection).at_next_playable(1)
        elif selection.cards[0] not in view.leads:
            # Say why not, and go to what can be done, so that Enter alone always gets on.
            self.notice, self.selection = self.advice(), selection.rested()
        else:
            self._play(selection.cards)

    def action_number(self, number: int) -> None:
        selection = self.selection
        held = [slot for slot in selection.slots if slot.card.number == number and not slot.copy]
        fitting = [slot for slot in held if slot.card in selection.playable]
        if self.scene.view.may and self.can_move:
            self.selection = selection.at_next(fitting or held)
            if len(fitting) == 1:
                self._play(self.selection.cards)

    def action_add(self) -> None:
        view, selection = self.scene.view, self.selection
        if view.leads and not view.may:
            self._play(view.leads[:1])
        elif Action.PLAY in view.may and selection.cursor:
            more = selection.with_one_more()
            if more and more.is_allowed:
                self.selection = more
            elif more and selection.cursor not in selection.chosen:
                self.notice = preview(view, [slot.card for slot in more.chosen], self.scene.people)
            else:
                self.selection = selection.without_cursor_card()

    def action_draw(self) -> None:
        view = self.scene.view
        if action := self.selection.decline:
            self.make(DECLINES[action])
        elif Action.PLAY in view.may:
            self.make(DECLINES[Action.PASS if view.drawn else Action.DRAW])  # to be told why not

    def action_challenge(self) -> None:
        if self.scene.view.may:
            self.make(Challenge())

    def action_uno(self) -> None:
        view = self.scene.view
        if view.seat is None or isinstance(view.phase, RoundOver):
            return
        if view.seat in view.exposed:
            self.send(Call())
        elif view.exposed:
            self.notice = [Inked(f"Catching {self.scene.seats[view.exposed[0]].name}…", "accent")]
            self.send(Catch(view.exposed[0]))
        else:
            self.calling_ahead = True

    def action_tip(self) -> None:
        from engine.bots.tips import Tipster
        from tui.text.tips import reason

        scene = self.scene
        if not self.latest.table.tips:
            self.notice = [dim("Tips are off at this table.")]
        elif scene.view.may and self.can_move:
            tipster = Tipster()
            tipster.observe(self.session.game_log.round)
            tip, laying = tipster.tip(scene.view), self.questions.laying
            move = self.questions.suggested = tip.move
            self.app.close_dialogs()
            if not self.questions.ask_open_question(scene):
                self.selection = self.selection.set_up_for(move)
                if isinstance(move, Play) and move.cards == laying:
                    self._play(move.cards)  # the same question again, now starting on the tip
            key = f" ({self.app.keymap.label('challenge')})" if isinstance(move, Challenge) else ""
            self.notice = [Inked(f"Tip{key}: ", "good"), reason(tip, scene.people.names)]

    def action_about(self) -> None:
        from tui.dialogs.help import AboutCard

        cursor = self.selection.cursor
        AboutCard(cursor.card if cursor else self.scene.view.top, self.rules).open_alone()

    def action_scores(self) -> None:
        from tui.table.scores import Scores

        Scores(self.scene, list(self.session.game_log.lines)).open_alone()

    def action_chat(self) -> None:
        if self.latest.name:  # at a shared keyboard, there is nobody between two people's turns
            self.session.chat.open()

    def action_back(self) -> None:
        self.selection = self.selection.without_chosen()

    def action_quit(self) -> None:
        self.session.ask_to_leave(quit=True)

    # Moves.

    def start_over(self) -> None:
        self._answered = None
        self.questions.start_over(self.scene)

    def make(self, move: Move) -> None:
        """Sends it, at most once for each decision."""
        if not self.can_move:
            return
        if reason := legal.refusal(self.scene.view, move):
            self.refused(reason)
            return
        self._answered = self.latest.decision
        self.send(replace(move, uno=True) if isinstance(move, Play | Pick) and self.calling_ahead else move)

    def send(self, move: Move) -> None:
        decision = self.latest.decision
        self.session.send(
            commands.MakeMove(move, decision, urandom(6).hex()), partial(self._not_made, move, decision)
        )

    def refused(self, refusal: Refusal) -> None:
        self.session.show_refusal(refusal)

    def _play(self, cards: tuple[Card, ...]) -> None:
        if Action.PICK in self.scene.view.may:
            self.make(Pick(cards[0]))
        elif reason := legal.why_not(self.scene.view, cards):
            self.refused(reason)
        else:
            self.questions.complete(self.scene, Play(cards))

    def _not_made(self, move: Move, decision: str, refusal: Refusal) -> None:
        if self._answered == decision and not isinstance(move, Call | Catch):
            self._answered = None
        # A late pass only means that the table has passed for the player already.
        if not (isinstance(move, Pass) and refusal is Denial.LATE):
            self.refused(refusal)
