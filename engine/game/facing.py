"""What a player does about the stack or skip mark on their seat: answer, accept or challenge.

Each function returns the seat that plays next; None stands for the next one.
"""

from engine.game.cards import Kind
from engine.game.effects import Effect, properties, rainbow, skip
from engine.game.events import Cause, Challenged, HandSeen, Skipped
from engine.game.playable import is_bluff
from engine.game.round import Laid, Round

FALSE_CHALLENGE = 2


def answer_stack(round: Round, laid: Laid, effect: Effect) -> int | None:
    stack = round.lift_stack(laid.user)
    if laid.cards[0].kind is Kind.REVERSE:
        round.reverse()
        round.add_stack(round.after(laid.user), stack)
    elif effect in (skip.play, properties.play):
        laid.answered = stack  # where it lands depends on the cards
        return effect(round, laid)
    else:
        round.add_stack(laid.target, stack)
        effect(round, laid)
    return None


def answer_mark(round: Round, laid: Laid) -> int | None:
    sender = round.lift_mark(laid.user)
    if laid.cards[0].kind is Kind.REVERSE:
        round.reverse()
        round.add_mark(sender, laid.user)
    else:
        skip.play(round, laid)
    return None


def accept(round: Round, seat: int) -> int:
    if round.stacks[seat] is None:
        round.lift_mark(seat)
        round.events.append(Skipped(seat))
        return round.after(seat)
    stack = round.lift_stack(seat)
    round.draw_stack(seat, stack, Cause.STACK)
    following = rainbow.accept(round, seat, stack.rainbows) if stack.rainbows else seat
    return round.after(seat) if stack.costs_turn and following == seat else following


def challenge(round: Round, seat: int) -> int:
    assert round.evidence is not None
    suspect, hand, color = round.evidence
    stack = round.lift_stack(seat)
    guilty = is_bluff(hand, color)
    round.events += Challenged(seat, suspect, color, guilty), HandSeen(seat, suspect, hand)
    if guilty:
        round.draw_stack(suspect, stack, Cause.CHALLENGE)
        return seat
    for named in stack.colors:  # no card that can be challenged has both a count and a color
        round.draw_to_color(seat, named, Cause.CHALLENGE)
    round.draw(seat, stack.count + FALSE_CHALLENGE, Cause.CHALLENGE)
    return round.after(seat)
