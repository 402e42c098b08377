"""Why something happened, where it takes one of our rulings to explain it."""

from collections.abc import Sequence
from typing import TypeVar

from engine.game import events as game
from engine.game.cards import Card
from engine.game.effects import lottery
from engine.game.events import Cause, Happening
from tui.text.cards import card_name
from tui.text.people import People

H = TypeVar("H", bound=Happening)


def latest(earlier: Sequence[Happening], kind: type[H]) -> H | None:
    return next((event for event in reversed(earlier) if isinstance(event, kind)), None)


def ruling(event: Happening, earlier: Sequence[Happening], people: People) -> str:
    """A clause, or nothing. Only the last two of the `earlier` events are read."""
    match [None, None, *earlier[-2:], event][-3:]:
        case _, game.RainbowRan(found=Card() as found), game.Drew(seat=seat, cause=Cause.DRAW_NEXT):
            return f"the Rainbow's {card_name(found)} counts as {people.whose(seat)} play"
        case (_, game.RainbowRan(), game.Stacked() | game.Marked() | game.Reversed()) | (
            game.RainbowRan(),
            game.Marked(),
            game.Skipped(),
        ):
            return "the card that a Rainbow finds takes effect"
        case _, before, game.Drew(cause=Cause.OWN_CARD):
            return _why_own_card(before)
        case _, _, game.WarFought(picks=picks) if None in picks:
            return "a hand with no number loses"
    return ""


def _why_own_card(before: Happening | None) -> str:
    match before:
        case game.Rolled():
            return f"a roll under {lottery.BLANK} backfires"
        case game.Matched():
            return f"everyone held {before.color}"
        case game.WarFought():
            return "on a tie both draw" if len(before.losers) > 1 else "the loser of a War draws"
    return ""
