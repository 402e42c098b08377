"""The words of a round's result, and of a match's finale."""

from collections.abc import Sequence

from engine.game.phases import RoundOver
from engine.game.view import View
from engine.table.highlights import Feat, Highlight
from engine.table.updates import SeatInfo
from tui.text.cards import named
from tui.text.lines import Inked, Line, Piece, count, dim, joined, strong
from tui.text.people import People
from tui.text.prompts import place_of

_FEATS = {
    Feat.BIG_DRAW: " drew {cards} at once",
    Feat.COMEBACK: " came back from {cards} to win",
    Feat.BIG_ROUND: " scored {amount} points",
    Feat.CATCHES: " caught {missed_calls}",
    Feat.BLUFFS_CALLED: " called {bluffs}",
    Feat.NEAR_MISS: " had one card left, and ended with {amount}",
}


def headline(result: RoundOver, people: People, what: str) -> Line:
    winners = result.winners
    wins = "win" if len(winners) > 1 else people.verb(winners[0], "win", "wins")
    return [
        Inked(f"{people.together(winners)} {wins} the {what}!", "good" if people.me in winners else "strong")
    ]


def won_on_top_card(view: View, result: RoundOver) -> bool:
    """Whether the discard is the card that decided the round."""
    return not (result.by_limit or result.hands[result.winner] or place_of(view, result.winner))


def how_it_was_won(view: View, result: RoundOver) -> Line:
    why: list[Piece] = [dim("Outlasting the others scores")]
    if won_on_top_card(view, result):
        why = [dim("Going out on "), named(view.top), dim(" scores")]
    elif place_of(view, result.winner):
        why = [dim("Going out first scored")]
    elif result.by_limit:
        why = [dim(f"At the move limit, the lowest {'team' if len(result.winners) > 1 else 'hand'} takes")]
    return [*why, dim(f" {count(result.points, 'point')}{' each' * (len(result.winners) > 1)}.")]


def highlight_line(highlight: Highlight, people: People, rounds: int) -> Line:
    amount = highlight.amount
    feat = _FEATS[highlight.feat].format(
        amount=amount,
        cards=count(amount, "card"),
        missed_calls="a missed UNO" if amount == 1 else count(amount, "missed UNO"),
        bluffs="a bluff" if amount == 1 else count(amount, "bluff"),
    )
    once = amount == 1 or highlight.feat not in (Feat.CATCHES, Feat.BLUFFS_CALLED)
    return [people.who(highlight.seat), feat, dim(f" in round {highlight.round}" * (rounds > 1 and once))]


def tally(seats: Sequence[SeatInfo]) -> Line:
    """The games that each has won at this table."""
    winners = sorted((seat for seat in seats if seat.wins), key=lambda seat: -seat.wins)
    return [dim("Won at this table: "), *joined(strong(f"{seat.name} {seat.wins}") for seat in winners)]
