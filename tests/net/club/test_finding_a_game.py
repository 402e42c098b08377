import asyncio

import pytest

from engine.game.rules import make_rules
from engine.table.commands import Admit, AskSeat, ChangeCode, Configure, Cover, EndMatch, Leave, Remove
from engine.table.denials import Denial
from engine.table.updates import Presence, Reconnecting
from net.club import matchmaking, overviews, visits
from net.club.join_requests import ASKS
from net.club_protocol import ASK_SECONDS, Activity, Overview
from net.failures import Problem
from net.protocol import Access, Join
from tests.engine.table.clock import FakeClock
from tests.net.club.visiting import arrive, client_of, ssh, ssh_ticket, table_of
from tests.net.lan import cause_of, until


@pytest.fixture
async def lan(lan, monkeypatch):
    monkeypatch.setattr(overviews, "PAUSE_SECONDS", 0)
    monkeypatch.setattr(overviews, "PAUSE_FOR_EACH_READER", 0)
    monkeypatch.setattr(matchmaking, "GATHER_SECONDS", 0)
    await lan.serve()
    return lan


def seen_by(person):
    return {one.name: (one.activity, one.table) for one in person.overview.people}


def id_of(player):
    return player.connection.admitted.table


async def test_everyone_sees_who_is_on_and_what_they_do(lan):
    ada, bo, cy = await arrive(lan, "Ada"), await ssh(lan, "Bo"), await ssh(lan, "Cy", "key")
    assert [(one.name, one.member) for one in cy.welcome.overview.people] == [
        ("Ada", 1),
        ("Bo", 0),
        ("Cy", 1),
    ]
    table = id_of(seat := await bo.create())
    await cy.join(seat, watch=True)
    expected = {"Ada": ("here", None), "Bo": ("in-lobby", table), "Cy": ("watching", table)}
    await until(lambda: seen_by(ada) == expected)
    await seat.send(Leave())
    await bo.leave()
    await until(lambda: "Bo" not in seen_by(ada))


async def test_someone_at_a_table_gets_no_overview_until_they_leave_it(lan):
    ada, bo = await arrive(lan, "Ada"), await arrive(lan, "Bo")
    seat = await ada.create()
    await arrive(lan, "Cy")
    await until(lambda: "Cy" in seen_by(bo))
    assert "Cy" not in seen_by(ada)
    await seat.send(Leave())
    await until(lambda: "Cy" in seen_by(ada))


async def test_a_table_made_without_an_access_stays_as_private_as_ever(lan):
    older = await lan.http(older=True)
    admitted = (await older.post("/v1/tables", json={"name": "Old"})).json()
    await older.post("/v1/tables", json={"name": "Hidden", "unlisted": True})
    ada, bo = await arrive(lan, "Ada"), await arrive(lan, "Bo")
    await bo.join(code=admitted["code"])
    async with older.stream("GET", "/v1/events", headers={"Authorization": f"Bearer {admitted['token']}"}):
        await arrive(lan, "Cy")
        await until(lambda: "Cy" in seen_by(ada))
    assert seen_by(ada) == {"Ada": ("here", None), "Bo": ("in-lobby", None), "Cy": ("here", None)}
    (table,) = ada.overview.tables
    assert (table.owner, table.locked, table.access) == ("Old", True, None)
    assert await cause_of(ada.club.ask_to_join(table.id)) is Problem.CANNOT_ASK
    assert await cause_of(ada.club.client.join(Join("Ada", table.id))) is Problem.CODE_NEEDED


async def test_anyone_walks_in_at_a_public_table_until_it_is_given_a_code(lan):
    seat = await (await arrive(lan, "Ada")).create(Access.PUBLIC)
    older = await lan.http(older=True)
    assert (await older.post("/v1/join", json={"name": "Old", "table": id_of(seat)})).is_success
    assert await cause_of(client_of(lan, "Bo").join(Join("Bo", code="WRONG"))) is Problem.WRONG_CODE
    await seat.send(ChangeCode())
    await lan.restart()
    assert [(t.access, t.locked) for t in (await client_of(lan, "Bo").listing()).tables] == [
        ("private", True)
    ]


async def test_a_private_table_has_a_code_even_on_an_open_server(lan):
    await lan.serve(open=True)
    assert (await (await arrive(lan, "Ada")).create(Access.PRIVATE)).code


async def asking(lan):
    ada, bo = await ssh(lan, "Ada"), await arrive(lan, "Bo")
    seat = await ada.create(Access.PRIVATE)
    asked = asyncio.create_task(bo.club.ask_to_join(id_of(seat)))
    await until(lambda: ada.requests)
    return ada, bo, seat, asked


async def test_only_the_owner_can_let_an_asker_in(lan):
    ada, bo, seat, asked = await asking(lan)
    cy = await arrive(lan, "Cy")
    await cy.join(code=seat.code)
    (request,) = ada.requests
    for other in bo, cy:
        await other.club.answer(request.id, True)
    assert request.person.name == "Bo" and len(table_of(lan, seat).seating.members) == 2 and not cy.requests
    await ada.club.answer(request.id, True)
    assert (await lan.follow(await asked)).update.seat == 2
    await until(lambda: not ada.requests)


async def test_an_owner_who_says_no_is_not_asked_for_ever(lan):
    ada, bo, seat, asked = await asking(lan)
    for _ in range(ASKS):
        await until(lambda: ada.requests)
        await ada.club.answer(ada.requests[0].id, False)
        assert await cause_of(asked) is Problem.DECLINED
        await until(lambda: not ada.requests)
        asked = asyncio.create_task(bo.club.ask_to_join(id_of(seat)))
    assert await cause_of(asked) is Problem.ASKED_TOO_OFTEN


async def test_a_request_can_be_withdrawn(lan):
    ada, _, _, asked = await asking(lan)
    asked.cancel()
    await until(lambda: not ada.requests)


async def test_a_request_passes_to_a_new_owner_and_ends_with_the_table(lan):
    _, _, seat, asked = await asking(lan)
    cy = await arrive(lan, "Cy")
    other = await cy.join(code=seat.code)
    await seat.send(Leave())
    await until(lambda: cy.requests)
    await other.send(Leave())
    assert await cause_of(asked) is Problem.NO_SUCH_TABLE


async def test_a_request_runs_out(lan):
    lan.world.clock = clock = FakeClock()
    await lan.serve()
    *_, asked = await asking(lan)
    for _ in range(ASK_SECONDS):
        for visit in lan.club.visits:
            visit.stream.pulse()
        clock.advance(1)
    assert await cause_of(asked) is Problem.NOT_ANSWERED


async def test_asking_gets_round_neither_a_lock_nor_a_removal(lan):
    ada, bo = await arrive(lan, "Ada"), await arrive(lan, "Bo")
    seat = await ada.create(Access.PRIVATE)
    await bo.join(code=seat.code)
    await seat.send(Remove("Bo"))
    await seat.send(Configure(no_newcomers=True))
    await bo.club.rename("Robert")
    assert await cause_of(bo.club.ask_to_join(id_of(seat))) is Problem.REMOVED
    assert await cause_of((await arrive(lan, "Cy")).club.ask_to_join(id_of(seat))) is Problem.NO_NEWCOMERS


async def wait_for_anyone(lan, person):
    waiting = asyncio.create_task(person.club.play_anyone())
    await until(lambda: any(visit.waiting and visit.name == person.you.name for visit in lan.club.visits))
    return waiting


async def test_those_who_play_anyone_are_dealt_in_together(lan):
    ada, bo = await arrive(lan, "Ada"), await ssh(lan, "Bo")
    waiting = await wait_for_anyone(lan, ada)
    await until(lambda: seen_by(bo)["Ada"][0] is Activity.WAITING)
    his, hers = await lan.follow(await bo.club.play_anyone()), await lan.follow(await waiting)
    assert [seat.name for seat in his.update.table.seats] == ["Ada", "Bo"]
    assert his.update.table.playing and len(hers.view.hand) == 7 and his.update.rejoin


async def test_four_fill_a_table_at_once_and_a_fifth_waits(lan, monkeypatch):
    monkeypatch.setattr(matchmaking, "GATHER_SECONDS", 1000)
    people = [await arrive(lan, name) for name in "ABCDE"]
    waits = [await wait_for_anyone(lan, person) for person in people[:3]]
    seats = [await lan.follow(await wait) for wait in (people[3].club.play_anyone(), *waits)]
    fifth = await wait_for_anyone(lan, people[4])
    assert len(set(map(id_of, seats))) == len(lan.registry.tables) == 1
    fifth.cancel()
    await until(lambda: not any(visit.waiting for visit in lan.club.visits))


async def test_a_member_is_not_seated_against_themselves(lan):
    waits = [asyncio.create_task((await arrive(lan, "Ada")).club.play_anyone()) for _ in range(2)]
    await until(lambda: sum(visit.waiting for visit in lan.club.visits) == 2)
    seat = await lan.follow(await (await arrive(lan, "Bo")).club.play_anyone())
    assert [one.name for one in seat.update.table.seats] == ["Ada", "Bo"]
    done, (left,) = await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
    await done.pop().result().close()
    left.cancel()


async def test_bots_make_up_the_teams(lan):
    await lan.serve(rules=make_rules([("teams", "on")]))
    waiting = await wait_for_anyone(lan, await arrive(lan, "Ada"))
    seat = await lan.follow(await (await arrive(lan, "Bo")).club.play_anyone())
    await lan.follow(await waiting)
    assert seat.update.table.playing and [one.bot for one in seat.update.table.seats] == [
        None,
        None,
        *["normal"] * 2,
    ]


async def test_a_visit_and_its_wait_go_on_after_a_restart(lan):
    ada = await arrive(lan, "Ada")
    waiting = await wait_for_anyone(lan, ada)
    await lan.restart()
    await lan.follow(await (await arrive(lan, "Bo")).club.play_anyone())
    await lan.follow(await waiting)
    assert isinstance(ada.news[ada.news.index(Reconnecting()) + 1], Overview)


async def test_one_address_has_only_so_many_visits(lan, monkeypatch):
    monkeypatch.setattr(visits, "MAX_VISITS_PER_ADDRESS", 1)
    await arrive(lan, "Ada")
    answer = await (await lan.http()).get("/v1/club/events?visitor=Bo")
    assert (answer.status_code, answer.json()) == (503, {"refused": "club-full"})
    assert (await ssh(lan, "Cy", address="127.0.0.1")).overview


async def test_whoever_owns_a_matched_table_cannot_sway_the_match(lan):
    waiting = await wait_for_anyone(lan, await arrive(lan, "Ada"))
    bo = await lan.follow(await (await arrive(lan, "Bo", as_visitor=True)).club.play_anyone())
    ada = await lan.follow(await waiting)
    cy = await (await arrive(lan, "Cy")).join(ada)
    await bo.send(Leave())
    assert await cy.send(AskSeat("Bo")) is None
    await lan.restart()
    await until(lambda: Reconnecting() in ada.news[:-1])
    for command in Remove("bo"), Cover("Bo"), EndMatch(), Configure(timer=1), Configure(paused=True):
        assert await ada.send(command) is Denial.NOT_AT_THIS_TABLE
    table_of(lan, ada).seating.member("Bo").presence = Presence.GONE
    assert await cy.send(AskSeat("Bo")) is None
    assert await ada.send(Admit("Cy", True)) is Denial.NOT_AT_THIS_TABLE
    assert await ada.send(Configure(no_newcomers=True)) is None is await ada.send(Remove("Cy"))


@pytest.mark.parametrize(
    "limits", [{"ROWS_PER_SECOND": 1}, {"PAUSE_FOR_EACH_READER": 2, "LONGEST_PAUSE_FOR_READERS": 9}]
)
async def test_the_more_there_is_to_send_the_longer_the_next_overview_waits(lan, monkeypatch, limits):
    for name, value in limits.items():
        monkeypatch.setattr(overviews, name, value)
    lan.world.clock = clock = FakeClock()
    await lan.restart()
    ada, bo = await arrive(lan, "Ada"), await arrive(lan, "Bo")
    clock.advance(0)  # two people, to two readers
    await bo.club.rename("Cy")
    (hers, _) = lan.club.visits
    for seconds, shown in (3.9, "Bo"), (0.2, "Cy"):
        clock.advance(seconds)
        assert [person.name for person in hers.sent[Overview].people] == [ada.you.name, shown]


@pytest.mark.parametrize("they_come", [True, False])
async def test_overviews_wait_while_several_guests_are_starting_but_not_for_ever(lan, they_come):
    lan.world.clock = clock = FakeClock()
    await lan.restart()
    await arrive(lan, "Ada")
    tickets = {name: ssh_ticket(lan, name) for name in ("Cy", "Di")}
    await arrive(lan, "Bo")
    (hers, _) = lan.club.visits
    clock.advance(1)
    assert len(hers.sent[Overview].people) == 1
    if they_come:
        await arrive(lan, "Cy", ticket=tickets["Cy"])
    clock.advance(1 if they_come else overviews.LONGEST_WAIT_FOR_ARRIVALS)
    assert len(hers.sent[Overview].people) == 2 + they_come
