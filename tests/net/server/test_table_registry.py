"""A standing server's tables: how many, for how long, and across restarts."""

import asyncio
from pathlib import Path

from engine.bots.levels import Level
from engine.table.commands import Say
from engine.table.updates import Ending
from net.failures import Problem
from net.protocol import Create
from net.server.table_registry import LOBBY_KEPT_SECONDS, MATCH_KEPT_SECONDS
from tests.engine.table.clock import FakeClock
from tests.net.lan import cause_of, until

MATCH = {"bots": (Level.EASY,), "start": True}


async def test_abandoned_tables_expire_and_leave_nothing_behind(lan):
    lan.world.clock = clock = FakeClock()
    await lan.serve()
    _, match, attended = (
        lan.registry.create(wish) for wish in (Create("A"), Create("B", **MATCH), Create("C"))
    )
    attended.table.attach(attended.table.seating.owner, lambda news: None)
    clock.advance(LOBBY_KEPT_SECONDS)
    assert list(lan.registry.tables.values()) == [match, attended]
    clock.advance(MATCH_KEPT_SECONDS)
    assert [path.stem for path in lan.state.rglob("*.table")] == list(lan.registry.tables) == [attended.id]


async def test_a_full_server_refuses_until_a_table_is_abandoned(lan):
    lan.world.clock = clock = FakeClock()
    await lan.serve(max_tables=1)
    lan.registry.create(Create("Ada", **MATCH))
    assert await cause_of(lan.create("Bo")) is Problem.SERVER_FULL
    clock.advance(LOBBY_KEPT_SECONDS)
    await lan.create("Bo")
    assert len(lan.registry.tables) == 1


async def test_secrets_are_private_apart_from_records_and_written_only_when_they_change(lan):
    await lan.serve()
    ada = await lan.create("Ada", **MATCH)
    (saved,), (token,), (record,) = (
        list(lan.folder.glob(pattern)) for pattern in ("state/*/*/*.table", "tokens/*", "served/*")
    )
    assert {path.stat().st_mode & 0o777 for path in (saved, token)} == {0o600}
    assert ada.token in saved.read_text() and ada.token not in record.read_text()
    saved.unlink()
    await ada.send(Say("nothing to save"))
    assert not saved.exists()


async def test_play_goes_on_without_a_disk_and_saving_catches_up(lan):
    lan.world.clock = clock = FakeClock()
    lan.state.touch()
    _, ada, _ = await lan.table("Ada Bo")
    assert ada.update.table.unsaved
    lan.state.unlink()
    clock.advance(5)
    await until(lambda: ada.update.table.unsaved is None)
    assert ada.token in next(lan.state.rglob("*.table")).read_text()


async def test_a_damaged_table_is_reported_and_left_alone_and_the_others_come_back(lan):
    await lan.serve()
    tables = [lan.registry.create(Create(name, **MATCH)) for name in "ABC"]
    damaged = {next(lan.state.rglob(f"{tables[0].id}.table")), tables[1].table.runner.kept.journal.path}
    for path in damaged:
        path.write_text("junk\n")
    lost = await lan.restart()
    assert {Path(failure.about) for failure in lost} == damaged and list(lan.registry.tables) == [
        tables[2].id
    ]
    assert {path.read_text() for path in damaged} == {"junk\n"}


async def test_stopping_on_purpose_tells_everyone_and_keeps_their_seats(lan):
    _, ada, bo = await lan.table("Ada Bo")
    await lan.service.stop(tell=True)
    assert await asyncio.gather(ada.ending(), bo.ending()) == [Ending.CLOSED] * 2
    await lan.restart()
    assert (await lan.join("Bo")).update.seat == 1


async def test_a_save_that_a_crash_tore_gives_way_to_the_one_before_and_saves_do_not_pile_up(lan):
    await lan.serve()
    hosted = lan.registry.create(Create("Ada"))
    for hosted.table.timer in range(300):
        hosted.table.announce()
    (saved,) = lan.state.rglob("*.table")
    saved.write_bytes(saved.read_bytes()[:-10])
    assert await lan.restart() == [] and lan.registry.tables[hosted.id].table.timer == 298
    assert saved.stat().st_size < 70_000
