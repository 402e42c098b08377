"""The reason that goes with a tip."""

from collections.abc import Sequence

from engine.bots.tips import Tip, Why
from tui.text.lines import count

REASONS = {
    Why.NOTHING_FITS: "Nothing in your hand can be played.",
    Why.DRAWN_MISFITS: "The card you drew cannot be played.",
    Why.NO_ANSWER: "You hold no card that answers this.",
    Why.SAVES_WILD: "Holding back saves your wild for the finish.",
    Why.SAVES_CARD: "Holding back saves a playable card for a better moment.",
    Why.SAVES_ANSWER: "Taking it now saves your answer for later.",
    Why.MAY_BE_BLUFF: "{name} still holds {cards}: it may be a bluff.",
    Why.HIGHEST_NUMBER: "It is your highest number, and the lower one draws.",
    Why.TRADES_UP: "You take their most useful card and give your least.",
    Why.EMPTIES_HAND: "It is all that is left in your hand.",
    Why.JUMPS_IN: "Jumping in sheds a card without waiting for your turn.",
    Why.PASSES_STACK: "It sends the stack on to someone else.",
    Why.DODGES_SKIP: "It answers the skip, and sheds a card as well.",
    Why.TAKES_HAND: "It gets you the hand of {name}, who holds {cards}.",
    Why.HITS_LEADER: "It is aimed at {name}, who is down to {cards}.",
    Why.SHEDS_SEVERAL: "It sheds {cards} in one turn.",
    Why.PLAYS_AGAIN: "It brings the turn back to you.",
    Why.DREW_ON_COLOR: "{name} drew on {color} earlier, so may be short of it.",
    Why.LONGEST_COLOR: "It leaves play in {color}, your longest color.",
    Why.SOONEST_COLOR: "You hold least of {color}, so more of it may be in the pile.",
    Why.FLIPS: "It sheds a card, and turns every hand over.",
    Why.KEEPS_WILD: "It keeps your wild for later.",
    Why.CAN_FOLLOW: "You hold {cards} in {color} to follow it with.",
    Why.ONLY_FIT: "It is the only card you can play.",
    Why.LAST_OF_COLOR: "It gets rid of your last {color} card.",
    Why.SHEDS_POINTS: "It sheds a card worth {count} points.",
}


def reason(tip: Tip, names: Sequence[str]) -> str:
    """Plain text, never markup: it may hold a player's name."""
    return REASONS[tip.why].format(
        name="" if tip.seat is None else names[tip.seat],
        count=tip.count,
        cards=count(tip.count, "card"),
        color=tip.color,
    )
