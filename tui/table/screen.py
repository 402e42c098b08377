"""The table's page. It passes each update and each key to the part that it concerns."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region
from textual.reactive import var

from engine.game.moves import Action, Move
from engine.game.phases import RoundOver
from engine.game.rules import Rules
from engine.table import commands
from engine.table.denials import Refusal
from engine.table.updates import Update
from tui.dialogs.dialog import DEAF_SECONDS
from tui.table import menu
from tui.table.countdown import Countdown
from tui.table.dialogs.other_hands import OtherHands, cards_in_sight
from tui.table.game_dialogs import GameDialogs, ReviewOpener
from tui.table.hand_selection import HandSelection
from tui.table.hints import table_hints, urgent_hints
from tui.table.live_board import LiveBoard, scene_of
from tui.table.prompt import advice, heading, may_skip_to_result, prompt, timed_out
from tui.table.session import TableSession, Updated
from tui.table.turn import Turn
from tui.table.widgets.hand import DIRECTIONS, Hand
from tui.table.widgets.piles import Piles
from tui.table.widgets.scene import Scene
from tui.text.lines import Line, dim
from tui.widgets.bars import Hint
from tui.widgets.bindings import bind
from tui.widgets.menu import Row
from tui.widgets.page import Page

_MOVES = "confirm", "digit", "draw", "challenge", "add"


class TablePage(Page):
    ANIMATED = True
    BINDINGS = [
        *bind("confirm", "add", "draw", "uno", "challenge", "about", "tip", "scores", "open_hands", "chat"),
        *bind(speed="hurry"),
        *bind(next="to_playable(1)", previous="to_playable(-1)"),
        *(Binding(digit, f"number({digit})", id="digit") for digit in "0123456789"),
    ]

    scene: var[Scene] = var[Scene](None, init=False)  # type: ignore[arg-type]
    selection: var[HandSelection] = var[HandSelection](None, init=False)  # type: ignore[arg-type]
    calling_ahead = var(False, init=False)

    def __init__(self, session: TableSession, open_review: ReviewOpener | None = None) -> None:
        super().__init__()
        self.session, self.latest = session, session.update
        self.set_reactive(TablePage.scene, scene_of(self.latest))
        self.set_reactive(TablePage.selection, HandSelection(self.scene.view))
        self._live = LiveBoard(self.app.context, self.latest, self.show_update)
        self._first = session.updated()
        self.board, self.moments = self._live.board, self._live.queue
        self.turn = Turn(self)
        onward = "back to the lobby" if self.latest.table.invite else "play again"
        self.dialogs = GameDialogs(session, onward, session.finish_match, open_review)
        self._countdown = Countdown(self.app.context.clock, self._show_seconds)
        self._rules_name = self.latest.table.rules_name
        self._unseen = False  # the last key or click came before the player could see their cards

    @property
    def rules(self) -> Rules:
        return self.scene.view.rules

    def compose_body(self) -> ComposeResult:
        yield self.board

    def dialog_area(self) -> Region:
        return self.board.above_prompt

    def help_actions(self) -> set[str | None]:
        return super().help_actions() | {*self.scene.view.colors}

    def menu_rows(self) -> tuple[Line, list[Row]]:
        return menu.table_rows(self.session)

    def leaving_rows(self) -> list[Row]:
        return menu.leaving_rows(self.session)

    def ignores_repeats(self, action: str | None) -> bool:
        return action in ("confirm", "digit", "draw", "speed") and not self.selection.chosen

    def on_mount(self) -> None:
        self.on_updated(self._first)

    def on_unmount(self) -> None:
        self.moments.stop()
        self._countdown.start(None)

    def on_screen_resume(self) -> None:
        self.dialogs.show_hand_over(self.latest, self.scene)

    def on_resize(self) -> None:
        self.call_after_refresh(self.board.watch_sprites)

    def on_updated(self, message: Updated) -> None:
        self.turn.close_answered_picker()
        if message.reconnecting:
            self._show_seconds(self._countdown.start(None))
            self.mutate_reactive(TablePage.scene)
        else:
            self.dialogs.close_past_result(message.update)
            self.urgent_hints = urgent_hints(message.update)
            self._live.take(message, in_sight=self.app.top in (self, self.dialogs.cover))
            if self.moments.withholding:
                self._show_words()

    def show_update(self, update: Update) -> None:
        was, self.latest = self.scene.view, update
        if update.table.playing:  # afterwards, the table names the rules of its next match
            self._rules_name = update.table.rules_name
        seconds = self._countdown.start(update.seconds_left, update.table.timer)
        # It is shown only once the turn has a selection to go with it.
        self.set_reactive(TablePage.scene, scene_of(update, seconds))
        self.turn.follow(was)
        self.mutate_reactive(TablePage.scene)
        self.dialogs.follow(update, self.scene)

    def watch_scene(self, scene: Scene) -> None:
        self.title_bar.heading, self.title_bar.hints = self.heading(), self.session.title_hints
        self._show_words()
        self._live.show_scene(scene)

    def watch_selection(self, selection: HandSelection) -> None:
        self._show_words()
        self._live.show_selection(selection)

    def _show_words(self) -> None:
        if self.moments.withholding:
            self.board.prompt.line = self.board.advice.line = ""
            self.key_bar.hints = [*self.urgent_hints, Hint("confirm", "skip")]
        else:
            self.board.prompt.line, self.board.advice.line = self.prompt(), self.notice or self.advice()
            self.key_bar.hints = self.hints()

    watch_calling_ahead = _show_words

    def watch_notice(self, notice: Line) -> None:
        self._show_words()
        if notice and self.dialogs.result:
            self.dialogs.result.remark.line = notice

    def heading(self) -> Line:
        return [*self.session.troubles, *heading(self.latest, self.scene, self._rules_name)]

    def prompt(self) -> Line:
        return prompt(self.latest, self.scene, self.session.reconnecting, self.app.keymap)

    def advice(self) -> Line:
        return advice(self.latest, self.scene, self.selection, self.app.keymap)

    def hints(self) -> list[Hint]:
        if self.session.reconnecting:
            return [Hint("menu", "menu")]
        return table_hints(self.latest, self.scene, self.selection, self.calling_ahead)

    def _show_seconds(self, seconds: int | None) -> None:
        self.scene = self.scene._replace(seconds_left=seconds)
        self.dialogs.show_result(self.scene)

    def on_key(self, event: events.Key) -> None:
        self._skip_moments()
        if away := timed_out(self.scene) and not self.latest.table.paused:
            self.session.send(commands.Return())
        action = self.app.keymap.action(event.key)
        if (self._unseen or away) and action in _MOVES:
            event.stop()  # it was pressed to skip, or to come back, without a look at the cards
        elif action in DIRECTIONS and (pointed := self.board.hand.pointed_toward(action)):
            # The hand's own binding would move the cursor only in the frame after the one that skips.
            event.stop()
            self.on_hand_pointed(pointed)

    def on_mouse_down(self) -> None:
        self._skip_moments()
        self.notice = ""

    def _skip_moments(self) -> None:
        self._unseen = self.moments.was_withholding(within=DEAF_SECONDS)
        if self.moments.frame and not self.latest.table.invite:
            self.session.send(commands.SkipMoments(), lambda over: None)
        self.moments.skip()

    def on_hand_pointed(self, message: Hand.Pointed) -> None:
        if message.clicked and message.place == self.selection.cursor and not self._unseen:
            self.action_confirm()
        else:
            self.selection = self.selection.at(message.place)

    def on_piles_clicked(self, message: Piles.Clicked) -> None:
        if self.selection.decline in (Action.DRAW, Action.ACCEPT) and not self._unseen:
            self.action_draw()

    def action_to_playable(self, step: int) -> None:
        self.selection = self.selection.at_next_playable(step)

    def action_confirm(self) -> None:
        view = self.scene.view
        if self.latest.table.paused:
            self.session.send(commands.Configure(paused=False), lambda not_owner: None)
        elif isinstance(view.phase, RoundOver):
            self.dialogs.show_result(self.scene, reopen=True)
        elif self.latest.hand_over is not None and view.seat is None:
            self.dialogs.show_hand_over(self.latest, self.scene, reopen=True)
        elif self.latest.hand_over is not None:
            self.dialogs.hand_over(None)
        elif may_skip_to_result(self.latest):
            self.session.send(commands.SkipToResult(), lambda late: None)
        else:
            self.turn.confirm()

    def action_hurry(self) -> None:
        self.session.send(commands.Hurry(), lambda no_wait: None)

    def action_number(self, number: int) -> None:
        self.turn.choose_number(number)

    def action_add(self) -> None:
        self.turn.add_or_jump_in()

    def action_draw(self) -> None:
        self.turn.decline()

    def action_challenge(self) -> None:
        self.turn.challenge()

    def action_uno(self) -> None:
        self.moments.skip()  # the key may have come through a dialog
        self.turn.call_or_catch()

    def action_tip(self) -> None:
        self.turn.set_up_tip()

    def action_open_hands(self) -> None:
        if cards_in_sight(self.scene):
            OtherHands(self.scene).open_alone()
        else:
            self.notice = [dim("No other hand can be seen.")]

    def action_about(self) -> None:
        from tui.dialogs.help import AboutCard

        cursor = self.selection.cursor
        AboutCard(
            cursor.card if cursor else self.scene.view.top, self.rules, self.scene.view.side
        ).open_alone()

    def action_scores(self) -> None:
        from tui.table.dialogs.scores import Scores

        Scores(self.scene, list(self.session.game_log.lines)).open_alone()

    def action_chat(self) -> None:
        if self.latest.name:  # at a shared keyboard, there is nobody between two people's turns
            self.session.chat.open()

    def action_back(self) -> None:
        self.selection = self.selection.without_chosen()

    def action_quit(self) -> None:
        self.session.ask_to_leave(quit=True)

    # A lesson steps in at these.

    def send(self, move: Move) -> None:
        self.turn.send(move)

    def refused(self, refusal: Refusal) -> None:
        self.session.show_refusal(refusal)
