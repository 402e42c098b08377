"""The key line at the table: the keys that matter now, the most useful first."""

from engine.game import legal
from engine.game.moves import Action
from engine.game.phases import RoundOver
from engine.game.playable import hand_after
from engine.table.updates import Update
from tui.table.dialogs.other_hands import cards_in_sight
from tui.table.hand_selection import HandSelection
from tui.table.prompt import may_hurry, may_skip_to_result
from tui.table.uno_calls import uno_calls
from tui.table.widgets.scene import Scene
from tui.text.prompts import decline_hint
from tui.widgets.bars import Hint


def urgent_hints(update: Update) -> list[Hint]:
    """For a call or a catch that can be made from this keyboard now."""
    calls, seats, hints = uno_calls(update), update.table.seats, []
    if calls.caller is not None:
        own = calls.caller == update.seat
        hints.append(Hint("uno", "call UNO!" if own else f"{seats[calls.caller].name}: UNO!", urgent=True))
    if calls.caught is not None:
        hints.append(Hint("uno", f"catch {seats[calls.caught].name}", urgent=True))
    elif calls.caught_by_others is not None:
        hints.append(Hint("challenge", f"catch {seats[calls.caught_by_others].name}", urgent=True))
    return hints


def table_hints(update: Update, scene: Scene, selection: HandSelection, calling_ahead: bool) -> list[Hint]:
    view = scene.view
    chat = [Hint("chat", "chat")] if update.table.invite else []
    if update.table.paused:
        return [
            *[Hint("confirm", "play on")] * (update.table.owner == update.name),
            *chat,
            Hint("menu", "menu"),
        ]
    if isinstance(view.phase, RoundOver):
        return [Hint("confirm", "the result"), Hint("scores", "log"), *chat]
    others = "hands" if scene.hands else "backs" if scene.two_sided else "partner"
    backs = [Hint("open_hands", others)] if cards_in_sight(scene) else []
    hints = urgent_hints(update)
    if update.hand_over is not None:
        hints.append(Hint("confirm", "take the keyboard" if view.seat is None else "hand over"))
    elif may_skip_to_result(update):
        hints.append(Hint("confirm", "skip to the result"))
    elif view.leads and not view.may:
        hints.append(Hint("add", "jump in", urgent=True))
    elif view.may:
        hints += _turn_hints(selection)
    hints += [Hint("speed", "hurry")] * may_hurry(update) + backs
    if view.seat is None or view.seat in view.out:
        return [*hints, Hint("scores", "scores"), *chat, Hint("menu", "menu")]
    if view.rules.catch_penalty and not urgent_hints(update) and len(view.hand) > 1:
        if calling_ahead:
            hints.append(Hint("uno", "UNO ready ✓"))
        elif view.leads and _leaves_one_card(selection):
            hints.insert(0, Hint("uno", "UNO early", urgent=True))
    tip = [Hint("tip", "tip")] if update.table.tips and view.may else []
    return [
        *hints,
        Hint("left right", "choose"),
        Hint("about", "card"),
        *chat,
        *tip,
        Hint("scores", "scores"),
    ]


def _leaves_one_card(selection: HandSelection) -> bool:
    hand, cards = selection.view.hand, selection.cards
    return len(hand) == 2 or bool(cards and len(hand_after(hand, cards)) == 1)


def _turn_hints(selection: HandSelection) -> list[Hint]:
    view, cards = selection.view, selection.cards
    if Action.PICK in view.may:
        return [Hint("confirm", "pick")]
    if Action.COLOR in view.may or Action.TRADE in view.may:
        return [Hint("confirm", "choose")]
    hints = [Hint("confirm", "play" if selection.cursor else decline_hint(view))]
    if selection.decline and (view.leads or selection.cursor):
        hints.append(Hint("draw", decline_hint(view)))
    if Action.CHALLENGE in view.may:
        hints.append(Hint("challenge", "challenge"))
    if selection.chosen:
        hints += [Hint("add", "add"), Hint("back", "put back")]
    elif cards and cards[0] in view.leads and legal.additions(view, cards):
        hints.append(Hint("add", "add more"))
    return hints
