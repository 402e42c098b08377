import json

import msgspec
import pytest
from msgspec.structs import replace

from engine.game.rules import KORBO
from engine.table.commands import Say, Start
from engine.table.updates import Ended, Ending, Said, Update
from net.client.read_news import read_news
from net.failures import Failure
from net.server import event_stream
from tests.engine.table.sitting import sit
from tests.net.lan import until

OWN_CARD = replace(KORBO, cards={"meteor": {"name": "Meteor", "draw": 3, "copies": 20}, "wild": 2})


def from_a_later_version(value, key=None):
    """With a new field in every object, and new kinds of event and change."""
    if isinstance(value, dict):
        fields = {name: from_a_later_version(item, name) for name, item in value.items()}
        return fields if key == "cards" else fields | {"sparkle": [1]}
    if isinstance(value, list):
        new = [{"event": "waved", "seat": 99}, {"event": "changed", "name": "Bo", "change": "crowned"}]
        return new * (key == "events") + [from_a_later_version(item) for item in value]
    return value


@pytest.mark.parametrize("rules", [KORBO, OWN_CARD])
def test_what_a_later_version_adds_is_ignored(rules):
    _, _, ada, _ = sit("Ada Bo", rules=rules)
    ada.send(Start())
    for news in *ada.updates, Ended(Ending.CLOSED):
        data = json.dumps(from_a_later_version(json.loads(msgspec.json.encode(news))))
        assert read_news(data, Update | Ended) == news


@pytest.mark.parametrize(
    "data",
    [
        "[]",
        "{",
        "{}",
        '{"news": "update"}',
        '{"news": "update", "table": {"rules": 3}}',
        '{"news": "update", "events": [3]}',
        '{"news": "ended", "why": 3}',
    ],
)
def test_nonsense_is_still_refused(data):
    with pytest.raises(Failure):
        read_news(data, Update | Ended)


async def test_a_player_stays_connected_to_a_later_version(lan, monkeypatch):
    def encode(news):
        later = json.dumps(from_a_later_version(json.loads(msgspec.json.encode(news))))
        return b'{"news": "weather"}\n\ndata: ' + later.encode()

    monkeypatch.setattr(event_stream, "_encode", encode)
    _, ada, bo = await lan.table("Ada Bo", OWN_CARD)
    await bo.send(Say("hi"))
    await until(lambda: Said("Bo", "hi") in ada.update.events)
    assert ada.update.table.rules == OWN_CARD


async def test_a_hosts_own_card_reaches_a_guest(lan):
    rules = replace(KORBO, cards={"meteor": {"name": "[b]流星[/] {0}", "draw": 3, "copies": 20}})
    _, ada, bo = await lan.table("Ada Bo", rules)
    await ada.send(Start())
    await until(lambda: ada.view and bo.view)
    meteor = next(card for card in (*ada.view.hand, *bo.view.hand) if card == "meteor")
    assert (meteor.definition.name, meteor.definition.draw) == ("[b]流星[/] {0}", 3)


BAD_CARDS = [
    {"meteor": {"name": "\x1b[2J"}},
    {"meteor": {"name": "a\u202eb"}},
    {"meteor": {"name": "x" * 41}},
    {"meteor": {"name": ["x"]}},
    {"meteor": {"draw": 10**9}},
    {"meteor": {"copies": -1}},
    {"meteor": {"hands": "steal"}},
    {"meteor": 2},
    {"../meteor": {}},
    {"wild": {"draw": 20}},
    {"flip": 4},
    {f"own{number}": {} for number in range(21)},
    ["meteor"],
]


@pytest.mark.parametrize("cards", BAD_CARDS, ids=range(len(BAD_CARDS)))
async def test_a_bad_card_is_refused_by_the_server_and_by_the_client(lan, monkeypatch, cards):
    table, ada = await lan.table("Ada")
    command = {"command": "configure", "rules": {"cards": cards}}
    answer = await (await lan.http(ada.token)).post("/v1/commands", json=command)
    assert answer.status_code == 400 and not table.rules.cards

    def encode(news):
        fields = json.loads(msgspec.json.encode(news))
        fields.get("table", {"rules": {}})["rules"]["cards"] = cards
        return json.dumps(fields).encode()

    monkeypatch.setattr(event_stream, "_encode", encode)
    await ada.send(Say("hi"))
    assert await ada.ending() is Ending.GARBLED
