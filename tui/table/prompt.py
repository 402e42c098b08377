"""What the table says in words: its heading, the prompt above the hand, and the line under it."""

from engine.game.phases import RoundOver
from engine.game.view import View
from engine.table.pace import Pace
from engine.table.updates import Presence, SeatInfo, TransferStage, Update
from tui.keys import Keymap
from tui.table.hand_selection import HandSelection
from tui.table.uno_calls import UnoCalls, shared_keyboard, uno_calls
from tui.table.widgets.scene import Scene
from tui.table.widgets.standings import target
from tui.text import prompts
from tui.text.cards import card_name
from tui.text.lines import Inked, Line, Piece, dim, listed, strong
from tui.text.previews import preview
from tui.text.rules import goal, rules_name
from tui.text.transfer import stage_text


def heading(update: Update, scene: Scene, saved_name: str | None) -> list[Piece]:
    view, watching = scene.view, len(update.table.watching)
    facts = [f"round {view.round}"] * bool(target(view.rules)) + [goal(view.rules)]
    facts += [f"out at {view.rules.mercy} cards"] * bool(view.rules.mercy)
    facts += [f"{watching} watching"] * bool(watching)
    name = rules_name(view.rules, saved_name)
    return [*side_badge(view), strong(name), dim("".join(f" · {fact}" for fact in facts))]


def side_badge(view: View) -> list[Piece]:
    return [Inked(" DARK SIDE ", "purple", True), " "] if view.side == "dark" else []


def _automatic(seat: SeatInfo) -> bool:
    return seat.bot is not None or seat.presence in (Presence.GONE, Presence.TIMED_OUT)


def may_hurry(update: Update) -> bool:
    """Whether a bot is taking its time, and this player has yet to ask it to hurry."""
    view, table = update.view, update.table
    if view is None or view.may or table.paused or table.pace is Pace.INSTANT or may_skip_to_result(update):
        return False
    asked = table.invite if view.seat is None else table.seats[view.seat].hurrying
    return _automatic(table.seats[view.turn]) and not (
        asked or table.hurried or uno_calls(update) != UnoCalls()
    )


def may_skip_to_result(update: Update) -> bool:
    """Whether this player is out and has yet to ask, and only bots are still playing."""
    view, seats = update.view, update.table.seats
    if view is None or view.seat is None or view.seat not in view.out or isinstance(view.phase, RoundOver):
        return False
    still_in = (seats[seat] for seat in view.starting_with(view.turn))
    return not seats[view.seat].skipping and all(map(_automatic, still_in))


def timed_out(scene: Scene) -> bool:
    return scene.view.seat is not None and scene.seats[scene.view.seat].presence is Presence.TIMED_OUT


def prompt(update: Update, scene: Scene, reconnecting: bool, keymap: Keymap) -> Line:
    view, people, seated = scene.view, scene.people, scene.view.seat is not None
    if reconnecting:
        return [Inked("Reconnecting to the host…", "bad"), dim(" Your seat is kept." * seated)]
    if (transfer := update.table.transfer) and transfer.stage in (TransferStage.SENDING, TransferStage.MOVED):
        return [dim(stage_text(transfer))]
    if update.table.paused:
        owner = update.table.owner
        how = " Enter plays on." if owner == update.name else f" Waiting for {owner}…"
        return [Inked("The game is paused.", "accent"), dim(how)]
    if timed_out(scene):
        return [Inked("A bot plays for you. Any key takes over.", "bad")]
    if update.hand_over is not None and seated and not update.hands:  # the name must be no cue to look
        return [dim("Hiding your hand…")]
    if update.hand_over is not None:
        return [strong(people.names[update.hand_over]), " is next."]
    if view.leads and not view.may:
        return prompts.jump_in(view, keymap.label("add"))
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
    if (calls := uno_calls(update)).caller is not None:
        return [Inked(f"One card left: press {uno} to call UNO before you are caught!", "accent")]
    if may_skip_to_result(update):
        return [dim("Watch the others, or press "), Inked("Enter", "accent"), dim(" to skip to the result.")]
    if scene.seats[view.seat].skipping and not isinstance(view.phase, RoundOver):
        return [dim("Skipping to the result, unless someone else is still watching.")]
    if not view.may and calls.caught is not None:
        name = scene.seats[calls.caught].name
        return [Inked(f"{name} has not called UNO: press {uno} to catch them!", "accent")]
    if line := _hurry_line(update, view, keymap):
        return line
    if selection.cursor:
        return preview(view, selection.cards, scene.people)
    if selection.decline:
        return prompts.decline_preview(view)
    if view.may:  # a picker asks the question
        return ""
    return [Inked(keymap.label("about"), "accent"), dim(f" explains the {card_name(view.top)}.")]


def _hurry_line(update: Update, view: View, keymap: Keymap) -> Line:
    """At a network table, the bots hurry only if every player asks."""
    seats = update.table.seats
    asked = [seat.name for seat in seats if seat.hurrying]
    awaited = [
        seat.name
        for seat in seats
        if not (seat.bot or seat.hurrying or seat.skipping) and seat.presence is Presence.HERE
    ]
    if update.table.paused or not (
        update.table.invite and asked and awaited and _automatic(seats[view.turn])
    ):
        return ""
    if update.name in awaited:
        return [
            dim(f"{asked[0]} would hurry the bots: "),
            Inked(keymap.label("speed"), "accent"),
            dim(" agrees."),
        ]
    return [dim(f"The bots hurry if {listed(awaited)} would too.")]
