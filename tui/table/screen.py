"""The table: what each key does there."""

from functools import partial
from typing import TYPE_CHECKING

from engine.game.cards import Card
from engine.game.moves import Action, Challenge, Play
from engine.game.phases import RoundOver
from engine.game.playable import only_overrides
from tui.table.display import TableDisplay
from tui.table.single_press import SinglePress
from tui.table.widgets.board import Board
from tui.table.widgets.hand import Place
from tui.text.lines import Inked, dim
from tui.text.previews import preview

if TYPE_CHECKING:
    from tui.table.session import TableSession


class TablePage(TableDisplay):
    THROUGH_DIALOGS = ("uno", "chat", "help", "menu", "scores", "tip", "about")

    def __init__(self, session: "TableSession") -> None:
        super().__init__(session, Board(self._clicked, self._clicked_pile))
        self._draw_key = SinglePress(session.app.context.clock)

    def do_left(self) -> None:
        self.selection.move(self.board.hand.room, -1)

    def do_right(self) -> None:
        self.selection.move(self.board.hand.room, 1)

    def do_up(self) -> None:
        self.selection.move(self.board.hand.room, 0, -1)

    def do_down(self) -> None:
        self.selection.move(self.board.hand.room, 0, 1)

    def do_next(self) -> None:
        self.selection.to_playable(1)

    def do_previous(self) -> None:
        self.selection.to_playable(-1)

    def do_confirm(self) -> None:
        view, selection = self.scene.view, self.selection
        if isinstance(view.phase, RoundOver):
            self.show_result(again=True)
        elif self.latest.hand_over is not None:
            if view.seat is None:
                self.show_hand_over(again=True)
            else:
                self.hand_over(None)
        elif not view.may or not self.turn.open or self.turn.ask_open_question():
            return
        elif selection.cursor is None or view.may == (Action.PASS,):
            self._decline()
            if selection.decline is None:
                selection.rest()
        elif (
            selection.cards == (Card.OVERRIDE,)
            and Card.OVERRIDE in view.leads
            and not only_overrides(view.hand)
        ):
            # It needs a card to aim, so Enter sets it aside and goes to one.
            selection.put_back()
            selection.toggle()
            selection.to_playable(1)
        elif selection.cards[0] not in view.leads:
            # Say why not, and go to what can be done, so that Enter alone always gets on.
            self.notice = self.hint()
            selection.rest()
        else:
            self.turn.play(selection.cards)

    def do_digit(self) -> None:
        selection = self.selection
        held = [slot for slot in selection.slots if slot.card.face == self.character and not slot.copy]
        fitting = [slot for slot in held if slot.card in selection.playable]
        if self.scene.view.may and self.turn.open:
            selection.step_among(fitting or held)
            if len(fitting) == 1:
                self.turn.play(selection.cards)

    def do_add(self) -> None:
        view = self.scene.view
        if view.leads and not view.may:
            self.turn.play(view.leads[:1])
        elif Action.PLAY in view.may and (cards := self.selection.toggle()):
            self.notice = preview(view, cards, self.scene.people)

    def do_draw(self) -> None:
        keeps = self.selection.decline is Action.PASS  # which a `d` held since the draw must not do
        keep = partial(self._decline_at, self.latest.decision)
        self._draw_key.press(keep if keeps else self._decline, at_once=not keeps)

    def do_uno(self) -> None:
        if self.latest.seat is not None and not isinstance(self.scene.view.phase, RoundOver):
            self.turn.uno()

    def do_challenge(self) -> None:
        if self.scene.view.may:
            self.turn.make(Challenge())

    def do_about(self) -> None:
        from tui.dialogs.help import AboutCard

        view, cursor = self.scene.view, self.selection.cursor
        self.open_dialog(AboutCard(cursor.card if cursor else view.top, view.rules))

    def do_tip(self) -> None:
        view = self.scene.view
        if not self.latest.table.tips:
            self.notice = [dim("Tips are off at this table.")]
        elif view.may and self.turn.open:
            from engine.bots.tips import Tipster
            from tui.text.tips import reason

            tipster = Tipster()
            tipster.observe(self.session.game_log.round)
            tip = tipster.tip(view)
            move = self.turn.suggested = tip.move
            asked = self.turn.asking
            self.dialogs.clear()
            if not self.turn.ask_open_question():
                self.selection.set_up(move)
                if isinstance(move, Play) and move.cards == asked:
                    self.turn.play(move.cards)  # the same question again, now starting on the tip
            key = f" ({self.uno.keymap.label('challenge')})" if isinstance(move, Challenge) else ""
            self.notice = [Inked(f"Tip{key}: ", "good"), reason(tip, self.scene.people.names)]

    def do_scores(self) -> None:
        from tui.table.scores import Scores

        self.open_dialog(Scores(self.scene, list(self.session.game_log.lines)))

    def do_help(self) -> None:
        from tui.dialogs.help import Help

        actions = [*self.actions(), "red", "yellow", "green", "blue"]
        self.open_dialog(Help(self.uno.keymap, actions, self.scene.view.rules))

    def do_menu(self) -> None:
        from tui.table.menu import TableMenu

        self.open_dialog(TableMenu(self))

    def do_back(self) -> None:
        self.selection.put_back()

    def _decline(self) -> None:
        if action := self.selection.decline:
            self.turn.decline(action)
        elif Action.PLAY in self.scene.view.may:
            self.turn.decline(Action.PASS if self.scene.view.drawn else Action.DRAW)  # to be told why not

    def _decline_at(self, decision: str) -> None:
        if decision == self.latest.decision:
            self._decline()
            self.changed()

    def _clicked(self, place: Place) -> None:
        if place == self.selection.cursor:
            self.do_confirm()
        else:
            self.selection.point(place)

    def _clicked_pile(self) -> None:
        if self.selection.decline in (Action.DRAW, Action.ACCEPT):
            self._decline()
