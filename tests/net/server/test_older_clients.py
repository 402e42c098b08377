"""A client that sends no Uno-Rules header, as version 1.0 does not."""

import asyncio
import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.bots.levels import Level
from engine.game.events import KnockedOut, Passed
from engine.game.moves import Play
from engine.game.rules import CLASSIC, FLIP, KORBO, NO_MERCY, OFFICIAL
from engine.records.replay import Replay
from engine.table.commands import Configure, Start
from engine.table.updates import Presence
from net.server import older_clients
from tests.engine.table.sitting import cards, deal, fake_world, sit
from tests.net.lan import until

FIRST_OPTIONS = json.loads(
    (Path(__file__).parents[2] / "fixtures/records/1-local.jsonl").read_text().splitlines()[0]
)["rules"].keys()
NEWER = [NO_MERCY, FLIP, replace(CLASSIC, stacking="up"), replace(CLASSIC, cards={"wild": 8})]


async def follow(lan, token):
    """The updates of a new stream, as a list that grows."""
    http, updates = await lan.http(token, older=True), []

    async def read():
        async with http.stream("GET", "/v1/events") as stream:
            async for line in stream.aiter_lines():
                if line.startswith("data: "):
                    updates.append(json.loads(line.removeprefix("data: ")))

    lan.callback(asyncio.create_task(read()).cancel)
    await until(lambda: updates)
    return updates


async def join(lan, code, token=None):
    http = await lan.http(token, older=True)
    return (await http.post("/v1/join", json={"name": "Old", "code": code})).json()


def notices(updates):
    return sum("another version of uno" in e.get("text", "") for u in updates for e in u.get("events", ()))


@pytest.mark.parametrize("rules", NEWER)
async def test_it_is_told_that_the_versions_differ(lan, rules):
    await lan.serve(rules=rules)
    ada, http = await lan.create("Ada"), await lan.http(older=True)
    [listed] = (await http.get("/v1/tables")).json()["tables"]
    assert listed["preset"] == f"{rules.preset}: update uno"
    for answer in await join(lan, ada.code), (await http.post("/v1/tables", json={"name": "Old"})).json():
        assert answer == {"refused": "other-version", "detail": "these rules need the header Uno-Rules: 2"}
    assert (await http.post("/v1/tables", json={"name": "Old", "rules": {"preset": "korbo"}})).is_success


async def test_newer_rules_keep_it_in_the_lobby_while_a_bot_plays_for_it(lan):
    table, ada = await lan.table("Ada")
    token = (await join(lan, ada.code))["token"]
    updates = await follow(lan, token)
    await ada.send(Configure(FLIP))
    await until(lambda: notices(updates))
    await ada.send(Start())
    await until(lambda: table.seating.member("Old").presence is Presence.TIMED_OUT)
    reconnected = await follow(lan, token)
    await until(lambda: notices(reconnected))
    assert notices(updates) == 1
    for update in updates + reconnected:
        assert update["table"]["rules"].keys() == FIRST_OPTIONS
        assert "view" not in update and not update["table"]["playing"]
        assert {event["event"] for event in update.get("events", ())} <= {"said", "changed"}
    assert (await join(lan, None, token))["refused"] == "other-version"


async def test_it_plays_once_the_rules_are_changed_back(lan):
    _, ada = await lan.table("Ada")
    updates = await follow(lan, (await join(lan, ada.code))["token"])
    for command in Configure(NO_MERCY), Configure(KORBO), Start():
        assert await ada.send(command) is None
    await until(lambda: "view" in updates[-1])
    assert updates[-1]["view"]["rules"]["preset"] == "korbo" and updates[-1]["view"]["hand"]


async def test_it_is_told_of_a_pause_and_given_a_new_decision_after_it(lan):
    table, ada = await lan.table("Ada")
    token = (await join(lan, ada.code))["token"]
    updates, http = await follow(lan, token), await lan.http(token, older=True)
    deal(table, "red-1 red-2", "red-3 red-4")
    await until(lambda: ada.view)
    await ada.move(Play(cards("red-1")))
    await ada.send(Configure(paused=True))
    await until(lambda: updates[-1]["table"].get("paused"))

    async def draw():
        move = {"command": "move", "move": {"do": "draw"}, "decision": updates[-1]["decision"], "id": "x"}
        return await http.post("/v1/commands", json=move)

    assert (await draw()).json() == {"refused": "late"}
    await ada.send(Configure(paused=False))
    await until(lambda: not updates[-1]["table"].get("paused"))
    assert updates[-1]["decision"] != updates[-2]["decision"] and (await draw()).status_code == 204
    told = [event["text"] for update in updates for event in update.get("events", ()) if "text" in event]
    assert told == ["The owner has paused the game.", "The game goes on."]


async def test_it_can_neither_choose_nor_start_newer_rules(lan):
    table, ada, _ = await lan.table("Ada Bo", FLIP)
    http = await lan.http(ada.token, older=True)
    configure = await http.post("/v1/commands", json={"command": "configure", "rules": {"teams": "on"}})
    start = await http.post("/v1/commands", json={"command": "start"})
    assert (configure.json()["refused"], start.json()["refused"]) == ("other-version", "not-at-this-table")
    assert table.rules == FLIP and not table.playing


@pytest.mark.parametrize(("header", "status"), [("3", 200), ("1", 404), ("new", 400)])
async def test_the_header_is_a_number(lan, header, status):
    await lan.serve(rules=FLIP)
    answer = await (await lan.http()).post("/v1/tables", json={"name": "Ada"}, headers={"Uno-Rules": header})
    assert answer.status_code == status


def test_it_is_sent_no_event_that_it_does_not_know():
    table, _, ada = sit("Ada")
    sent = []
    update = replace(ada.update, events=(KnockedOut(0), Passed(0)))
    older_clients.UpdateFilter(table, table.seating.owner, sent.append)(update)
    assert [update.events for update in sent] == [(Passed(0),)]


def finished_record(rules, bots=1, seed=0):
    table, clock, ada = sit("Ada", *[Level.EASY] * bots, rules=rules, world=fake_world(seed=seed))
    ada.send(Configure(timer=1))
    ada.send(Start())
    clock.advance(10_000)
    return table.record


@pytest.mark.parametrize("rules", [CLASSIC, OFFICIAL, KORBO])
async def test_it_gets_the_record_in_format_1(lan, rules):
    table, ada = await lan.table("Ada")
    table.record = finished_record(replace(rules, target_score=0, move_limit=10))
    table.announce()
    record = (await (await lan.http(ada.token, older=True)).get("/v1/record")).content
    header = json.loads(record.splitlines()[0])
    assert header["format"] == "uno-record/1" and header["rules"].keys() == FIRST_OPTIONS
    assert Replay(record).to_end().result == Replay(table.record).to_end().result
    assert (await (await lan.http(ada.token)).get("/v1/record")).content == table.record


def test_a_record_that_format_1_cannot_tell_is_left_as_it_is():
    reshuffled = finished_record(replace(KORBO, target_score=0, hand_size=10), bots=9)
    assert b'"shuffles"' in reshuffled
    for record in reshuffled, finished_record(replace(FLIP, target_score=0, move_limit=10)):
        assert older_clients.record(record) == record
