"""A club's limits, by their published numbers: at each, just past it, and far past it."""

import asyncio
from contextlib import ExitStack
from unittest.mock import Mock

import pytest

from engine.history.rating import Rating
from net.club.history import summary_in_steps
from net.club.profiles import Device
from net.club.visits import Identity
from net.club_protocol import Named, Period, You
from net.failures import Failure, Problem
from net.protocol import Access
from net.server.tickets import Caller
from tests.engine.history.matches import quick
from tests.engine.table.clock import FakeClock
from tests.net.club.test_routes import daily_record
from tests.net.club.visiting import arrive, fingerprint, ssh
from tests.net.lan import Lan, cause_of, until


@pytest.fixture
async def lan(tmp_path):
    async with Lan(tmp_path) as lan:
        lan.world.clock = FakeClock()
        await lan.serve()
        yield lan


def visit(lan, number, address):
    visitor = Identity(You(f"Visitor {number}"))
    return lan.club.visits.following(Caller(address), visitor, Mock(["put", "end"]))


def enrol(lan, number, address="192.0.2.1"):
    caller = Caller(address, device=fingerprint(f"{number}-"))
    return lan.club.identities.arrive(caller, Named(f"Member {number}"))[0]


async def test_1000_visits_with_200_from_one_address_and_500_people_shown(lan):
    def is_refused(address):
        with pytest.raises(Failure, match=Problem.CLUB_FULL), visit(lan, "late", address):
            pass

    with ExitStack() as visits:
        for number in range(1000):
            visits.enter_context(visit(lan, number, f"192.0.2.{number // 200}"))
            if number == 199:
                is_refused("192.0.2.0")
        for number in range(100):
            is_refused(f"198.51.100.{number}")
        zoe = await ssh(lan, "Zoe")  # whom the gateway's own limit counts
        assert len(zoe.overview.people) == 500
    assert (await arrive(lan, "Ada")).overview


async def test_100_new_members_an_hour_from_one_address(lan):
    assert [enrol(lan, number).you.member for number in range(200)] == [True] * 100 + [False] * 100
    assert enrol(lan, 0).you.member and enrol(lan, 200, "192.0.2.2").you.member
    lan.world.clock.advance(60 * 60 + 1)
    assert enrol(lan, 100).you.member


async def test_50_keys_of_one_member(lan):
    ada, profiles = await ssh(lan, "Ada", "ada"), lan.club.identities.profiles
    for number in range(48):
        device = Device(fingerprint(f"{number}-"), "192.0.2.1", 0)
        profiles.link(device, profiles.by_device(fingerprint("ada")))
    code = await ada.club.link_code()
    await (await ssh(lan, "Bo", "bo")).club.link(code)
    assert await cause_of((await ssh(lan, "Cy", "cy")).club.link(code)) is Problem.WRONG_LINK_CODE
    assert await cause_of(ada.club.link_code()) is Problem.TOO_MUCH_TO_STORE
    assert len(await ada.club.other_keys()) == 49


async def test_100_members_in_the_standings_besides_yourself(lan):
    ada, club = await ssh(lan, "Ada", "ada"), lan.club.identities
    others = [enrol(lan, number, f"192.0.2.{number}").profile for number in range(200)]
    for skill, profile in enumerate([club.profiles.by_device(fingerprint("ada")).id, *others]):
        club.ratings.store(profile, Period.ALL, Rating(1000 + skill), won=False)
    standings = await ada.club.standings(Period.ALL)
    assert [each.rank for each in (*standings.top, standings.yours)] == [*range(1, 101), 201]


async def test_50_matches_on_the_first_page_and_250_on_the_others(lan):
    ada = await ssh(lan, "Ada", "ada")
    profile = lan.club.identities.profiles.by_device(fingerprint("ada"))
    summary = await summary_in_steps(quick())
    for number in range(501):
        lan.club.history.add(profile.id, 0, summary, None, f"{number}.jsonl")
    assert [len(page) async for page in ada.club.matches()] == [50, 250, 201]


async def test_a_guests_daily_deal_of_256_kib(lan):
    ada, record = await ssh(lan, "Ada", "key"), daily_record()

    def padded(size):
        return record + b'{"text": "'.ljust(size - len(record) - 3, b"x") + b'"}\n'

    for size in 2**18 + 1, 2**23:
        assert await cause_of(ada.club.upload(padded(size))) is Problem.TOO_LARGE
    await ada.club.upload(padded(2**18))
    assert len(await ada.matches()) == 1


async def test_5_unanswered_requests_to_join(lan):
    ada, *others = [await arrive(lan, f"Guest {number}") for number in range(9)]
    table = (await ada.create(Access.PRIVATE)).connection.admitted.table
    asking = [asyncio.create_task(other.club.ask_to_join(table)) for other in others[:5]]
    await until(lambda: len(ada.requests) == 5)
    for late in others[5:]:
        assert await cause_of(late.club.ask_to_join(table)) is Problem.ASKED_TOO_OFTEN
    for task in asking:
        task.cancel()
    await asyncio.wait(asking)
