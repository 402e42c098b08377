"""A server's tables: how many, for how long, and across restarts."""

import asyncio
from pathlib import Path

import pytest

from engine.bots.levels import Level
from engine.game.moves import Play
from engine.game.refusals import Reason
from engine.game.rules import CLASSIC, KORBO, Rules
from engine.table.commands import Say
from engine.table.denials import Denial
from engine.table.updates import Ending
from net.failures import Failure, Problem
from net.protocol import Create
from net.server.policy import LOBBY_KEPT_SECONDS, MATCH_KEPT_SECONDS
from tests.engine.table.clock import FakeClock
from tests.engine.table.sitting import cards, deal
from tests.net.lan import caught_up, cause_of, until

MATCH = {"bots": (Level.EASY,), "start": True}


async def test_abandoned_tables_expire_and_leave_nothing_behind(lan):
    lan.world.clock = clock = FakeClock()
    await lan.serve()
    _, match, attended = (
        lan.registry.create(request) for request in (Create("A"), Create("B", **MATCH), Create("C"))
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
        list(lan.folder.glob(pattern))
        for pattern in ("state/*/*/*.table", "tokens/*.json", "state/*/*/*.jsonl")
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
    damaged = {next(lan.state.rglob(f"{tables[0].id}.table")), tables[1].table.runner.recording.journal.path}
    for path in damaged:
        path.write_text("junk\n")
    lost = await lan.restart()
    lan.registry.observer.lost = lost.append
    assert await cause_of(lan.registry.load(tables[1].id)) is Problem.NO_SUCH_TABLE
    assert {Path(failure.about) for failure in lost} == damaged
    assert list(lan.registry.stored) == [(await lan.registry.load(tables[2].id)).id]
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
    assert await lan.restart() == [] and (await lan.registry.load(hosted.id)).table.timer == 298
    assert saved.stat().st_size < 70_000


async def test_an_address_has_20_tables_and_an_ssh_guest_counts_as_their_own_address(lan):
    await lan.serve()
    http = await lan.http()
    for _ in range(20):
        assert (await http.post("/v1/tables", json={"name": "Ada"})).status_code == 200
    await lan.restart()
    assert await cause_of(lan.create("Ada")) is Problem.TOO_MANY_TABLES
    with lan.registry.tickets.issue("::ffff:127.0.0.1", "bo", None) as ticket:
        assert await cause_of(lan.create("Bo", ticket)) is Problem.TOO_MANY_TABLES
    with lan.registry.tickets.issue("192.0.2.1", "bo", None) as ticket:
        assert (await lan.create("Bo", ticket)).update.seat == 0


async def test_an_address_with_many_tables_never_displaces_anothers_paused_match(lan):
    lan.world.clock = clock = FakeClock()
    await lan.serve(max_tables=3)
    paused = lan.registry.create(Create("Ada", **MATCH), "192.0.2.1")
    for _ in range(5):
        clock.advance(LOBBY_KEPT_SECONDS)
        lan.registry.create(Create("Bo", **MATCH), "192.0.2.2")
    with pytest.raises(Failure, match=Problem.SERVER_FULL):
        for _ in range(2):
            lan.registry.create(Create("Bo", **MATCH), "192.0.2.2")
    clock.advance(LOBBY_KEPT_SECONDS)
    lan.registry.create(Create("Cy"), "192.0.2.3")
    assert paused.id in lan.registry.tables and len(list(lan.world.records.iterdir())) == 5


async def test_after_a_restart_a_table_is_listed_at_once_and_restored_once_when_wanted(lan):
    lan.world.clock = clock = FakeClock()
    await lan.serve()
    wanted, other = (lan.registry.create(Create(name, **MATCH)) for name in "AB")
    listing = await lan.client("Cy").listing()
    await lan.restart()
    assert (await lan.client("Cy").listing()).tables in (listing.tables, listing.tables[::-1])
    assert not lan.registry.tables
    await asyncio.gather(*(lan.join(name, wanted.stored.code) for name in ("Cy", "Di")))
    assert list(lan.registry.tables) == [wanted.id]
    assert sorted(lan.registry.tables[wanted.id].table.info().watching) == ["Cy", "Di"]
    await lan.restart()
    clock.advance(MATCH_KEPT_SECONDS)
    assert other.id not in lan.registry.stored
    assert (lan.world.records / other.stored.table.record_name).exists()


async def test_a_failing_disk_is_reported_once_and_a_closed_tables_record_still_catches_up(lan):
    lan.world.clock = clock = FakeClock()
    lan.state.touch()
    table, ada, _ = await lan.table("Ada Bo")
    lan.registry.observer.saving = (reports := []).append
    deal(table, "red-1 red-2 red-3", "red-4")
    await caught_up(table, ada)
    await ada.move(Play(cards("red-1")))
    assert lan.registry.unsaved() == ("Not a directory", 1, 1)
    lan.registry.drop(ada.connection.admitted.table)
    assert lan.registry.unsaved() == ("Not a directory", 1, 1)
    lan.state.unlink()
    clock.advance(30)
    assert (reports, lan.registry.unsaved()) == ([None], None)
    assert b'"do":"play"' in next(lan.world.records.iterdir()).read_bytes()


async def test_a_new_table_has_the_name_of_the_servers_rules_unless_it_brings_its_own(lan):
    await lan.serve(rules=KORBO, rules_name="Club night")
    tables = [lan.registry.create(request).table for request in (Create("A"), Create("B", rules=CLASSIC))]
    assert [table.rules_name for table in tables] == ["Club night", None]


@pytest.mark.parametrize(
    ("asked", "cause"),
    [({"start": True}, Denial.TOO_FEW_PLAYERS), ({"rules": Rules(teams="on"), **MATCH}, Reason.TEAM_COUNT)],
)
async def test_a_table_that_cannot_deal_at_once_is_not_opened_and_pushes_out_no_other(lan, asked, cause):
    lan.world.clock = clock = FakeClock()
    await lan.serve(max_tables=1)
    abandoned = lan.registry.create(Create("Ada", **MATCH))
    clock.advance(LOBBY_KEPT_SECONDS)
    assert await cause_of(lan.create("Bo", **asked)) is cause
    assert list(lan.registry.tables.values()) == [abandoned]
