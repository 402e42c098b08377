"""Whatever is sent to the club's paths gets a result or a named refusal."""

from datetime import UTC, datetime, timedelta
from random import Random

import msgspec
import pytest

from engine.history.daily import played_by_hard
from net.club_protocol import (
    MAX_DOCUMENT_BYTES,
    MAX_UPLOAD_BYTES,
    Answer,
    AskToJoin,
    Document,
    LinkCode,
    Named,
    Unlink,
)
from net.failures import Problem
from tests.chaos.mutations import as_json, blamed, cases
from tests.engine.table.clock import FakeClock
from tests.net.club.visiting import arrive, ssh
from tests.net.lan import cause_of


@pytest.fixture
async def lan(lan):
    lan.world.clock = FakeClock()
    await lan.serve()
    return lan


async def test_bad_bodies(lan, caplog, monkeypatch):
    monkeypatch.setattr("net.server.code_throttle.DELAYS", (0,))
    client = (await arrive(lan, "Ada")).club.client
    http = await lan.http()
    http.headers.update(
        {
            "Content-Type": "application/json",
            "Uno-Client": client.tokens.clubs.secret_for(lan.address),
            "Uno-Visit": client.visit,
        }
    )
    sound = {
        "arrive": Named("Bo", True),
        "name": Named("Cy"),
        "link": LinkCode("BCDFGHJK"),
        "unlink": Unlink("0" * 64),
        "documents": Document("settings", "{}"),
        "ask": AskToJoin("0123456789ab"),
        "answer": Answer("0123456789ab", True),
    }
    for path, request in sound.items():
        for body in cases([msgspec.json.encode(request)], 25, as_json):
            with blamed(body):
                answer = await http.post(f"/v1/club/{path}", content=body)
                assert answer.is_success or (answer.is_client_error and answer.json()["refused"])
    for path in "matches?before=-1", f"matches/{10**30}", "matches/..%2F..%2Fclub.sqlite3", "standings/year":
        assert (await http.get(f"/v1/club/{path}")).json()["refused"] == "bad-request"
    assert not caplog.records


@pytest.mark.parametrize("name", ["", "%ff%00", "%1b[2J", "x" * 5000, "You"])
async def test_a_visitor_is_shown_under_a_usable_name_whatever_they_ask_for(lan, name):
    async with (await lan.http()).stream("GET", f"/v1/club/events?visitor={name}"):
        (visit,) = lan.club.visits
        assert visit.name.isprintable() and 0 < len(visit.name) <= 20 and visit.name != "You"


def daily_record(days_ago=0):
    day = datetime.fromtimestamp(FakeClock().date(), UTC).date() - timedelta(days_ago)
    header, rest = played_by_hard(day).split(b"\n", 1)
    return b'%b\n{"note":"daily","date":"%b"}\n%b' % (header, day.isoformat().encode(), rest)


async def test_a_members_daily_deal_is_kept_once_and_rates_nobody(lan):
    ada, record = await ssh(lan, "Ada", "key"), daily_record()
    for _ in range(2):
        await ada.club.upload(record)
    (match,) = await ada.matches()
    assert (
        match.summary.daily and match.rating is None and (await ada.club.record(match.id)).startswith(record)
    )


async def test_nothing_else_is_kept(lan):
    ada, record = await ssh(lan, "Ada", "key"), daily_record()
    unfinished = b"".join(record.splitlines(True)[:6])
    for bad in daily_record(days_ago=3), unfinished, record.replace(b'"daily"', b'"other"'), b"{}":
        assert await cause_of(ada.club.upload(bad)) is Problem.BAD_REQUEST
    assert await cause_of(ada.club.upload(record + b"\n" * MAX_UPLOAD_BYTES)) is Problem.TOO_LARGE
    padding = b'{"note":"x","x":"%b"}\n' % Random(0).randbytes(MAX_DOCUMENT_BYTES).hex().encode()
    assert await cause_of(ada.club.upload(record + padding)) is Problem.TOO_MUCH_TO_STORE
    assert await ada.matches() == []
