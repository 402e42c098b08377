"""A player's rating, and what one match does to it.

Only winning counts: the winner has beaten each of the others, and they have lost to the winner alone. To rate
the other places would reward shedding points over trying to win.
"""

from collections.abc import Mapping
from enum import Enum, auto
from functools import cache
from typing import TYPE_CHECKING

from msgspec import Struct

from engine.bots.levels import Level
from engine.history.summary import Summary

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

# Measured by `python -m scripts.bench.ratings`, with normal set at 1500.
BOT_RATINGS = {Level.EASY: 1230, Level.NORMAL: 1500, Level.HARD: 2010}
LUCK = 500  # openskill's beta: a lead of this many points wins two games in three
PROVISIONAL_MATCHES = 10
_DRIFT = 6  # openskill's tau: doubt added by each match, so that a rating can follow a player who improves


class Rating(Struct, frozen=True, gc=False):
    skill: float = BOT_RATINGS[Level.NORMAL]
    doubt: float = 200  # the standard deviation of `skill`
    matches: int = 0

    @property
    def points(self) -> int:
        return round(self.skill)

    @property
    def provisional(self) -> bool:
        return self.matches < PROVISIONAL_MATCHES

    def __str__(self) -> str:
        return f"{self.points}{'?' * self.provisional}"


class Unrated(Enum):
    UNFINISHED = auto()
    SHARED_KEYBOARD = auto()
    TAKEN_OVER = auto()
    TIPS = auto()


def why_unrated(match: Summary, seat: int) -> Unrated | None:
    reasons = {
        Unrated.UNFINISHED: match.winner is None,
        Unrated.SHARED_KEYBOARD: match.players.shared_keyboard,
        Unrated.TAKEN_OVER: match.facts[seat].taken_over,
        Unrated.TIPS: match.facts[seat].tips,
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def rate(match: Summary, before: Mapping[int, Rating]) -> dict[int, Rating]:
    """The new rating of each seat in `before` that the match rates. Other people count as newcomers."""
    ratings = [
        Rating(BOT_RATINGS[player.bot], doubt=0) if player.bot else before.get(seat, Rating())
        for seat, player in enumerate(match.players.seats)
    ]
    return {
        seat: _after(match, seat, ratings)
        for seat in before
        if not (why_unrated(match, seat) or match.players.seats[seat].bot)
    }


def _after(match: Summary, seat: int, ratings: list[Rating]) -> Rating:
    assert match.winner is not None
    mine, winners = match.team(seat), match.team(match.winner)
    won = seat in winners
    rivals = [team for team in match.teams if seat not in team] if won else [winners]
    model = _model()
    teams = [
        [model.rating(ratings[each].skill, ratings[each].doubt) for each in team] for team in (mine, *rivals)
    ]
    after = model.rate(teams, ranks=[1 if won else 3, *[2] * len(rivals)])[0][mine.index(seat)]
    return Rating(after.mu, after.sigma, ratings[seat].matches + 1)


@cache
def _model() -> "BradleyTerryFull":
    from openskill.models import BradleyTerryFull  # 18 ms, which a page that only shows ratings is spared

    # The usual gamma slows the fall of doubt by a factor that is far too small for a game with so much luck.
    return BradleyTerryFull(beta=LUCK, tau=_DRIFT, gamma=lambda *_: 1)
