"""How a club rates a match: as at home, but so that no loss can be dodged and no easy win be farmed."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from engine.history.rating import BOT_RATINGS, Rating, rate
from engine.history.summary import Summary

MAX_LEAD = 300  # to which a win can lift a rating, over the best of those who lost
MAX_TAKEN = 100  # from one person, less what has been lost to them: that person may be a second key
NEWCOMERS = 0  # in place of a profile's id, for everyone without a settled rating, since keys are free
FREE_MOVES_PER_SEAT = 2  # a match that is given up within them was dealt by mistake
_START = Rating().skill


def rate_at_club(
    match: Summary, before: Mapping[int, Rating], gave_up: Collection[int] = ()
) -> dict[int, Rating]:
    """The new rating of each seat in `before` that is rated. `gave_up` matters if the match is unfinished."""
    after = {}
    for seat, rating in before.items():
        # Only a rating above the start is worth shielding, and a learner's tips should cost nothing.
        loss = _as_a_loss(match, seat, seat in gave_up) if rating.skill > _START else None
        if new := rate(loss or match, before).get(seat):
            most = max(rating.skill, _best_rival(match, seat, before) + MAX_LEAD)
            after[seat] = replace(new, skill=min(new.skill, most))
    return after


def excess_gain(
    match: Summary, seat: int, change: float, settled: Mapping[int, int], taken: dict[int, float]
) -> float:
    """How much of the `change` to the rating of `seat` is over `MAX_TAKEN`. Adds the rest to `taken`.

    `taken` is by profile, and `settled` has the profile of each seat whose rating is settled.
    """
    winners = () if match.winner is None else match.team(match.winner)
    rivals = _rivals(match, seat) if seat in winners else winners
    excess = 0.0
    for rival in rivals:
        if match.players.seats[rival].bot is None:
            who = settled.get(rival, NEWCOMERS)
            total = taken[who] + change / len(rivals)
            taken[who] = min(total, MAX_TAKEN)
            excess += total - taken[who]
    return excess


def _rivals(match: Summary, seat: int) -> list[int]:
    return [rival for rival in range(len(match.players.seats)) if rival not in match.team(seat)]


def _as_a_loss(match: Summary, seat: int, gave_up: bool) -> Summary | None:
    """If `seat` lost the match or gave it up, one that rates them for that, whatever tips they took."""
    seats = len(match.players.seats)
    if match.winner is None and gave_up and match.moves > FREE_MOVES_PER_SEAT * seats:
        neighbor = (seat + 1) % seats  # who is never a partner
        match = replace(match, winner=neighbor, places=tuple(range(seats)))
    if match.winner is None or seat in match.team(match.winner):
        return None
    return replace(match, facts=tuple(replace(facts, tips=False) for facts in match.facts))


def _best_rival(match: Summary, seat: int, ratings: Mapping[int, Rating]) -> float:
    def skill(rival: int) -> float:
        if (level := match.players.seats[rival].bot) is None:
            return ratings.get(rival, Rating()).skill
        # Bots are measured under the presets. Other rules can hand the match to whoever plays first.
        return min(BOT_RATINGS[level], _START) if match.rules.changes() else BOT_RATINGS[level]

    return max(map(skill, _rivals(match, seat)))
