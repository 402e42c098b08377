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
_SETS_OFF = game.Played, game.RainbowRan


def latest(earlier: Sequence[Happening], *kinds: type[H]) -> H | None:
    return next((event for event in reversed(earlier) if isinstance(event, kinds)), None)


def source_of(earlier: Sequence[Happening]) -> game.Played | game.RainbowRan | None:
    """The play, or the card that a Rainbow found, whose effects are now being told."""
    return next((event for event in reversed(earlier) if isinstance(event, _SETS_OFF)), None)


def ruling(event: Happening, earlier: Sequence[Happening], people: People) -> str:
    """A clause, or nothing. `earlier` goes back at least to the start of the event's move."""
    match event, source_of(earlier):
        case game.Drew(seat=seat, cause=Cause.DRAW_NEXT), game.RainbowRan(found=Card() as found):
            return f"the Rainbow's {card_name(found)} counts as {people.whose(seat)} play"
        case game.Stacked() | game.Marked() | game.Skipped() | game.Reversed(), game.RainbowRan(found=Card()):
            return "the card that a Rainbow finds takes effect"
        case game.Drew(cause=Cause.OWN_CARD), _:
            return _why_own_card(earlier[-1] if earlier else None)
        case game.WarFought(picks=picks), _ if None in picks:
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
