from contextlib import closing

import pytest
from msgspec.structs import replace

from engine.bots.levels import Level
from engine.game.rules import CLASSIC, make_rules
from engine.history.players import Players
from engine.history.rating import Rating, rate
from engine.history.summary import SeatFacts, Summary
from engine.table.updates import SeatInfo
from net.club.database import Database
from net.club.profiles import Device, Profiles
from net.club.rating_rules import NEWCOMERS, excess_gain, rate_at_club
from net.club.ratings import Ratings
from net.club_protocol import Period
from tests.engine.table.clock import FakeClock

STRONG = Rating(1600, 100, 20)


def match_against(*rivals, winner=0, rules=CLASSIC, moves=50, tips=False):
    """The member has the first seat. A rival is a bot's level, or None for a person."""
    seats = tuple(SeatInfo("Name", level) for level in (None, *rivals))
    places = () if winner is None else tuple(range(len(seats)))
    facts = (SeatFacts(tips=tips),) * len(seats)
    return Summary(rules, Players(seats, True), 1.0, winner, places, (), moves, (), facts)


@pytest.mark.parametrize(
    ("match", "most"),
    [
        (match_against(*[Level.EASY] * 9), 1530),
        (match_against(None), 1800),
        (match_against(Level.EASY, Level.HARD), 2310),
        (match_against(Level.HARD, rules=make_rules([("hand_size", 1)])), 1800),
        (match_against(Level.EASY, Level.HARD, Level.EASY, rules=make_rules([("teams", "on")])), 1530),
    ],
)
def test_winning_for_ever_lifts_a_rating_only_so_far(match, most):
    rating = Rating()
    for _ in range(100):
        rating = rate_at_club(match, {0: rating})[0]
    assert (rating.points, rating.matches) == (most, 100)


def test_only_so_much_is_taken_from_one_person_and_what_is_lost_can_be_won_back():
    taken = {NEWCOMERS: 0, 7: 90}
    assert excess_gain(match_against(None), 0, 25, {1: 7}, taken) == 15
    assert excess_gain(match_against(None, winner=1), 0, -20, {1: 7}, taken) == 0
    assert excess_gain(match_against(None), 0, 20, {1: 7}, taken) == 0
    assert taken == {NEWCOMERS: 0, 7: 100}


def test_newcomers_count_as_one_person_and_a_bot_beside_them_only_for_itself():
    taken = {NEWCOMERS: 90}
    assert excess_gain(match_against(None, None, Level.NORMAL), 0, 60, {}, taken) == 30
    assert excess_gain(match_against(Level.NORMAL), 0, 500, {}, taken) == 0


def test_a_win_never_lowers_a_rating():
    assert rate_at_club(match_against(Level.EASY), {0: STRONG})[0].skill == STRONG.skill


@pytest.mark.parametrize("winner", [0, 1])
def test_a_fair_match_is_rated_as_at_home(winner):
    match, before = match_against(None, Level.NORMAL, winner=winner), {0: STRONG, 1: Rating()}
    assert rate_at_club(match, before) == rate(match, before)


@pytest.mark.parametrize(
    "dodge", [{"winner": None}, {"winner": 1, "tips": True}, {"winner": None, "tips": True}]
)
def test_a_dodged_loss_costs_what_the_loss_would_but_a_learner_nothing(dodge):
    match = match_against(Level.NORMAL, **dodge)
    assert rate_at_club(match, {0: STRONG}, [0]) == rate(match_against(Level.NORMAL, winner=1), {0: STRONG})
    assert rate_at_club(match, {0: replace(STRONG, skill=1500)}, [0]) == {}


@pytest.mark.parametrize(("moves", "gave_up", "rated"), [(4, [0], []), (5, [0], [0]), (5, [], [])])
def test_an_unfinished_match_rates_only_whoever_gave_it_up_after_its_opening(moves, gave_up, rated):
    match = match_against(None, winner=None, moves=moves)
    assert list(rate_at_club(match, {0: STRONG, 1: STRONG}, gave_up)) == rated


@pytest.mark.parametrize("keeps_its_rating", [False, True])
def test_a_second_key_lifts_a_rating_to_1700_at_most(keeps_its_rating):
    with closing(Database(None)) as database:
        profiles, ratings = Profiles(database), Ratings(database, FakeClock())
        ids = {seat: profiles.add(Device(str(seat), "", 0), "Ada").id for seat in (0, 1)}
        for number in range(200):
            if keeps_its_rating and number >= 20:
                ratings.store(ids[1], Period.ALL, STRONG, won=True)
            ratings.count(match_against(None), ids, (), Period.ALL)
        assert 1600 <= ratings.of(ids[0]).points <= 1700
