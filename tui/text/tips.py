"""A tip, a move in a few words, and the reason why one move is better than another."""

from string import Formatter

from engine.game.moves import Challenge, Move, NameColor, Pick, Play, Trade
from engine.game.view import View
from engine.review.coach import Tip
from engine.review.reasons import Explanation, Why
from tui.text.cards import chip, named
from tui.text.lines import Inked, Line, Piece, count, dim, joined, strong
from tui.text.people import People
from tui.text.prompts import decline_label

NO_REVIEW = "Only a finished match can be reviewed."

# "It" is always the better move.
REASONS = {
    Why.GOES_OUT: "It empties your hand.",
    Why.STAYS_IN: "It keeps you under the limit that would knock you out.",
    Why.MAY_BE_BLUFF: "Challenge {name}, who holds {cards} and may be bluffing.",
    Why.NO_SIGN_OF_BLUFF: "If {name} was not bluffing, a challenge costs 2 more cards.",
    Why.PASSES_STACK: "It sends the stack on to someone else.",
    Why.DODGES_SKIP: "It answers the skip, and sheds a card as well.",
    Why.AVOIDS_DRAW_NEXT: "The Draw Next would make you draw {cards} for {card}.",
    Why.TAKES_HAND: "It gets you the hand of {name}, who holds {cards}.",
    Why.REFUSES_HAND: "{card} would land you with {name}'s {cards}.",
    Why.AVOIDS_BACKFIRE: "{card} would come back on you, for {cards}.",
    Why.SPARES_PARTNER: "{card} would hit {name}, your partner.",
    Why.HITS_LEADER: "It hits {name}, who is down to {cards}.",
    Why.PASSES_OVER_LEADER: "It keeps the turn from {name}, who is down to {cards}.",
    Why.SHEDS_MORE: "It sheds {cards} in one turn, instead of {other_count}.",
    Why.SHEDS_CARD: "It leaves you with {cards} instead of {other_count}.",
    Why.SAVES_ANSWER: "It saves {card} for a better moment.",
    Why.KEEPS_WILD: "It saves {card} for the finish, when it counts most.",
    Why.AVOIDS_CHALLENGE: "You hold {color}, so {card} could be challenged.",
    Why.PLAYS_AGAIN: "The turn comes back to you, and you have a card that fits.",
    Why.DREW_ON_COLOR: "{name} drew on {color} earlier, so may be short of it.",
    Why.SUITS_PARTNER: "{name}, your partner, holds {cards} in {color}.",
    Why.HIGHER_NUMBER: "{card} is higher, and the lower pick draws.",
    Why.TAKES_CARD: "It gets you {card}, which they can then no longer use.",
    Why.SOONER_COLOR: "More {color} than {other_color} is unseen, so it should come sooner.",
    Why.SETS_DRAW_NEXT: "It makes the next number card cost as many cards.",
    Why.AVOIDS_GAMBLE: "{card} is a gamble that can make you draw.",
    Why.GAMBLES_EARLY: "{card} can make you draw, so it is a poor last card.",
    Why.FLIPS: "It turns every hand over.",
    Why.AVOIDS_FLIP: "It keeps this side up.",
    Why.AVOIDS_CHOSEN_COLOR: "{name} chose {other_color}, and probably holds more of it.",
    Why.LONGER_COLOR: "It leaves play in {color}, where you hold {count}, not {other_count}.",
    Why.MAKES_DRAW: "It makes {name} draw {cards}.",
    Why.DRAWS_TO_COLOR: "It makes {name} draw until a color turns up.",
    Why.SKIPS: "It costs {name} a turn.",
    Why.SLOWS_RIVAL: "It keeps the turn from {name}, who holds only {cards}.",
    Why.KEEPS_ACTION: "It saves {card} for a better moment.",
    Why.KEEPS_COLOR: "It keeps your last {color} card, so you can follow {color}.",
    Why.SCARCER_COLOR: "Less {color} than {other_color} is left for the others to hold.",
    Why.KEEPS_FACE: "It keeps {card}, so that more numbers fit your hand.",
    Why.KEEPS_CARD: "It saves {card} for later.",
    Why.NOTHING_STANDS_OUT: "No one thing stands out: the bot prefers what it leaves.",
    Why.JUMPS_IN: "Jumping in sheds a card without waiting for your turn.",
    Why.ONLY_FIT: "It is the only card you can play.",
    Why.NOTHING_FITS: "Nothing in your hand can be played.",
    Why.DRAWN_MISFITS: "The card you drew cannot be played.",
    Why.NO_ANSWER: "You hold no card that answers this.",
}


def reason_text(reason: Explanation, people: People) -> list[Piece]:
    values: dict[str, Piece | None] = {
        "name": None if reason.seat is None else strong(people.names[reason.seat]),
        "count": str(reason.count),
        "cards": count(reason.count, "card"),
        "card": reason.card and named(reason.card),
        "color": reason.color and named(reason.color),
        "other_count": str(reason.other_count),
        "other_color": reason.other_color and named(reason.other_color),
    }
    parts = Formatter().parse(REASONS[reason.why])
    return [piece for text, field, _, _ in parts for piece in (text, field and values[field]) if piece]


def move_text(move: Move, view: View, people: People) -> list[Piece]:
    match move:
        case Play():
            color: list[Piece] = [" ", named(move.color)] if move.color else []
            target: list[Piece] = [] if move.target is None else [dim(" at "), people.whom(move.target)]
            return [*joined(map(chip, move.cards), " "), *color, *target]
        case NameColor():
            return [named(move.color)]
        case Pick():
            return [chip(move.card)]
        case Trade():
            return [chip(move.give), dim(" for "), chip(move.take)]
    return [strong("Challenge" if isinstance(move, Challenge) else decline_label(view).title())]


def _percent(chance: float) -> str:
    """Only what is certain is called 0% or 100%."""
    return f"{chance if chance in (0, 1) else min(max(chance, 0.01), 0.99):.0%}"


def tip_line(tip: Tip, people: People, key: str = "") -> Line:
    """`key` is the one that makes the move, if Enter does not."""
    asides = [*[key] * bool(key), *([] if tip.chance is None else [f"{_percent(tip.chance)} to win"])]
    label = f"Tip ({', '.join(asides)}): " if asides else "Tip: "
    return [Inked(label, "good"), *reason_text(tip.reason, people)]
