"""The showing half of the table: each update goes onto the board, and opens the dialogs that it calls for."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from textual.geometry import Region
from textual.widget import Widget

from engine.game.events import Called, Caught, Challenged, Dealt, HandSeen, Picked, Played
from engine.game.phases import RoundOver
from engine.table import commands
from engine.table.alarms import Alarms, Plan
from engine.table.denials import Refusal
from engine.table.updates import Presence, Said, Update
from tui.drawing.canvas import Canvas
from tui.table.hand_dialogs import ChallengeDialog
from tui.table.hand_over import HandOverDialog
from tui.table.hand_selection import HandSelection
from tui.table.hints import table_hints, uno_hint
from tui.table.result import ResultDialog
from tui.table.seated import SeatedPage
from tui.table.turn import Turn
from tui.table.widgets.board import Board
from tui.table.widgets.hand import HandState
from tui.table.widgets.scene import Scene
from tui.text import prompts
from tui.text.cards import card_name
from tui.text.lines import Inked, Line, dim, strong
from tui.text.narration import talk
from tui.text.previews import preview
from tui.text.rules import goal, rules_name
from tui.widgets.bars import Hint, draw_hints

if TYPE_CHECKING:
    from tui.table.session import TableSession


class TableDisplay(SeatedPage):
    def __init__(self, session: "TableSession", board: Board) -> None:
        super().__init__(session)
        update, context = session.update, session.app.context
        assert update.view is not None
        self.board = board
        self.scene = Scene(update.view, update.table.seats)
        self.selection = HandSelection(update.view, context.settings.hand_order)
        self.turn = Turn(self)
        self._clock = context.clock
        self._alarms = Alarms(self._clock)
        self._asked: tuple[object, ...] = ()
        self._deadline: float | None = None
        self._result: ResultDialog | None = None
        self._hand_over: HandOverDialog | None = None

    def hear(self, update: Update) -> None:
        view = update.view
        assert view is not None
        was = self.scene.view
        if len(view.counts) != len(was.counts):
            self.place_again()
        self._deadline = None if update.seconds_left is None else self._clock.now() + update.seconds_left
        self.scene = Scene(view, update.table.seats, self._seconds_left())
        asked, self._asked = self._asked, (update.decision, view.seat, view.may)
        anew = asked != self._asked or update.fresh
        if view.seat != was.seat:
            self.selection = HandSelection(view, self.uno.context.settings.hand_order)
            self.turn.calling_ahead = False
        self.selection.follow(view, self.uno.context.settings.hand_order, anew)
        if anew:
            self.notice = ""
            self.turn.start_over()
        elif (view.hand, view.their_hand) != (was.hand, was.their_hand):
            self.turn.ask_again()  # a catch has changed the cards that a dialog shows
        if not update.fresh:
            self._react(update)
        if view.may and not (asked and asked[-1]) and update.table.invite and self.uno.context.settings.bell:
            self.app.bell()
        self.show_result()
        self.show_hand_over()
        super().hear(update)

    def _react(self, update: Update) -> None:
        context = self.uno.context
        challenge = None
        for event in update.events:
            if isinstance(event, Dealt | Picked) or (isinstance(event, Played) and event.seat == update.seat):
                self.turn.calling_ahead = False
            if isinstance(event, Played) and context.settings.animation and not context.remote:
                self.board.piles.slide_in(from_below=event.seat == update.seat)
            elif isinstance(event, Said) and self._result:
                self._result.said = talk(event)
            elif isinstance(event, Called | Caught):
                self.notice = ""
            elif isinstance(event, Challenged):
                challenge = event
            elif isinstance(event, HandSeen) and challenge:
                self.open_dialog(ChallengeDialog(challenge, event.cards, self.scene.people), unasked=True)

    def show_result(self, again: bool = False) -> None:
        result, shown = self.scene.view.phase, self._result
        if shown and (shown.result != result or again):
            self.close_dialog(shown)
            self._result = None
        if self._result:
            self._result.scene = self.scene
        elif isinstance(result, RoundOver):
            onward = self.session.after_match if result.match_over else "next round"
            self._result = ResultDialog(self.scene, result, onward, self._go_on)
            self.open_dialog(self._result, unasked=not again)

    def show_hand_over(self, again: bool = False) -> None:
        update, shown = self.latest, self._hand_over
        seat = update.hand_over if update.seat is None else None
        if shown and (shown.seat != seat or again):
            self.close_dialog(shown)
            self._hand_over = None
        if self._hand_over is None and seat is not None:
            self._hand_over = HandOverDialog(
                seat, self.scene.seats[seat].name, partial(self.hand_over, seat), self._clock
            )
            self.dialogs.clear()  # any of them might show the last player's cards
            self.open_dialog(self._hand_over, unasked=not again)

    def hand_over(self, to: int | None) -> None:
        self.send(commands.HandOver(to), lambda twice: None)

    def refused(self, refusal: Refusal) -> None:
        super().refused(refusal)
        if self._result:
            self._result.said = self.notice

    def _go_on(self) -> None:
        if not self.latest.table.playing:
            self.session.finish_match()
        elif self.latest.seat is not None:
            self.send(commands.Ready(), lambda late: None)

    def heading(self) -> Line:
        view = self.scene.view
        round = f" · round {view.round}" if view.rules.target_score else ""
        watching = len(self.latest.table.watching)
        rest = f"{round} · {goal(view.rules)}" + (f" · {watching} watching" if watching else "")
        return [*self.troubles(), strong(rules_name(view.rules)), dim(rest)]

    def title_hints(self) -> Sequence[Hint]:
        return [Hint("help", "help"), Hint("menu", "menu")]

    def hints(self) -> Sequence[Hint]:
        if self.session.reconnecting:
            return [Hint("menu", "menu")]
        return table_hints(self.latest, self.selection, self.turn.calling_ahead)

    def draw_key_bar(self, canvas: Canvas) -> None:
        if self.dialog and self.scene.view.exposed and self.latest.seat is not None and not self.session.chat:
            hints = [uno_hint(self.latest, False), *self.dialog.hints()]
            draw_hints(canvas, 1, hints, self.uno.keymap, self.perform)
        else:
            super().draw_key_bar(canvas)

    def parts(self) -> Sequence[Widget]:
        return self.board.parts()

    def place_parts(self, area: Region) -> dict[Widget, Region]:
        return self.board.place(area, len(self.scene.seats))

    def dialog_area(self, area: Region) -> Region:
        return self.board.above_prompt(area, len(self.scene.seats))

    def update_parts(self) -> None:
        board = self.board
        board.seats.shown = self.scene
        board.piles.shown = self.scene._replace(seconds_left=None)
        board.log.shown = self.session.game_log.story
        board.prompt.shown = self.prompt()
        board.hand.shown = self.selection.holding if self.latest.seat is not None else HandState(())
        board.hint.shown = self.notice or self.hint()
        self._set_tick()

    def prompt(self) -> Line:
        update, scene = self.latest, self.scene
        view, people = scene.view, scene.people
        if self.session.reconnecting:
            return [
                Inked("Reconnecting to the host…", "bad"),
                dim(" Your seat is kept." * (view.seat is not None)),
            ]
        if view.seat is not None and scene.seats[view.seat].presence is Presence.TIMED_OUT:
            return [Inked("Time ran out, so a bot plays for you. Any key takes over.", "bad")]
        if update.hand_over is not None:
            name = people.names[update.hand_over]
            return [
                strong(name),
                " is next. ",
                dim("Enter hides your hand." if view.seat is not None else ""),
            ]
        if not view.may:
            return prompts.waiting(view, people)
        shared = update.table.invite is None and sum(not seat.bot for seat in scene.seats) > 1
        return prompts.your_turn(*prompts.task(view, people), name=update.name if shared else None)

    def hint(self) -> Line:
        view = self.scene.view
        if self.latest.name in self.latest.table.asking:
            return [dim(f"Waiting for {self.latest.table.owner} to answer.")]
        if view.seat is None:
            return [dim("You are watching. The menu can ask for a seat." if self.latest.table.invite else "")]
        if view.seat in view.exposed:
            key = self.uno.keymap.label("uno")
            return [Inked(f"One card left: press {key} to call UNO before you are caught!", "accent")]
        if view.exposed and not view.may:
            name, key = self.scene.seats[view.exposed[0]].name, self.uno.keymap.label("uno")
            return [Inked(f"{name} has not called UNO: press {key} to catch them!", "accent")]
        if self.selection.cursor:
            return preview(view, self.selection.cards, self.scene.people)
        if self.selection.decline:
            return prompts.decline_preview(view)
        if self.dialog:
            return ""
        return [
            Inked(self.uno.keymap.label("about"), "accent"),
            dim(f" explains the {card_name(view.top)} on the pile."),
        ]

    def _seconds_left(self) -> int | None:
        if self._deadline is None or self.session.reconnecting:
            return None
        return max(0, math.ceil(self._deadline - self._clock.now()))

    def _set_tick(self) -> None:
        plan: Plan = {}
        if self._deadline is not None and (left := self.scene.seconds_left):
            plan["tick", left] = self._deadline - self._clock.now() - left + 1.01, self._tick
        self._alarms.follow(plan)

    def _tick(self) -> None:
        self.scene = self.scene._replace(seconds_left=self._seconds_left())
        if self._result:
            self._result.scene = self.scene
        self.changed()

    def on_unmount(self) -> None:
        self._alarms.follow({})
