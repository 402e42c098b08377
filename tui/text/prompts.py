"""What the table is waiting for. A prompt begins with "Your turn" exactly when its reader must act."""

from typing import assert_never

from engine.game import phases
from engine.game.cards import Color
from engine.game.facing import FALSE_CHALLENGE
from engine.game.forecast import stack_knocks_out
from engine.game.moves import Action
from engine.game.view import View
from tui.text.cards import named
from tui.text.lines import Inked, Line, Piece, dim, strong
from tui.text.narration import ordinal, stack_text
from tui.text.people import People

YOUR_TURN = "Your turn"
KNOCKS_YOU_OUT = Inked(" It knocks you out!", "bad")
_COLOR_TASKS = {
    "opening": "name the opening color.",
    "flip": "your Flip turned up a wild; name the color.",
    "roulette": "Color Roulette! Name a color, and draw until it comes.",
}


def your_turn(*rest: Piece, name: str | None = None) -> Line:
    """`name` tells people at a shared keyboard whose turn that is."""
    return [Inked(f"{YOUR_TURN}, {name}: " if name else f"{YOUR_TURN}: ", "accent"), *rest]


def task(view: View, people: People) -> list[Piece]:
    """What a seat that must act has to do."""
    phase = view.phase
    match phase:
        case phases.AwaitingColor():
            return [_COLOR_TASKS[phase.after]]
        case phases.AwaitingPlay():
            if not view.leads:
                return ["nothing fits, so draw."]
            return ["play a card, or draw." if Action.DRAW in view.may else "play a card."]
        case phases.AwaitingKeep():
            if view.drawn is None:
                return ["there is nothing left to draw."]
            rest = ". Play it, or keep it." if Action.PASS in view.may else ". Play it."
            return ["you drew ", named(view.drawn), rest if view.leads else ", which does not fit."]
        case phases.FacingStack():
            stack = view.stacks[view.turn]
            assert stack is not None
            ways = ["answer"] * bool(view.leads) + ["challenge"] * (Action.CHALLENGE in view.may)
            choice = [*stack_text(stack), f", or {' or '.join(ways)}." if ways else "."]
            if phase.suspect is None or phase.color is None:  # a host of version 1.0 tells no color
                return ["take ", *choice]
            return [*challenge_question(people.names[phase.suspect], phase.color), " Take ", *choice]
        case phases.FacingMark():
            sender = people.whose(view.marks[view.turn][0])
            return [f"accept {sender} skip" + (", or answer it." if view.leads else ".")]
        case phases.AwaitingWar():
            other = phase.target if view.seat == phase.user else phase.user
            return [f"War with {people.whom(other)}! Pick a number in secret; the higher wins."]
        case phases.AwaitingTrade():
            return [f"trade a card with {people.whom(phase.target)}."]
        case phases.RoundOver():
            return []
        case _:
            assert_never(phase)


def challenge_question(suspect: str, color: Color) -> list[Piece]:
    return [strong(f"Did {suspect} hold "), named(color), strong("?")]


def waiting(view: View, people: People) -> Line:
    """The prompt for a seat that has nothing to do."""
    phase, name = view.phase, people.names[view.turn]
    if isinstance(phase, phases.RoundOver):
        return [strong(people.together(phase.winners)), dim(" won the round.")]
    if isinstance(phase, phases.AwaitingWar):
        if view.picked:
            return [dim("Picked: "), named(view.picked), dim(". Waiting for the other card.")]
        if view.seat in (phase.user, phase.target):
            return [dim("War, and you have no number card to fight with.")]
        return [dim(f"War between {name} and {people.names[phase.target]}…")]
    if isinstance(phase, phases.AwaitingTrade):
        return [dim(f"Trade: {name} is looking at {people.whose(phase.target)} hand…")]
    if view.seat in view.knocked_out:
        return [Inked("You are knocked out.", "bad"), dim(f" Waiting for {name}…")]
    if view.seat is not None and (place := place_of(view, view.seat)):
        return [Inked(f"You went out {ordinal(place)}.", "good"), dim(f" Waiting for {name}…")]
    if isinstance(phase, phases.AwaitingColor) and phase.after == "roulette":
        return [dim(f"Color Roulette: {name} is naming a color…")]
    return [dim(f"Waiting for {name}…")]


def jump_in(view: View, key: str) -> Line:
    return [
        Inked("Jump in! ", "good"),
        "Press ",
        Inked(key, "accent"),
        " to play your ",
        named(view.top),
        ".",
    ]


def place_of(view: View, seat: int) -> int | None:
    """From 1, for a player who has gone out while the others play on."""
    gone_out = [other for other in view.out if other not in view.knocked_out]
    return gone_out.index(seat) + 1 if seat in gone_out else None


def decline_label(view: View) -> str:
    """The move that plays no card, in a word."""
    if isinstance(view.phase, phases.FacingStack) and view.may:
        return "take"
    if isinstance(view.phase, phases.FacingMark) and view.may:
        return "miss"
    if Action.PASS in view.may:
        return "keep" if view.drawn else "pass"
    return "draw"


def decline_hint(view: View) -> str:
    word = decline_label(view)
    stack = view.stacks[view.turn]
    if word == "take" and stack and stack.count and not stack.colors:
        return f"take {stack.count}"
    return "miss turn" if word == "miss" else word


def decline_preview(view: View) -> Line:
    if isinstance(view.phase, phases.FacingStack) and (stack := view.stacks[view.turn]):
        if stack_knocks_out(view):
            return ["Take ", *stack_text(stack), ".", KNOCKS_YOU_OUT]
        then = " and lose the turn." if stack.costs_turn else "." if stack.rainbows else ", then play on."
        line = ["Take ", *stack_text(stack), then]
        if Action.CHALLENGE in view.may:
            line.append(dim(f" A wrong challenge costs {FALSE_CHALLENGE} more."))
        return line
    if isinstance(view.phase, phases.FacingMark):
        return "Accept the skip and lose this turn."
    if Action.PASS in view.may:
        return "Keep the card and end your turn." if view.drawn else "End your turn."
    if view.rules.draw_until_playable:
        return "Draw until a card fits."
    return "Draw a card, and play it if it fits."
