"""What the table says in words: its heading, the prompt above the hand, and the line under it."""

from engine.game import legal
from engine.game.phases import RoundOver
from engine.game.view import View
from engine.table.updates import Presence, Update
from tui.keys import Keymap
from tui.table.hand_selection import HandSelection
from tui.table.widgets.scene import Scene
from tui.table.widgets.standings import target
from tui.text import prompts
from tui.text.cards import card_name
from tui.text.lines import Inked, Line, Piece, dim, strong
from tui.text.previews import preview
from tui.text.rules import goal, rules_name


def heading(update: Update, scene: Scene) -> list[Piece]:
    view, watching = scene.view, len(update.table.watching)
    facts = [f"round {view.round}"] * bool(target(view.rules)) + [goal(view.rules)]
    facts += [f"out at {view.rules.mercy} cards"] * bool(view.rules.mercy)
    facts += [f"{watching} watching"] * bool(watching)
    name = update.table.rules_name or rules_name(view.rules)
    return [*side_badge(view), strong(name), dim("".join(f" · {fact}" for fact in facts))]


def side_badge(view: View) -> list[Piece]:
    return [Inked(" DARK SIDE ", "purple", True), " "] if view.side == "dark" else []


def shared_keyboard(update: Update) -> bool:
    return update.table.invite is None and sum(not seat.bot for seat in update.table.seats) > 1


def may_skip_to_result(update: Update) -> bool:
    """Whether this player is out and has yet to ask, and only bots are still playing."""
    view, seats = update.view, update.table.seats
    if view is None or view.seat is None or view.seat not in view.out or isinstance(view.phase, RoundOver):
        return False
    still_in = (seats[seat] for seat in view.starting_with(view.turn))
    covered = Presence.GONE, Presence.TIMED_OUT
    return not seats[view.seat].skipping and all(seat.bot or seat.presence in covered for seat in still_in)


def timed_out(scene: Scene) -> bool:
    return scene.view.seat is not None and scene.seats[scene.view.seat].presence is Presence.TIMED_OUT


def prompt(update: Update, scene: Scene, reconnecting: bool) -> Line:
    view, people, seated = scene.view, scene.people, scene.view.seat is not None
    if reconnecting:
        return [Inked("Reconnecting to the host…", "bad"), dim(" Your seat is kept." * seated)]
    if timed_out(scene):
        return [Inked("Time ran out, so a bot plays for you. Any key takes over.", "bad")]
    if update.hand_over is not None:
        return [strong(people.names[update.hand_over]), " is next. ", dim("Enter hides your hand." * seated)]
    if not view.may:
        return prompts.waiting(view, people)
    return prompts.your_turn(
        *prompts.task(view, people), name=update.name if shared_keyboard(update) else None
    )


def advice(update: Update, scene: Scene, selection: HandSelection, keymap: Keymap) -> Line:
    view, uno = scene.view, keymap.label("uno")
    if update.name in update.table.asking:
        return [dim(f"Waiting for {update.table.owner} to answer.")]
    if view.seat is None:
        return [dim("You are watching. The menu can ask for a seat." if update.table.invite else "")]
    if view.seat in view.exposed:
        return [Inked(f"One card left: press {uno} to call UNO before you are caught!", "accent")]
    if may_skip_to_result(update):
        return [dim("Watch the others, or press "), Inked("Enter", "accent"), dim(" to skip to the result.")]
    if scene.seats[view.seat].skipping and not isinstance(view.phase, RoundOver):
        return [dim("Skipping to the result, unless someone else is still watching.")]
    if not view.may and (catchable := legal.catchable(view)):
        name = scene.seats[catchable[0]].name
        return [Inked(f"{name} has not called UNO: press {uno} to catch them!", "accent")]
    if selection.cursor:
        return preview(view, selection.cards, scene.people)
    if selection.decline:
        return prompts.decline_preview(view)
    if view.may:  # a picker asks the question
        return ""
    return [Inked(keymap.label("about"), "accent"), dim(f" explains the {card_name(view.top)} on the pile.")]
