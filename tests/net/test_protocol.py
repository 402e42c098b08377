"""docs/protocol.md and its reference tell the truth."""

import asyncio
import os
import re
import shutil
from pathlib import Path

import msgspec
import pytest

from engine.game.cards import ALL_COLORS
from engine.game.events import Drew, Secret
from engine.game.moves import Play
from engine.game.refusals import Reason
from engine.game.rules import PRESETS, deck_of
from engine.table.denials import Denial
from engine.table.pace import PACES, Pace
from engine.table.updates import Update
from net.club.routes import ClubRoutes
from net.failures import Problem
from net.server.app import STATUS
from net.server.routes import Routes
from scripts.protocol_reference import PAGE, reference
from tests.engine.table.clock import FakeClock
from tests.engine.table.sitting import cards, deal
from tests.net.lan import caught_up
from tests.net.small_client import SmallClient

MANUAL = (Path(__file__).parents[2] / "docs/protocol.md").read_text()


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
async def test_the_curl_example_draws_a_card(lan):
    lan.world.clock = FakeClock()
    await lan.serve()
    script = re.search(r"```sh\n(.*?)```", MANUAL, re.DOTALL)[1]
    environment = {"PATH": os.environ["PATH"], "UNO": f"http://{lan.address}/v1"}
    shell = await asyncio.create_subprocess_exec(
        "sh", "-c", script, env=environment, stdout=asyncio.subprocess.PIPE
    )
    printed, _ = await shell.communicate()
    update = msgspec.json.decode(printed.removeprefix(b"data: "), type=Update)
    assert len(update.view.hand) == 8 and Drew(0, 1, "turn") in update.events


def test_the_reference_is_up_to_date():
    up_to_date = PAGE.read_text(encoding="utf-8") == reference()
    assert up_to_date, "Run: python -m scripts.protocol_reference"


def test_the_reference_names_every_card_and_refusal():
    words = {card.face for rules in PRESETS.values() for card in deck_of(rules).faces}
    words |= {*ALL_COLORS, *Reason, *Denial, *STATUS} - {Denial.OFFLINE}
    page = PAGE.read_text(encoding="utf-8")
    assert [word for word in words if f"`{word}`" not in page] == []


@pytest.mark.parametrize("preset", ["korbo", "no-mercy", "flip"])
async def test_a_client_written_from_the_pages_plays_a_whole_match(lan, preset):
    lan.world.timings = PACES[Pace.INSTANT]
    await lan.serve()
    ada, bo = (SmallClient(f"http://{lan.address}/v1") for _ in range(2))
    request = {"name": "Ada", "rules": {"preset": preset}, "bots": ["easy"]}
    admitted = await asyncio.to_thread(ada.enter, "tables", request)
    await asyncio.to_thread(bo.enter, "join", {"name": "Bo", "code": admitted["code"]})
    await asyncio.to_thread(ada.post, "commands", {"command": "start"})
    results = await asyncio.gather(asyncio.to_thread(ada.play), asyncio.to_thread(bo.play))
    match = lan.registry.tables[admitted["table"]].table.runner.match
    assert match.over and match.rules == PRESETS[preset]
    assert [result["winner"] for result in results] == [match.result.winner] * 2


async def test_a_call_needs_no_decision(lan):
    table, ada, bo = await lan.table("Ada Bo")
    deal(table, "red-1 red-2", "red-3 red-4")
    await caught_up(table, ada, bo)
    await ada.move(Play(cards("red-1")))
    call = {"command": "move", "move": {"do": "uno"}, "id": "call"}
    assert table.runner.match.view(0).exposed == (0,)
    assert (await (await lan.http(ada.token)).post("/v1/commands", json=call)).status_code == 204
    assert table.runner.match.view(0).exposed == ()


def test_the_guide_lists_every_path_and_secret_event():
    words = [event.__struct_config__.tag for event in Secret.__subclasses__()]
    routes = *Routes(None).definitions(), *ClubRoutes(None).definitions()
    words += [f"{route.method} {re.sub(':.*', '}', route.path)}" for route in routes]
    assert [word for word in words if f"`{word}`" not in MANUAL] == []


def test_no_two_causes_share_a_name():
    assert len({*Problem, *Denial, *Reason}) == len(Problem) + len(Denial) + len(Reason)
