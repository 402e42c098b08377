"""The table: shows each update on the board, and takes the player's keys."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.geometry import Region
from textual.widget import Widget

from engine.game.cards import Card
from engine.game.events import Challenged, Dealt, HandSeen, Picked, Played
from engine.game.moves import Action, Challenge, Pick, Play
from engine.game.phases import RoundOver
from engine.table import commands
from engine.table.alarms import Alarms, Plan
from engine.table.updates import Presence, Said, Update
from tui.dialogs.hand_over import HandOverDialog
from tui.dialogs.hands import ChallengeDialog
from tui.dialogs.result import ResultDialog
from tui.fingers import Fingers
from tui.look.canvas import Canvas
from tui.screens.seated import SeatedPage
from tui.screens.table_hints import table_hints, uno_hint
from tui.screens.turn import Turn
from tui.text import prompts
from tui.text.cards import card_name
from tui.text.lines import Inked, Line, dim, strong
from tui.text.narration import talk
from tui.text.previews import preview
from tui.text.rules import goal, rules_name
from tui.widgets.bars import Hint, draw_hints
from tui.widgets.board import Board
from tui.widgets.hand import Holding, Place
from tui.widgets.scene import Scene

if TYPE_CHECKING:
    from tui.visit import Visit

# A key that is held repeats faster than this; a finger does not.
REPEAT_SECONDS = 0.12


class TablePage(SeatedPage):
    THROUGH_DIALOGS = ("uno", "chat", "help", "menu", "scores", "tip")

    def __init__(self, visit: "Visit") -> None:
        super().__init__(visit)
        update, context = visit.update, visit.app.context
        assert update.view is not None
        self.board = Board(self._clicked, self._clicked_pile)
        self.scene = Scene(update.view, update.table.seats)
        self.fingers = Fingers(update.view, context.settings.hand_order)
        self.turn = Turn(self)
        self._clock = context.clock
        self._alarms = Alarms(self._clock)
        self._asked: tuple[object, ...] = ()
        self._deadline: float | None = None
        self._result: ResultDialog | None = None
        self._hand_over: HandOverDialog | None = None
        self._last_draw_key = -math.inf
        self._keeping = False

    # What comes from the table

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
            self.fingers = Fingers(view, self.uno.context.settings.hand_order)
            self.turn.calling_ahead = False
        self.fingers.follow(view, self.uno.context.settings.hand_order, anew)
        if anew:
            self.notice, self._keeping = "", False
            self.turn.start_over()
        if not update.fresh:
            self._react(update, turn_came=bool(view.may and not was.may))
        self._show_result()
        self._show_cover()
        super().hear(update)

    def _react(self, update: Update, turn_came: bool) -> None:
        context = self.uno.context
        challenge = None
        for event in update.events:
            if isinstance(event, Dealt | Picked) or (isinstance(event, Played) and event.seat == update.seat):
                self.turn.calling_ahead = False
            if isinstance(event, Played) and context.settings.animation and not context.remote:
                self.board.piles.slide_in(from_below=event.seat == update.seat)
            elif isinstance(event, Said) and self._result:
                self._result.said = talk(event)
            elif isinstance(event, Challenged):
                challenge = event
            elif isinstance(event, HandSeen) and challenge:
                self.open_dialog(ChallengeDialog(challenge, event.cards, self.scene.people), unasked=True)
        if turn_came and update.table.invite and context.settings.bell:
            self.app.bell()

    def _show_result(self, again: bool = False) -> None:
        result = self.scene.view.phase
        if not isinstance(result, RoundOver):
            if self._result:
                self.close_dialog(self._result)
            self._result = None
        elif self._result is None or again:
            onward = self.visit.after_match if result.match_over else "next round"
            self._result = ResultDialog(self.scene, result, onward, self._go_on)
            self.open_dialog(self._result, unasked=not again)
        else:
            self._result.scene = self.scene

    def _show_cover(self, again: bool = False) -> None:
        update = self.latest
        if update.hand_over is None or update.seat is not None:
            if self._hand_over:
                self.close_dialog(self._hand_over)
            self._hand_over = None
        elif self._hand_over is None or again:
            name = update.table.seats[update.hand_over].name
            self._hand_over = HandOverDialog(name, lambda: self.send(commands.HandOver()))
            self.dialogs.clear()  # any of them might show the last player's cards
            self.open_dialog(self._hand_over, unasked=not again)

    def _go_on(self) -> None:
        if not self.latest.table.playing:
            self.visit.finish_match()
        elif self.latest.seat is not None:
            self.send(commands.Ready(), lambda late: None)

    # What is shown

    def heading(self) -> Line:
        view = self.scene.view
        round = f" · round {view.round}" if view.rules.target_score else ""
        watching = len(self.latest.table.watching)
        rest = f"{round} · {goal(view.rules)}" + (f" · {watching} watching" if watching else "")
        return [*self.troubles(), strong(rules_name(view.rules)), dim(rest)]

    def title_hints(self) -> Sequence[Hint]:
        return [Hint("help", "help"), Hint("menu", "menu")]

    def hints(self) -> Sequence[Hint]:
        return table_hints(self.latest, self.fingers, self.turn.calling_ahead)

    def draw_key_bar(self, canvas: Canvas) -> None:
        if self.dialog and self.scene.view.exposed and self.latest.seat is not None and not self.visit.chat:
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
        board.log.shown = self.visit.chronicle.story
        board.prompt.shown = self.prompt()
        board.hand.shown = self.fingers.holding if self.latest.seat is not None else Holding(())
        board.hint.shown = self.notice or self.hint()
        self._set_alarms()

    def prompt(self) -> Line:
        update, scene = self.latest, self.scene
        view, people = scene.view, scene.people
        if self.visit.reconnecting:
            return [Inked("Reconnecting to the host…", "bad"), dim(" Your seat is kept.")]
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
        if view.seat is None:
            return [dim("You are watching. The menu can ask for a seat." if self.latest.table.invite else "")]
        if view.seat in view.exposed:
            key = self.uno.keymap.label("uno")
            return [Inked(f"One card left: press {key} to call UNO before you are caught!", "accent")]
        if self.fingers.cursor:
            return preview(view, self.fingers.cards, self.scene.people)
        if self.fingers.decline:
            return prompts.decline_preview(view)
        return [
            Inked(self.uno.keymap.label("about"), "accent"),
            dim(f" explains the {card_name(view.top)} on the pile."),
        ]

    def _seconds_left(self) -> int | None:
        return None if self._deadline is None else max(0, math.ceil(self._deadline - self._clock.now()))

    def _set_alarms(self) -> None:
        plan: Plan = {}
        if self._deadline is not None and (left := self.scene.seconds_left):
            plan["tick", left] = self._deadline - self._clock.now() - left + 1.01, self._tick
        if self._keeping:
            plan["keep"] = REPEAT_SECONDS, self._keep
        self._alarms.follow(plan)

    def _tick(self) -> None:
        self.scene = self.scene._replace(seconds_left=self._seconds_left())
        if self._result:
            self._result.scene = self.scene
        self.changed()

    def on_unmount(self) -> None:
        self._alarms.follow({})

    # Keys

    def do_left(self) -> None:
        self.fingers.move(self.board.hand.room, -1)

    def do_right(self) -> None:
        self.fingers.move(self.board.hand.room, 1)

    def do_up(self) -> None:
        self.fingers.move(self.board.hand.room, 0, -1)

    def do_down(self) -> None:
        self.fingers.move(self.board.hand.room, 0, 1)

    def do_next(self) -> None:
        self.fingers.to_playable(1)

    def do_previous(self) -> None:
        self.fingers.to_playable(-1)

    def do_confirm(self) -> None:
        view, fingers = self.scene.view, self.fingers
        if isinstance(view.phase, RoundOver):
            self._show_result(again=True)
        elif self.latest.hand_over is not None:
            if view.seat is None:
                self._show_cover(again=True)
            else:
                self.send(commands.HandOver())
        elif not view.may or not self.turn.open or self.turn.ask_open_question():
            return
        elif fingers.cursor is None or view.may == (Action.PASS,):
            self._decline()
            if fingers.decline is None:
                fingers.rest()
        elif fingers.cards == (Card.OVERRIDE,) and Card.OVERRIDE in view.leads and len(set(view.hand)) > 1:
            # It needs a card to aim, so Enter sets it aside and goes to one.
            fingers.put_back()
            fingers.toggle()
            fingers.to_playable(1)
        elif fingers.cards[0] not in view.leads:
            # Say why not, and go to what can be done, so that Enter alone always gets on.
            self.notice = self.hint()
            fingers.rest()
        else:
            self.turn.play(fingers.cards)

    def do_digit(self) -> None:
        fingers = self.fingers
        held = [slot for slot in fingers.slots if slot.card.face == self.character and not slot.copy]
        fitting = [slot for slot in held if slot.card in fingers.playable]
        if self.scene.view.may and self.turn.open:
            fingers.step_among(fitting or held)
            if len(fitting) == 1:
                self.turn.play(fingers.cards)

    def do_add(self) -> None:
        view = self.scene.view
        if view.leads and not view.may:
            self.turn.play(view.leads[:1])
        elif Action.PLAY in view.may and (cards := self.fingers.toggle()):
            self.notice = preview(view, cards, self.scene.people)

    def do_draw(self) -> None:
        now = self._clock.now()
        held, self._last_draw_key = now - self._last_draw_key < REPEAT_SECONDS, now
        # The first repeat of a held key looks like a second press, until the next one follows it.
        self._keeping = not held and self.fingers.decline is Action.PASS
        if not held and not self._keeping and self.scene.view.may:
            self._decline()

    def do_uno(self) -> None:
        if self.latest.seat is not None and not isinstance(self.scene.view.phase, RoundOver):
            self.turn.uno()

    def do_challenge(self) -> None:
        if self.scene.view.may:
            self.turn.make(Challenge())

    def do_about(self) -> None:
        from tui.dialogs.help import AboutCard

        view, cursor = self.scene.view, self.fingers.cursor
        self.open_dialog(AboutCard(cursor.card if cursor else view.top, view.rules))

    def do_tip(self) -> None:
        view = self.scene.view
        if not self.latest.table.tips:
            self.notice = [dim("Tips are off at this table.")]
        elif view.may and self.turn.open:
            from engine.bots.tips import Tipster
            from tui.text.tips import reason

            tipster = Tipster()
            tipster.observe(self.visit.chronicle.round)
            tip = tipster.tip(view)
            move = self.turn.suggested = tip.move
            self.dialogs.clear()
            if not self.turn.ask_open_question():
                self.fingers.set_up(
                    move.cards if isinstance(move, Play) else [move.card] if isinstance(move, Pick) else []
                )
            key = f" ({self.uno.keymap.label('challenge')})" if isinstance(move, Challenge) else ""
            self.notice = [Inked(f"Tip{key}: ", "good"), reason(tip, self.scene.people.names)]

    def do_scores(self) -> None:
        from tui.dialogs.scores import Scores

        self.open_dialog(Scores(self.scene, list(self.visit.chronicle.lines)))

    def do_help(self) -> None:
        from tui.dialogs.help import Help

        actions = [*self.actions(), "red", "yellow", "green", "blue"]
        self.open_dialog(Help(self.uno.keymap, actions, self.scene.view.rules))

    def do_menu(self) -> None:
        from tui.dialogs.table_menu import TableMenu

        self.open_dialog(TableMenu(self))

    def do_back(self) -> None:
        self.fingers.put_back()

    def _decline(self) -> None:
        if action := self.fingers.decline:
            self.turn.decline(action)
        elif Action.PLAY in self.scene.view.may:
            self.turn.decline(Action.PASS if self.scene.view.drawn else Action.DRAW)  # to be told why not

    def _keep(self) -> None:
        self._keeping = False
        self._decline()
        self.changed()

    def _clicked(self, place: Place) -> None:
        if place == self.fingers.cursor:
            self.do_confirm()
        else:
            self.fingers.point(place)

    def _clicked_pile(self) -> None:
        if self.fingers.decline in (Action.DRAW, Action.ACCEPT):
            self._decline()
