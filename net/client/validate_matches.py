"""Refuses a page of matches that no club would send, so that History can rely on any that it is given."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from engine.game.rules import MAX_PLAYERS, MIN_PLAYERS
from engine.history.summary import SAMPLES
from engine.records.notes import LATEST_DATE
from engine.table.player_text import clean_rules_name
from net.client.safe_text import safe_text
from net.club_protocol import ClubMatch, MatchPage
from net.failures import Failure, Problem

_MAX_NUMBER = 10**6
_safe_seat = lru_cache(maxsize=1024)(safe_text)  # the same few people fill a long history


def safe_matches(page: MatchPage, before: int | None) -> tuple[ClubMatch, ...]:
    """With safe names. `before` is what the page was asked for by. Raises `Failure`."""
    endless = before is not None and page.next is not None and page.next >= before
    if endless or not all(all(_conditions(match)) for match in page.matches):
        raise Failure(Problem.GARBLED)
    return tuple(map(_with_safe_names, page.matches))


def _conditions(match: ClubMatch) -> Iterator[object]:
    """What is true of every finished match. Each condition may rely on those before it."""
    summary, rating = match.summary, match.rating
    seats = range(len(summary.players.seats))
    yield MIN_PLAYERS <= len(seats) <= MAX_PLAYERS and len(summary.facts) == len(seats)
    yield summary.rules.teams == "off" or len(seats) % 2 == 0
    yield summary.players.mine in seats and summary.winner in seats
    yield sorted(summary.places) == list(seats)
    yield summary.rounds
    yield all(winner in seats and 0 <= points < _MAX_NUMBER for winner, points in summary.rounds)
    yield len(summary.sizes) in (0, len(seats)) and all(0 < len(size) <= SAMPLES for size in summary.sizes)
    yield summary.started is None or 0 < summary.started < LATEST_DATE
    yield rating is None or abs(rating.skill) < _MAX_NUMBER


def _with_safe_names(match: ClubMatch) -> ClubMatch:
    players, rules_name = match.summary.players, clean_rules_name(match.summary.rules_name)
    players = replace(players, seats=tuple(map(_safe_seat, players.seats)))
    return replace(match, summary=replace(match.summary, players=players, rules_name=rules_name))
