"""The questions that a move raises: a color, a target, the cards of a Trade.

Each picker is imported when it is first needed, so that the table shows sooner.
"""

from collections.abc import Callable

from msgspec.structs import replace

from engine.game import legal
from engine.game.cards import Card
from engine.game.forecast import forecast
from engine.game.moves import Action, Move, NameColor, Play, Trade
from engine.game.phases import AwaitingTrade
from engine.game.playable import hand_after
from engine.game.view import View
from tui.dialogs.dialog import Dialog
from tui.table.sensible_move import sensible_move
from tui.table.widgets.scene import Scene


class TurnQuestions:
    def __init__(self, make: Callable[[Move], None]) -> None:
        """`make` is given each move once it is complete."""
        self.suggested: Move | None = None  # by a tip: the pickers start on its choices
        self._make = make
        self._picker: Dialog | None = None
        self._laying: tuple[Card, ...] = ()

    @property
    def asking(self) -> bool:
        return self._picker is not None and self._picker.is_open

    @property
    def laying(self) -> tuple[Card, ...]:
        """The cards whose color or target is being asked for."""
        return self._laying if self.asking else ()

    def start_over(self, scene: Scene) -> None:
        """Another decision is asked for, or the same one after a lost connection."""
        self.suggested = None
        self.close()
        self.ask_open_question(scene, unasked=True)

    def ask_open_question(self, scene: Scene, unasked: bool = False) -> bool:
        """Open the picker for a decision that is not made in the hand; say whether there is one."""
        view, tip = scene.view, self.suggested
        if Action.COLOR in view.may:
            from tui.table.dialogs.color_picker import ColorPicker

            start = tip.color if isinstance(tip, NameColor) else None
            self._ask(
                ColorPicker(view, view.colors, view.hand, lambda color: self._make(NameColor(color)), start),
                unasked,
            )
        elif Action.TRADE in view.may and isinstance(view.phase, AwaitingTrade):
            from tui.table.dialogs.hands import TradePicker

            trade = tip if isinstance(tip, Trade) else None
            self._ask(TradePicker(scene, view.phase.target, self._make, trade), unasked)
        else:
            return False
        return True

    def complete(self, scene: Scene, play: Play) -> None:
        """Ask for whatever the play still lacks, then make it."""
        from tui.table.dialogs.color_picker import ColorPicker
        from tui.table.dialogs.target_picker import target_picker

        self._laying, view = play.cards, scene.view
        tip = (
            self.suggested
            if isinstance(self.suggested, Play) and self.suggested.cards == play.cards
            else play
        )
        seats = legal.targets(view, play.cards)

        def add(**named: object) -> None:
            self.complete(scene, replace(play, **named))

        if play.target is None and (len(seats) == 1 or (seats and forecast(view, play.cards).goes_out)):
            add(target=seats[0])
        elif play.target is None and seats:
            self._ask(
                target_picker(scene, play.cards, lambda seat: add(target=seat), _first_target(view, tip))
            )
        elif play.color is None and legal.needs_color(play.cards):
            rest = hand_after(view.hand, play.cards)
            self._ask(
                ColorPicker(
                    view, legal.colors(view, play.cards), rest, lambda color: add(color=color), tip.color
                )
            )
        else:
            self._make(play)

    def close(self) -> None:
        if self._picker:
            self._picker.close()
            self._picker = None

    def _ask(self, picker: Dialog, unasked: bool = False) -> None:
        self.close()
        self._picker = picker.open(unasked)


def _first_target(view: View, play: Play) -> int | None:
    """The play's own, or else the normal bot's if it would lay the same cards."""
    if play.target is None and isinstance(move := sensible_move(view), Play) and move.cards == play.cards:
        return move.target
    return play.target
