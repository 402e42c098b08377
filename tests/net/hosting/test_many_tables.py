"""A server's data folder: moved, copied, cleaned up, and as version 1.0 left it."""

import os
import shutil
from pathlib import Path

import asyncssh
import pytest
from msgspec.structs import replace

from engine.bots.levels import Level
from engine.game.moves import Play
from engine.records.replay import Replay
from engine.table.commands import Say
from engine.table.connection import ask
from net.failures import Problem
from net.hosting.many_tables import ClubOptions
from net.hosting.one_table import reopen_table
from net.hosting.options import HostOptions
from net.hosting.pruning import prune_records
from net.protocol import Create
from net.server.listening import listen
from net.server.policy import PublicAddress
from net.server.table_store import read_table
from tests.engine.table.sitting import Person, cards, deal
from tests.net.lan import caught_up
from tests.net.ssh.openssh import new_key
from tui.gateway import gateway_config

VERSION_1 = Path(__file__).parents[2] / "fixtures/version-1/data"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(params=["moved", "copied"])
def original(request, lan):
    """`lan` gets a data folder of version 1.0, whose tables name their records by paths in this one."""
    original, data = lan.folder / "original", lan.folder / "data"
    shutil.copytree(VERSION_1, data)
    for path in data.rglob("*.table"):
        path.write_text(path.read_text().replace("/srv/uno-tui", str(original)))
    if request.param == "copied":
        shutil.copytree(data, original)
    lan.state, lan.world.records = data / "network", data / "served"
    before = contents(original)
    yield
    assert contents(original) == before


async def test_a_server_of_version_1_comes_back_whole(lan, original):
    with listen("127.0.0.1", 0) as free:
        port = free.getsockname()[1]
    folder = (lan.state / "served" / "47400-1").rename(lan.state / "served" / f"{port}-1")
    tables = [read_table(path) for path in folder.glob("*.table")]
    assert prune_records(lan.world.records, lan.state, before=0) == 0
    assert await lan.serve(port) == [] and {one.table.playing for one in tables} == {True, False}
    for stored in tables:
        name, token = stored.table.record_name, stored.credentials[0].token
        match = Replay((VERSION_1 / "served" / name).read_bytes()).to_end()
        said = await (await lan.http(token)).post("/v1/commands", json={"command": "say", "text": "again"})
        table = lan.registry.tables[stored.id].table
        assert (said.status_code, table.runner.match.view(0)) == (204, match.view(0))
        assert (table.invite.code, table.rules) == (stored.code, match.rules)
        record = (folder if stored.table.playing else lan.world.records) / name
        assert (b"again" in record.read_bytes()) is stored.table.playing


async def test_a_hosted_table_of_version_1_comes_back_whole(lan, original):
    lan.world.records = lan.state.parent / "records"
    record = max(lan.world.records.iterdir())
    hosting = await reopen_table(lan.world, lan.state, HostOptions(gateway_config(lan.state), port=0))
    table = hosting.hosted.table
    assert Person(table, table.seating.host).view == Replay(record.read_bytes()).to_end().view(0)
    assert await ask(table, table.seating.member("Bo"), Say("again")) is None
    await hosting.close()
    assert b"again" in record.read_bytes()


def test_pruning_spares_a_live_match_of_version_1(lan, original):
    (playing,) = (t for path in lan.state.glob("served/*/*.table") if (t := read_table(path).table).playing)
    assert prune_records(lan.world.records, lan.state, before=2**40) == 1
    assert [path.name for path in lan.world.records.iterdir()] == [playing.record_name]


async def test_only_finished_records_are_in_served_and_deleting_them_loses_no_table(lan):
    table, ada, _ = await lan.table("Ada Bo")
    live = lan.registry.create(Create("Cy", bots=(Level.EASY,), start=True))
    deal(table, "red-1", "red-4")
    await caught_up(table, ada)
    await ada.move(Play(cards("red-1")))
    (finished,) = lan.world.records.iterdir()
    assert Replay(finished.read_bytes()).to_end().over
    os.utime(finished, (1000, 1000))
    assert [prune_records(lan.world.records, lan.state, before) for before in (1000, 2**40)] == [0, 1]
    await lan.restart()
    assert (await lan.registry.load(live.id)).table.runner.match.view(0) == live.table.runner.match.view(0)
    assert [seat.wins for seat in (await lan.join("Ada")).update.table.seats] == [1, 0]


@pytest.mark.parametrize("no_http", [True, False])
async def test_a_server_for_ssh_alone_answers_only_its_guests(lan, no_http):
    seat = (await lan.table("Ada Bo"))[1]
    await lan.service.stop(tell=False)
    port, key = lan.address.port, new_key(lan.folder / "keys", public_only=True)
    await lan.serve(port, ClubOptions(no_http=True) if no_http else ClubOptions(members=key))
    assert (lan.address.port != port) is no_http and len(lan.registry.stored) == 1
    http = await lan.http(seat.token)
    for method, path in ("GET", "tables"), ("GET", "events"), ("POST", "join"), ("GET", "club/standings/all"):
        assert (await http.request(method, f"/v1/{path}")).json()["exactly"] == "ssh-only"
    listed = asyncssh.read_public_key(key).get_fingerprint()
    refusals = [lan.registry.tickets.refusal("192.0.2.1", each) for each in (listed, "SHA256:other", None)]
    assert refusals == [None, *[None if no_http else Problem.MEMBERS_ONLY] * 2]
    with lan.registry.tickets.issue("192.0.2.1", "cy", listed) as ticket:
        assert (await lan.create("Cy", ticket)).update.table.invite.ssh_only


async def test_invitations_give_the_public_address(lan):
    await lan.serve(public=PublicAddress("uno.example", 80, 22))
    lan.registry.set_invite(replace(lan.registry.invite, ssh_port=2222))
    invite = (await lan.create("Ada")).update.table.invite
    assert (invite.hosts, invite.port, invite.ssh_port) == (("uno.example",), 80, 22)
