"""What a client can and cannot make a server do."""

import asyncio
import json
import re

import pytest
from msgspec.structs import replace

from engine.game.cards import Card
from engine.game.events import Caught, Played, Rolled
from engine.game.moves import Catch, Draw, Pass, Play
from engine.game.refusals import Reason
from engine.game.rules import CLASSIC, KORBO
from engine.table.commands import Leave, Say
from engine.table.denials import Denial
from engine.table.updates import Presence, Said
from net.server import app
from tests.engine.table.clock import FakeClock
from tests.engine.table.sitting import cards, deal, order
from tests.net.lan import caught_up, until

JSON = {"Content-Type": "application/json"}
DRAW = '{"command": "move", "move": {"do": "draw"}, "decision": "1.1", "id": "a"%s}'
BAD = [
    ("commands", b"", JSON, 400),
    ("commands", b"{", JSON, 400),
    ("commands", b"[" * 10_000, JSON, 400),
    ("commands", b'{"move": ' + b"[" * 10_000, JSON, 400),
    ("commands", b'{"command": "say", "text": "caf\xe9"}', JSON, 400),
    ("commands", b'{"command": "say", "text": "\\ud800"}', JSON, 400),
    ("commands", b'{"command": "win"}', JSON, 400),
    ("commands", b'{"command": "configure", "timer": -1}', JSON, 400),
    ("commands", b'{"command": "configure", "rules": {"hand_size": 99}}', JSON, 400),
    ("commands", DRAW % ', "seat": 1', JSON, 400),
    ("commands", DRAW % (" " * 2**14), JSON, 413),
    ("commands", DRAW % "", {"Content-Type": "text/plain"}, 415),
    ("commands", DRAW % "", JSON | {"Origin": "http://page.example"}, 403),
    ("commands", DRAW % "", JSON | {"Authorization": "Bearer wrong"}, 401),
    ("commands", DRAW % "", JSON | {"Authorization": b"Bearer \xff"}, 401),
    ("commands", DRAW % "", JSON | {"Content-Encoding": "gzip", "Authorization": ""}, 401),
    ("join", b'{"name": 7}', JSON, 400),
    ("join", b'{"name": "Cy"}', JSON | {"Uno-Ticket": "made-up"}, 401),
    ("tables", b"name=Cy", {"Content-Type": "application/x-www-form-urlencoded"}, 415),
    ("tables", json.dumps({"name": "Cy", "bots": ["easy"] * 10}), JSON, 400),
    ("tables", b'{"name": ""}', JSON, 409),
    ("record", b"{}", JSON, 405),
    ("nowhere", b"{}", JSON, 404),
]


async def raw_stream(lan, token, headers=""):
    reader, writer = await asyncio.open_connection(*lan.address)
    lan.callback(writer.close)
    writer.write(
        f"GET /v1/events HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}\r\n{headers}\r\n".encode()
    )
    return reader


async def test_bad_requests_get_a_4xx_and_change_nothing(lan, caplog):
    table, ada, _ = await lan.table("Ada Bo")
    deal(table, "red-1 red-2", "red-3")
    before, http = (table.info(), bytes(table.runner.recording.journal.data)), await lan.http(ada.token)
    for path, body, headers, status in BAD:
        answer = await http.post(f"/v1/{path}", content=body, headers=headers)
        assert (answer.status_code, "refused" in answer.json()) == (status, True), (path, body[:60])
    reader, writer = await asyncio.open_connection(*lan.address)
    writer.write(b"\x1b[2J no HTTP\r\n\r\n")
    assert b" 400 " in await reader.readline()
    writer.close()
    assert (table.info(), table.runner.recording.journal.data) == before and len(lan.registry.tables) == 1
    assert not caplog.records
    assert (await http.post("/v1/commands", content=DRAW % "", headers=JSON)).status_code == 204


async def test_another_version_is_named(lan):
    await lan.serve()
    answer = await (await lan.http()).get("/v2/tables")
    assert (answer.json(), answer.headers["Uno-Protocol"]) == ({"refused": "other-version"}, "1")


async def test_nobody_acts_for_another_seat_or_for_the_owner(lan):
    table, ada, bo = await lan.table("Ada Bo")
    wes = await lan.join("Wes", ada.code, watch=True)
    deal(table, "red-1 red-2", "red-3")
    await caught_up(table, bo, wes)
    assert (await bo.move(Draw()), await wes.move(Draw())) == (Reason.NOT_YOUR_TURN, Denial.NOT_SEATED)
    answer = await (await lan.http(bo.token)).post("/v1/commands", json={"command": "remove", "name": "Ada"})
    assert (answer.status_code, answer.json()) == (403, {"refused": "not-owner"})


async def test_a_player_cannot_supply_a_roll(lan):
    table, ada, _ = await lan.table("Ada Bo", KORBO)
    deal(table, "lottery red-1 red-2", "red-3")
    table.world.rng.choice = lambda die: 10
    move = {"do": "play", "cards": ["lottery"], "roll": 20}
    await (await lan.http(ada.token)).post("/v1/commands", json=json.loads(DRAW % "") | {"move": move})
    await caught_up(table, ada)
    assert ada.events(Rolled) == [Rolled(0, 10)]


async def test_racing_catches_have_one_winner(lan):
    lan.world.timings = replace(lan.world.timings, grace=0.2)
    table, ada, bo, cy = await lan.table("Ada Bo Cy")
    deal(table, "red-1 red-2", "red-3 red-4", "red-6 red-7")
    await caught_up(table, ada, bo, cy)
    await ada.move(Play(cards("red-1")))
    answers = set(await asyncio.gather(bo.move(Catch(0)), cy.move(Catch(0))))
    await caught_up(table, ada)
    assert answers in ({None, Denial.ALREADY_CAUGHT}, {None, Reason.NOT_EXPOSED})
    assert len(ada.events(Caught)) == 1


async def test_racing_jump_ins_have_one_winner(lan):
    table, ada, bo, cy = await lan.table("Ada Bo Cy", replace(CLASSIC, jump_in=True))
    deal(table, "red-1 red-2", "red-5 red-3 red-4", "red-5 red-6 red-7")
    await caught_up(table, bo, cy)
    jump = Play(cards("red-5"))
    answers = await asyncio.gather(bo.send(order(jump, bo.update)), cy.send(order(jump, cy.update)))
    await caught_up(table, ada)
    assert set(answers) == {None, Denial.LATE} and len(ada.events(Played)) == 1


async def test_no_byte_sent_to_a_seat_or_a_spectator_holds_a_secret(lan):
    table, ada, bo = await lan.table("Ada Bo")
    wes = await lan.join("Wes", ada.code, watch=True)
    streams = [await raw_stream(lan, one.token) for one in (bo, wes)]
    await until(lambda: sum(len(member.listeners) for member in table.seating.members) == 5)
    deal(table, "green-1 green-2", "yellow-3 yellow-4")
    for player in ada, bo:
        for move in Draw(), Pass():
            await caught_up(table, player)
            await player.move(move)
    streams += [await raw_stream(lan, one.token) for one in (bo, wes)]
    await until(lambda: sum(len(member.listeners) for member in table.seating.members) == 7)
    records = [(await (await lan.http(one.token)).get("/v1/record")).json() for one in (bo, wes)]
    assert records == [{"refused": "no-record"}, {"refused": "not-seated"}]
    await lan.service.stop(tell=True)
    for stream, own in zip(streams, ["yellow-3 yellow-4 blue-2", ""] * 2, strict=True):
        sent = (await stream.read()).decode()
        assert set(re.findall(r'"([\w-]+)"', sent)) & set(Card) == set(cards(f"red-5 {own}"))
        assert not any(one.token in sent for one in (ada, bo, wes))


async def test_a_stalled_reader_is_dropped_and_delays_nobody(lan):
    table, ada, bo = await lan.table("Ada Bo")
    await bo.connection.close()
    await raw_stream(lan, bo.token)
    member = table.seating.member("Bo")
    await until(lambda: ada.presence("Bo") is Presence.HERE and member.listeners)
    lines = 0
    while member.listeners:
        table.announce([Said("Ada", "🃏" * 300)] * 20)
        lines += 20
        await until(lambda: len(ada.events(Said)) == lines)  # noqa: B023
        assert lines < 10_000
    assert await ada.send(Say("still here")) is None


@pytest.mark.parametrize(("headers", "presence"), [("Uno-Pulse: 1\r\n", Presence.AWAY), ("", Presence.HERE)])
async def test_a_reader_that_promised_a_pulse_is_away_without_one(lan, headers, presence):
    lan.world.clock = clock = FakeClock()
    await lan.serve()
    http = await lan.http()
    token = (await http.post("/v1/tables", json={"name": "Ada"})).json()["token"]
    stream = await raw_stream(lan, token, headers)
    await stream.readuntil(b"data: ")
    (member,) = next(iter(lan.registry.tables.values())).table.seating.members
    for _ in range(2):
        clock.advance(9)
        await stream.readuntil(b":\n\n")
        await (await lan.http(token)).post("/v1/pulse")
        assert member.presence is Presence.HERE
    clock.advance(11)
    await http.get("/v1/tables")
    assert member.presence is presence


async def test_a_connection_that_says_nothing_expires(lan, monkeypatch):
    monkeypatch.setattr(app, "IDLE_SECONDS", 0.05)
    await lan.serve()
    reader, writer = await asyncio.open_connection(*lan.address)
    assert await asyncio.wait_for(reader.read(), 20) == b""
    writer.close()


async def test_one_person_cannot_pile_up_streams(lan):
    table, ada = await lan.table("Ada")
    await ada.connection.close()
    streams = [await raw_stream(lan, ada.token) for _ in range(6)]
    await streams[-1].readuntil(b"data: ")
    await until(lambda: len(table.seating.owner.listeners) == 3)


async def test_a_table_closes_when_its_last_person_leaves(lan):
    _, ada = await lan.table("Ada")
    await ada.send(Leave())
    await until(lambda: not lan.registry.tables)
    assert not [*lan.state.rglob("*.table"), *lan.folder.glob("tokens/*.json")]
