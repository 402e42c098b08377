"""Getting a place at a table, and getting it back."""

import asyncio

import pytest

from engine.bots.levels import Level
from engine.game.moves import Play
from engine.table.commands import ChangeCode, Configure, Leave, Remove, Start
from engine.table.denials import Denial
from engine.table.updates import Ending
from net.failures import Problem
from net.protocol import Join
from tests.engine.table.sitting import cards, deal
from tests.net.lan import caught_up, cause_of, until


async def test_simultaneous_joins_get_distinct_seats_until_the_table_is_full(lan):
    _, ada = await lan.table("Ada")
    joins = [lan.join(f"Guest {number}", ada.code.lower()) for number in range(11)]
    outcomes = await asyncio.gather(*joins, return_exceptions=True)
    assert sorted(one.update.seat for one in outcomes if not isinstance(one, Exception)) == list(range(1, 10))
    assert [one.cause for one in outcomes if isinstance(one, Exception)] == [Denial.TABLE_FULL] * 2
    assert (await lan.join("Wes", ada.code, watch=True)).update.seat is None


async def test_each_failure_has_its_cause(lan):
    await lan.serve()
    assert await cause_of(lan.join("Bo")) is Problem.NO_SUCH_TABLE
    ada = await lan.create("Ada", bots=(Level.EASY,))
    assert await cause_of(lan.join("Bo")) is Problem.CODE_NEEDED
    assert await cause_of(lan.join("Bo", watch=True)) is Problem.CODE_NEEDED
    assert await cause_of(lan.join("pixel", ada.code)) is Denial.NAME_TAKEN
    assert await cause_of(lan.join("x" * 20_000, ada.code)) is Denial.NAME_TOO_LONG
    assert await cause_of(lan.join("Bo", ada.code, table="gone")) is Problem.NO_SUCH_TABLE
    assert await cause_of(lan.create("Bo", start=True)) is Denial.TOO_FEW_PLAYERS
    await lan.create("Cy")
    assert await cause_of(lan.join("Bo")) is Problem.WHICH_TABLE
    assert await cause_of(lan.join("Bo", "AAAA")) is Problem.WRONG_CODE


async def test_a_code_picks_its_table_even_for_someone_seated_at_another(lan):
    await lan.serve()
    ada, cy = await lan.create("Ada"), await lan.create("Cy")
    owners = [(await lan.join("Bo", host.code)).update.table.owner for host in (ada, cy, ada)]
    assert owners == ["Ada", "Cy", "Ada"]


async def test_an_open_table_needs_no_code(lan):
    await lan.serve(open=True)
    await lan.create("Ada")
    assert (await lan.join("Bo")).update.seat == 1


async def test_a_seat_is_held_by_its_token_and_not_by_its_name(lan):
    _, ada, bo = await lan.table("Ada Bo")
    await ada.send(Start())
    await bo.send(Leave())
    assert (await lan.join("BO")).update.seat == 1
    stranger = await (await lan.http()).post("/v1/join", json={"name": "Bo", "code": ada.code})
    assert stranger.json() == {"refused": "name-taken"}


async def test_a_kick_revokes_token_key_and_rejoin_code(lan):
    _, ada = await lan.table("Ada")
    with lan.registry.tickets.issue("192.0.2.1", "bo", "SHA256:bo") as ticket:
        bo = await lan.join("Bo", ada.code, ticket)
        await ada.send(Start())
        await ada.send(Remove("Bo"))
        assert await bo.ending() is Ending.REMOVED
        assert (await (await lan.http(bo.token)).get("/v1/events")).status_code == 401
        assert await cause_of(lan.join("Bo", ticket=ticket)) is Problem.CODE_NEEDED
        assert await cause_of(lan.join("Bo", bo.update.rejoin, ticket)) is Problem.WRONG_CODE


async def test_an_ssh_guest_gets_an_unlisted_seat_back_by_key_or_rejoin_code_after_a_restart(lan):
    await lan.serve(open=True)
    with lan.registry.tickets.issue("192.0.2.1", "ada", "SHA256:ada") as ticket:
        ada = await lan.create("Ada", ticket, bots=(Level.EASY,), unlisted=True, start=True)
        await ada.connection.close()
    assert await cause_of(lan.client("Ada", ticket).listing()) is Problem.UNKNOWN_TOKEN
    await lan.restart()
    with lan.registry.tickets.issue("192.0.2.2", "Ada", "SHA256:ada") as ticket:
        assert [table.yours for table in (await lan.client("Ada", ticket).listing()).tables] == [True]
        assert (await lan.join("Ada", ticket=ticket)).view.hand == ada.view.hand
    for user, key in ("ada", None), ("ada", "SHA256:other"), ("bo", "SHA256:ada"):
        with lan.registry.tickets.issue("192.0.2.3", user, key) as ticket:
            assert (await lan.client("Ada", ticket).listing()).tables == ()
            assert await cause_of(lan.join("Ada", ticket=ticket)) is Problem.WHICH_TABLE
            assert (await lan.join("Anyone", ada.update.rejoin.lower(), ticket)).update.name == "Ada"


async def test_a_player_finds_their_own_unlisted_table_again(lan):
    await lan.serve()
    ada = await lan.create("Ada", unlisted=True)
    await lan.create("Bo")
    assert (await lan.join("Ada")).token == ada.token


async def test_a_listing_has_no_code(lan):
    await lan.table("Ada")
    (table,) = (await (await lan.http()).get("/v1/tables")).json()["tables"]
    del table["id"]
    assert table == {
        "owner": "Ada",
        "preset": "classic",
        "people": 1,
        "bots": 0,
        "playing": False,
        "locked": True,
    }
    assert (await lan.client("ada").listing()).tables[0].yours


async def raw_join(lan, name, code):
    """From the same address as everyone else, but from another computer."""
    return (await (await lan.http()).post("/v1/join", json={"name": name, "code": code})).json()


async def test_a_removed_player_stays_out_until_the_code_changes_and_their_neighbours_do_not(lan):
    _, ada, _ = await lan.table("Ada Bo")
    old = ada.code
    await ada.send(Remove("Bo"))
    await lan.restart()
    assert await cause_of(lan.join("Not Bo", old)) is Problem.REMOVED
    assert await raw_join(lan, " BO ", old) == {"refused": "no-such-table", "exactly": "removed"}
    assert "token" in await raw_join(lan, "Cy", old)
    await ada.send(ChangeCode())
    await until(lambda: ada.code != old)
    assert (await lan.join("Bo", ada.code)).update.seat == 2
    assert await raw_join(lan, "Di", old) == {"refused": "wrong-code"}


async def test_a_locked_table_takes_back_its_own_people_and_nobody_else(lan):
    _, ada, bo = await lan.table("Ada Bo")
    await ada.send(Configure(no_newcomers=True))
    await bo.connection.close()
    await lan.restart()
    assert (await lan.client("Cy").listing()).tables[0].no_newcomers
    assert await cause_of(lan.join("Cy", ada.code, watch=True)) is Problem.NO_NEWCOMERS
    assert (await lan.join("Bo")).update.table.no_newcomers
    await ada.send(Configure(no_newcomers=False))
    assert (await lan.join("Cy", ada.code)).update.seat == 2


async def test_a_join_whose_answer_was_lost_gets_its_seat_when_sent_again(lan):
    table, ada = await lan.table("Ada")
    await lan.client("Bo")._enter("join", Join("Bo", code=ada.code), None)  # its token is never stored
    assert await raw_join(lan, "Bo", ada.code) == {"refused": "name-taken"}
    assert (await lan.join("Bo", ada.code)).update.seat == 1 and len(table.seating.seats) == 2


@pytest.mark.parametrize(("max_tables", "letters"), [(1, 4), (22, 5), (23, 6), (500, 7), (10_000, 7)])
async def test_codes_grow_with_the_server(lan, max_tables, letters):
    await lan.serve(max_tables=max_tables)
    assert len((await lan.create("Ada")).code) == letters


async def test_a_call_or_a_catch_needs_no_decision_and_other_moves_do(lan):
    table, ada, bo = await lan.table("Ada Bo")
    deal(table, "red-1 red-2", "red-4 red-6")
    await caught_up(table, ada)
    await ada.move(Play(cards("red-1")))

    async def status(player, **move):
        body = {"command": "move", "move": move, "id": move["do"]}
        return (await (await lan.http(player.token)).post("/v1/commands", json=body)).status_code

    assert await status(ada, do="uno") == 204
    assert (await status(bo, do="catch", target=0), await status(bo, do="draw")) == (409, 400)
