"""docs/protocol.md tells the truth."""

import asyncio
import os
import re
import shutil
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from engine.game.events import Drew
from engine.game.moves import Move
from engine.game.refusals import Reason
from engine.table.commands import AddPerson, Command, HandOver, SwitchSsh
from engine.table.denials import Denial
from engine.table.updates import Update
from net.failures import Problem
from net.server.routes import Routes
from tests.engine.table.clock import FakeClock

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


def test_every_path_command_and_move_is_listed():
    kinds = {*get_args(Command), *get_args(Move)} - {AddPerson, HandOver, SwitchSsh}
    words = [kind.__struct_config__.tag for kind in kinds]
    words += [f"{route.method} {route.path}" for route in Routes(None).table()]
    assert [word for word in words if f"`{word}`" not in MANUAL] == []


def test_no_two_causes_share_a_name():
    assert len({*Problem, *Denial, *Reason}) == len(Problem) + len(Denial) + len(Reason)
