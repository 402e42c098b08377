import asyncio
import sqlite3
from contextlib import closing

import pytest

from engine.history import summary
from engine.history.rating import Rating, rate
from engine.history.summary import summary_of
from engine.table.commands import AskSeat, EndMatch, Leave, Remove, TookTip
from engine.table.denials import Denial
from engine.table.journals import RETRY_SECONDS
from engine.table.updates import Presence, Reconnecting
from net.admin.protocol import Close
from net.club import database, history, rating_rules, results
from net.club.admin_actions import AdminActions
from net.club.observer import ClubObserver
from net.club_protocol import Period
from net.failures import Problem
from net.hosting.many_tables import CLUB_FILE
from net.hosting.pruning import prune_records
from tests.engine.table.clock import FakeClock
from tests.net.club import kills
from tests.net.club.visiting import arrive, deal_a_win, finish, sit_together, table_of, win
from tests.net.lan import cause_of, until

DAY = 24 * 60 * 60


@pytest.fixture
async def pair(lan):
    lan.world.clock = FakeClock()
    await lan.serve()
    ada, bo = await arrive(lan, "Ada"), await arrive(lan, "Bo")
    return ada, bo, await sit_together(ada, bo)


async def played(person, period=Period.ALL):
    await person.matches()
    return {row.name: (row.rating.matches, row.won) for row in (await person.club.standings(period)).top}


def nothing_in_play(lan):
    return not lan.club.database.rows("SELECT * FROM seats_in_play")


async def test_a_match_is_rated_and_goes_into_each_members_history(lan, pair):
    ada, bo, seats = pair
    await win(lan, *seats)
    (hers,), (his,) = await ada.matches(), await bo.matches()
    assert (hers.summary.won, his.summary.won) == (True, False)
    assert summary_of(await bo.club.record(his.id)) == his.summary
    assert {0: hers.rating, 1: his.rating} == rate(hers.summary, {0: Rating(), 1: Rating()})
    standings = await bo.club.standings(Period.ALL)
    assert [(row.rank, row.name, row.rating) for row in standings.top] == [
        (1, "Ada", hers.rating),
        (2, "Bo", his.rating),
    ]
    assert (standings.yours, standings.ranked) == (standings.top[1], 2)
    assert (await bo.club.arrive()).overview.you.rating == his.rating and nothing_in_play(lan)


async def test_nobody_else_reads_or_deletes_a_members_match(lan, pair):
    ada, bo, seats = pair
    cy = await arrive(lan, "Cy")
    await cy.join(seats[0], watch=True)
    await win(lan, *seats)
    (hers,) = await ada.matches()
    for other in bo, cy:
        assert await cause_of(other.club.record(hers.id)) is Problem.NO_SUCH_MATCH
        await other.club.delete_match(hers.id)
    assert (await (await lan.http(seats[0].token)).get(f"/v1/club/matches/{hers.id}")).status_code == 403
    assert (await cy.matches(), await ada.matches()) == ([], [hers])
    await ada.club.delete_match(hers.id)
    assert await ada.matches() == [] and (await played(ada))["Ada"] == (1, 1)


async def test_a_match_in_play_is_in_nobodys_history(lan, pair):
    ada, _, seats = pair
    await deal_a_win(lan, *seats)
    assert await ada.matches() == [] and await cause_of(ada.club.record(1)) is Problem.NO_SUCH_MATCH


async def test_each_month_starts_afresh(lan, pair, monkeypatch):
    ada, _, seats = pair
    await win(lan, *seats)
    first = (await ada.matches())[0].rating
    assert (await ada.club.standings(Period.MONTH)).month == "2027-01"
    monkeypatch.setattr(lan.world.clock, "date", lambda: FakeClock().date() + 31 * DAY)
    assert await played(ada, Period.MONTH) == {}
    await win(lan, *seats)
    assert await played(ada) == {"Ada": (2, 2), "Bo": (2, 0)}
    assert (await ada.club.standings(Period.MONTH)).yours.rating == first


async def test_a_provisional_rating_ranks_below_an_established_one(lan, pair):
    ada, _, seats = pair
    for _ in range(10):
        await win(lan, *seats)
    cy = await arrive(lan, "Cy")
    await win(lan, *await sit_together(cy, ada))
    assert list(await played(cy)) == ["Ada", "Bo", "Cy"]
    assert (await cy.club.standings(Period.ALL)).yours.rank == 3


async def test_beating_one_fresh_key_after_another_is_soon_worth_nothing(lan, pair):
    ada = pair[0]
    for number in range(6):
        await win(lan, *await sit_together(ada, await arrive(lan, f"Key {number}")))
    await ada.matches()
    for period in Period:
        rating = (await ada.club.standings(period)).yours.rating
        assert (rating.points, rating.matches) == (1600, 6)


async def test_leaving_does_not_spare_a_loss(lan, pair):
    ada, _, seats = pair
    await deal_a_win(lan, *seats)
    await seats[1].send(Leave())
    await lan.restart()
    await finish(await ada.join(seats[0]))
    assert await played(ada) == {"Ada": (1, 1), "Bo": (1, 0)}


@pytest.mark.parametrize("presence", [Presence.GONE, Presence.TIMED_OUT])
async def test_a_match_that_a_member_was_never_at_costs_them_nothing(lan, pair, presence):
    ada, bo, seats = pair
    table_of(lan, seats[0]).seating.member("Bo").presence = presence
    await win(lan, seats[0])
    assert await played(ada) == {"Ada": (1, 1)} and await bo.matches() == []


async def test_a_members_seat_counts_for_them_and_goes_to_nobody_else(lan, pair):
    ada, _, seats = pair
    await deal_a_win(lan, *seats)
    cy = await (await arrive(lan, "Cy")).join(seats[0])
    table_of(lan, cy).seating.member("Bo").presence = Presence.GONE
    assert await cy.send(AskSeat("Bo")) is Denial.NO_BOT_SEAT
    assert await seats[0].send(Remove("Bo")) is None
    await lan.restart()
    await until(lambda: Reconnecting() in cy.news[:-1])
    assert await cy.send(AskSeat()) is Denial.NO_BOT_SEAT
    await finish(await ada.join(cy))
    assert await played(ada) == {"Ada": (1, 1), "Bo": (1, 0)}
    assert not any(seat.rated for seat in table_of(lan, cy).seating.seats)


async def test_someone_who_sits_down_after_a_match_cannot_read_it(lan, pair):
    _, _, seats = pair
    await win(lan, *seats)
    cy = await (await arrive(lan, "Cy")).join(seats[0])
    answers = [await (await lan.http(one.token)).get("/v1/record") for one in (seats[1], cy)]
    assert [answer.status_code for answer in answers] == [200, 404]


@pytest.fixture
async def under_way(lan, pair, monkeypatch):
    """Both members have a rating to lose, and their match is past its first moves."""
    monkeypatch.setattr(rating_rules, "FREE_MOVES_PER_SEAT", -1)
    with lan.club.database.transaction():
        for name in "Ada", "Bo":
            (profile,) = lan.club.profiles.owners_of(name)
            lan.club.ratings.store(profile.id, Period.ALL, Rating(1600, 100, 1), won=True)
    await deal_a_win(lan, *pair[2])
    return pair


@pytest.mark.parametrize("bo_left", [False, True])
async def test_an_owner_who_ends_a_match_loses_it_with_whoever_had_left(lan, under_way, bo_left):
    ada, _, seats = under_way
    if bo_left:
        await seats[1].send(Leave())
    await seats[0].send(EndMatch())
    assert await played(ada) == {"Ada": (2, 1), "Bo": (1 + bo_left, 1)} and await ada.matches() == []


async def test_a_match_that_is_ended_as_the_server_dies_is_lost_once(lan, under_way, monkeypatch):
    ada, _, seats = under_way
    with monkeypatch.context() as stalled:
        stalled.setattr(results, "summary_in_steps", lambda record: asyncio.Future())
        await seats[0].send(EndMatch())
        await lan.service.stop(tell=False)
    for _ in range(2):
        await lan.restart()
        await until(lambda: nothing_in_play(lan))
        assert await played(ada) == {"Ada": (2, 1), "Bo": (1, 1)}


async def test_a_match_that_everyone_walks_out_of_is_lost_when_its_table_closes(lan, under_way):
    ada, _, seats = under_way
    for seat in seats:
        await seat.send(Leave())
    lan.registry.drop(seats[0].connection.admitted.table)
    assert await played(ada) == {"Ada": (2, 1), "Bo": (2, 1)}


async def test_a_match_that_an_admin_closes_counts_for_nobody(lan, under_way):
    ada, _, seats = under_way
    await AdminActions(lan.club, ClubObserver()).carry_out(Close(seats[0].connection.admitted.table))
    assert nothing_in_play(lan) and await played(ada) == {"Ada": (1, 1), "Bo": (1, 1)}


async def test_a_tip_forfeits_a_win_and_spares_no_loss(lan, under_way):
    ada, _, seats = under_way
    for seat in seats:
        await seat.send(TookTip())
    await finish(seats[0])
    assert await played(ada) == {"Ada": (1, 1), "Bo": (2, 1)}


async def test_a_match_that_is_ended_at_once_counts_for_nobody(lan, pair):
    ada, _, seats = pair
    await deal_a_win(lan, *seats)
    await seats[0].send(EndMatch())
    await until(lambda: nothing_in_play(lan))
    assert await played(ada) == {} and len(list(lan.world.records.iterdir())) == 1


async def test_a_match_that_ended_as_the_server_did_is_counted_once_with_nobody_back(lan, pair, monkeypatch):
    ada, _, seats = pair
    await deal_a_win(lan, *seats)
    with monkeypatch.context() as stalled:
        stalled.setattr(results, "summary_in_steps", lambda record: asyncio.Future())
        await finish(seats[0])
        for seat in seats:
            await seat.connection.close()
        await lan.service.stop(tell=False)
    for _ in range(2):
        await lan.restart()
        await until(lambda: nothing_in_play(lan))
        assert await played(ada) == {"Ada": (1, 1), "Bo": (1, 0)}


async def test_a_match_whose_end_is_lost_and_played_again_is_counted_once(lan, pair):
    ada, _, seats = pair
    await deal_a_win(lan, *seats)
    before = {path: path.read_bytes() for path in lan.registry.records.live.iterdir()}
    await finish(seats[0])
    await ada.matches()
    await lan.service.stop(tell=False)
    prune_records(lan.world.records, lan.state, before=2**40)
    for path, data in before.items():
        path.write_bytes(data)
    await lan.restart()
    await finish(await ada.join(seats[0]))
    assert await played(ada) == {"Ada": (1, 1), "Bo": (1, 0)} and len(await ada.matches()) == 1


async def test_play_goes_on_while_the_file_cannot_be_written_and_the_result_is_counted_later(
    lan, monkeypatch
):
    monkeypatch.setattr(database, "_BUSY_SECONDS", 0)
    lan.world.clock = FakeClock()
    await lan.serve()
    ada, bo = await arrive(lan, "Ada"), await arrive(lan, "Bo")
    with closing(sqlite3.connect(lan.state / CLUB_FILE)) as other:
        other.execute("BEGIN IMMEDIATE")
        await win(lan, *await sit_together(ada, bo))
        assert await played(ada) == {} and not (await arrive(lan, "Cy")).you.member
        assert await cause_of(ada.club.rename("Lovelace")) is Problem.NOT_SAVED
    lan.world.clock.advance(RETRY_SECONDS)
    assert await played(ada) == {"Ada": (1, 1), "Bo": (1, 0)}


async def test_history_comes_in_pages_and_outlives_its_records(lan, pair, monkeypatch):
    monkeypatch.setattr(history, "MATCHES_PER_PAGE", 2)
    ada, _, seats = pair
    for _ in range(5):
        await win(lan, *seats)
    prune_records(lan.world.records, lan.state, before=2**40)
    pages = [page async for page in ada.club.matches()]
    assert [[match.rating.matches for match in page] for page in pages] == [[5, 4], [3, 2], [1]]
    assert await cause_of(ada.club.record(pages[0][0].id)) is Problem.NO_SUCH_MATCH


async def test_a_summary_of_another_release_is_made_again(lan, pair):
    ada, _, seats = pair
    await win(lan, *seats)
    matches = await ada.matches()
    lan.club.database.change("UPDATE history SET version = ?, summary = x'5b5d'", summary.VERSION - 1)
    assert await ada.matches() == matches


async def test_a_killed_server_neither_loses_nor_doubles_a_rating_change(tmp_path):
    assert await kills.run(tmp_path, kills=2) >= 2
