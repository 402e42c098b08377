"""The key line at the table: the keys that matter now, the most useful first."""

from engine.game import legal
from engine.game.moves import Action
from engine.game.phases import RoundOver
from engine.table.updates import Update
from tui.table.hand_selection import HandSelection
from tui.text.prompts import decline_hint
from tui.widgets.bars import Hint


def uno_hint(update: Update, calling_ahead: bool) -> Hint:
    view = update.view
    assert view is not None
    if view.seat in view.exposed:
        return Hint("uno", "call UNO!", urgent=True)
    if view.exposed:
        return Hint("uno", f"catch {update.table.seats[view.exposed[0]].name}", urgent=True)
    if calling_ahead:
        return Hint("uno", "UNO ready ✓")
    return Hint("uno", "UNO early", urgent=len(view.hand) == 2 and Action.PLAY in view.may)


def table_hints(update: Update, selection: HandSelection, calling_ahead: bool) -> list[Hint]:
    view = selection.view
    chat = [Hint("chat", "chat")] if update.table.invite else []
    if isinstance(view.phase, RoundOver):
        return [Hint("confirm", "the result"), Hint("scores", "log"), *chat]
    if view.seat is None:
        waiting = [Hint("confirm", "take the keyboard")] if update.hand_over is not None else []
        return [*waiting, Hint("scores", "scores"), *chat, Hint("menu", "menu")]
    uno = uno_hint(update, calling_ahead)
    hints = []
    if update.hand_over is not None:
        hints.append(Hint("confirm", "hand over"))
    elif view.leads and not view.may:
        hints.append(Hint("add", "jump in", urgent=True))
    elif view.may:
        hints += _turn_hints(selection)
    if uno.urgent or len(view.hand) > 1:
        hints.insert(0 if uno.urgent else len(hints), uno)
    tip = [Hint("tip", "tip")] if update.table.tips and view.may else []
    return [
        *hints,
        Hint("left right", "choose"),
        Hint("about", "card"),
        *chat,
        *tip,
        Hint("scores", "scores"),
    ]


def _turn_hints(selection: HandSelection) -> list[Hint]:
    view, cards = selection.view, selection.cards
    if Action.PICK in view.may:
        return [Hint("confirm", "pick")]
    if Action.COLOR in view.may or Action.TRADE in view.may:
        return [Hint("confirm", "choose")]
    hints = [Hint("confirm", "play" if selection.cursor else decline_hint(view))]
    if selection.decline:
        hints.append(Hint("draw", decline_hint(view)))
    if Action.CHALLENGE in view.may:
        hints.append(Hint("challenge", "challenge"))
    if selection.chosen:
        hints += [Hint("add", "add"), Hint("back", "put back")]
    elif cards and cards[0] in view.leads and legal.additions(view, cards):
        hints.append(Hint("add", "add more"))
    return hints
