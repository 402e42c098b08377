import asyncio
import stat

import msgspec
import pytest

from engine.table.denials import Denial
from engine.table.updates import Ending, Said
from net.admin import protocol as admin
from net.admin.client import ask, find_server
from net.admin.protocol import CONTACT_FILE, AdminFailure, AdminProblem
from net.club import moderation
from net.club.bans import NEWCOMERS_BANNED_SECONDS
from net.club.club import SPEAKER
from net.club_protocol import Notice, Period
from net.failures import Problem
from net.protocol import Create, Join
from tests.engine.table.clock import FakeClock
from tests.net.club.visiting import (
    arrive,
    client_of,
    deal_a_win,
    fingerprint,
    sit_together,
    ssh,
    table_of,
    win,
)
from tests.net.lan import cause_of, until
from tui.text.admin import action_log_lines

ANSWERS = {
    admin.Who: admin.WhoIsOn,
    admin.Announce: admin.Announced,
    admin.Kick: admin.Kicked,
    admin.Ban: admin.Banned,
    admin.Unban: admin.BanList,
    admin.Link: admin.Linking,
    admin.ListBans: admin.BanList,
    admin.Close: admin.Closed,
    admin.Rank: admin.Ranking,
}


@pytest.fixture
async def lan(lan):
    await lan.serve()
    return lan


async def run(lan, action, contact=None):
    """The answer, or why there is none."""
    try:
        return await asyncio.to_thread(
            ask, contact or find_server(lan.state, None), action, ANSWERS[type(action)]
        )
    except AdminFailure as failure:
        return failure.cause


async def a_day_later(lan):
    now, lan.world.clock = lan.world.clock.date(), FakeClock()
    lan.world.clock.time = now + NEWCOMERS_BANNED_SECONDS - lan.world.clock.date()
    await lan.restart()


async def test_who_lists_everyone_and_no_code_or_token(lan):
    ada, _ = await arrive(lan, "Ada"), await ssh(lan, "Bo")
    seat = await ada.create(None)
    await lan.join("Old", seat.code)
    answer, table = await run(lan, admin.Who()), seat.connection.admitted.table
    assert [(one.name, one.member, one.via, one.address, one.table) for one in answer.people] == [
        ("Ada", True, "http", "127.0.0.1", table),
        ("Bo", False, "ssh", "192.0.2.1", None),
        ("Old", False, "http", "127.0.0.1", table),
    ]
    assert answer.tables == (admin.OpenTable(table, "Ada", "code", False, ("Ada", "Old"), 0),)
    assert seat.code not in str(answer) and seat.token not in str(answer)


async def test_what_is_said_reaches_the_first_page_and_every_table(lan):
    ada, seat = await arrive(lan, "Ada"), await lan.create("Old")
    assert await run(lan, admin.Announce(" Pizza \x1b is here ")) == admin.Announced("Pizza is here", 2)
    await until(lambda: ada.last(Notice) == Notice("Pizza is here") and seat.events(Said))
    assert seat.events(Said) == [Said(SPEAKER, "Pizza is here")]
    assert (
        await run(lan, admin.Announce(" "))
        is await run(lan, admin.Announce("x" * 301))
        is AdminProblem.BAD_TEXT
    )
    assert await cause_of(ada.club.rename(SPEAKER)) is Denial.NAME_TAKEN


async def test_whoever_is_kicked_loses_their_session_and_seat_and_may_come_back(lan):
    sent_away = []
    ada, bo = await arrive(lan, "Ada"), await ssh(lan, "Bo", "key", sent_away=sent_away)
    seats = await sit_together(ada, bo)
    await deal_a_win(lan, *seats)
    assert await run(lan, admin.Kick(" BO ")) == admin.Kicked(("Bo",))
    await bo.reader
    assert (bo.sent_away, sent_away, await seats[1].ending()) == ("kicked", ["kicked"], Ending.REMOVED)
    assert table_of(lan, seats[0]).seating.seats[1].member is None and not ada.sent_away
    assert (await ssh(lan, "Bo", "key")).you.member
    assert await run(lan, admin.Kick("Nobody here")) is AdminProblem.NOBODY


async def test_a_ban_holds_for_every_key_across_a_restart_and_a_new_name(lan):
    ada, laptop, bo = await arrive(lan, "Ada"), await ssh(lan, "laptop", "key"), await arrive(lan, "Bo")
    await laptop.club.link(await ada.club.link_code())
    seats = await sit_together(ada, bo)
    await win(lan, *seats)
    await ada.matches()
    assert (await run(lan, admin.Ban("ada"))).kicked == ("Ada",)
    await lan.restart()
    client = client_of(lan, "New name", computer="Ada")
    for attempt in arrive(lan, "New name", "Ada"), client.create(Create("New")), client.join(Join("New")):
        assert await cause_of(attempt) is Problem.BANNED
    assert await cause_of(ada.club.delete_profile()) is Problem.BANNED
    assert lan.registry.tickets.refusal("198.51.100.7", fingerprint("key")) is Problem.BANNED
    assert (await (await lan.http(seats[0].token)).post("/v1/pulse")).status_code == 401
    assert [row.name for row in (await run(lan, admin.Rank(Period.ALL, 10))).standings] == ["Bo"]
    assert (await arrive(lan, "Ada", "another")).you.name == "Ada 2"
    assert len((await run(lan, admin.Unban("ADA"))).bans) == 2  # with that on her key's address
    assert (await arrive(lan, "Ada")).you.rating.matches == 1
    assert await run(lan, admin.Unban("Ada")) is AdminProblem.NOT_BANNED


async def test_a_ban_takes_the_seat_of_a_member_who_is_away_from_a_table_not_yet_restored(lan):
    ada = await arrive(lan, "Ada")
    seats = await sit_together(ada, await arrive(lan, "Bo"))
    for seat in seats:
        await seat.connection.close()
    await ada.leave()
    await lan.restart()
    await run(lan, admin.Ban("Ada"))
    assert [seat.name for seat in table_of(lan, seats[0]).seating.seats] == ["Bo"]


async def test_someone_with_no_key_is_banned_by_address_and_only_they_are_sent_away(lan):
    sent_away = []
    await ssh(lan, "Pest", sent_away=sent_away)
    await ssh(lan, "Bo", sent_away=sent_away)
    assert (await run(lan, admin.Ban("Pest"))).kicked == ("Pest",) and sent_away == [Problem.BANNED]
    await a_day_later(lan)
    refusal = lan.registry.tickets.refusal
    assert refusal("192.0.2.1", None) is refusal("::ffff:192.0.2.1", None) is Problem.BANNED
    assert refusal("192.0.2.2", None) is None is refusal("192.0.2.1", fingerprint("key"))


@pytest.mark.parametrize("is_on", [True, False])
async def test_a_banned_member_cannot_come_back_as_a_newcomer_that_day(lan, is_on):
    pest, _, visitor = await ssh(lan, "Pest", "pest"), await ssh(lan, "Ada", "ada"), await ssh(lan, "Bo")
    if not is_on:
        await pest.leave()
        await until(lambda: len(list(lan.club.visits)) == 2)
    assert (await run(lan, admin.Ban("Pest"))).closed_to_newcomers == ("192.0.2.1",)
    for key in "new", None:
        assert await cause_of(ssh(lan, "Angel", key)) is Problem.ADDRESS_CLOSED
    assert await sit_together(await ssh(lan, "Ada", "ada"), visitor)
    assert (await ssh(lan, "Cy", "cy", address="192.0.2.2")).you.member
    await a_day_later(lan)
    assert (await ssh(lan, "Di", "di")).you.member
    assert [ban.kind for ban in (await run(lan, admin.ListBans())).bans] == [admin.BanKind.MEMBER]


@pytest.mark.parametrize(("lifted", "pest"), [("Pest", None), ("192.0.2.1", Problem.BANNED)])
async def test_newcomers_are_let_in_again_with_the_member_or_without(lan, lifted, pest):
    await ssh(lan, "Pest", "pest")
    await run(lan, admin.Ban("Pest")), await run(lan, admin.Unban(lifted))
    refusal = lan.registry.tickets.refusal
    assert [refusal("192.0.2.1", fingerprint(key)) for key in ("new", "pest")] == [None, pest]


async def test_a_ban_closes_neither_a_school_nor_a_tunnel(lan, monkeypatch):
    monkeypatch.setattr(moderation, "HOUSEHOLD_MEMBERS", 1)
    await ssh(lan, "Ada", "ada"), await ssh(lan, "Pest", "pest"), await arrive(lan, "Local")
    for name in "Pest", "Local":
        assert (await run(lan, admin.Ban(name))).closed_to_newcomers == ()
    assert (await ssh(lan, "Bo", "bo")).you.member and (await arrive(lan, "Cy")).you.member


async def test_a_member_who_has_lost_their_only_key_is_given_a_link_code(lan):
    await (await ssh(lan, "Ada", "lost")).leave()
    new, linking = await ssh(lan, "Ada", "new"), await run(lan, admin.Link("ADA"))
    await new.club.link(linking.code)
    assert (new.you.name, new.you.keys) == ("Ada", 2)
    assert linking.code not in "".join(action_log_lines(admin.Link("ADA"), linking))
    assert await run(lan, admin.Link("Bo")) is AdminProblem.NO_SUCH_MEMBER


async def test_a_pest_who_only_posts_commands_can_be_banned(lan):
    older = await lan.http(older=True)
    token = (await older.post("/v1/tables", json={"name": "Pest"})).json()["token"]
    assert (await run(lan, admin.Ban("pest"))).kicked == ("Pest",)
    assert (await (await lan.http(token)).post("/v1/pulse")).status_code == 401
    refused = await older.post("/v1/tables", json={"name": "Angel"})
    assert (refused.status_code, refused.json()) == (403, {"refused": "no-such-table", "exactly": "banned"})


async def test_a_member_still_joins_from_a_banned_address(lan):
    ada = await arrive(lan, "Ada")
    await run(lan, admin.Ban("127.0.0.1"))
    assert len(await sit_together(ada, await ssh(lan, "Bo"))) == 2 and (await ada.join()).update.seat == 0
    assert await cause_of(arrive(lan, "Cy")) is Problem.BANNED


async def test_a_ban_on_an_address_spares_its_members(lan):
    ada, pest = await ssh(lan, "Ada", "ada"), await ssh(lan, "Pest")
    assert (await run(lan, admin.Ban("192.0.2.1"))).kicked == (pest.you.name,) and not ada.sent_away
    refusal = lan.registry.tickets.refusal
    assert [refusal("192.0.2.1", key and fingerprint(key)) for key in ("ada", "new", None)] == [
        None,
        *["banned"] * 2,
    ]
    await run(lan, admin.Unban("192.0.2.1"))
    assert refusal("192.0.2.1", None) is None


async def test_a_kick_by_address_reaches_members_too(lan):
    await ssh(lan, "Ada", "ada"), await ssh(lan, "Bo"), await ssh(lan, "Cy", address="192.0.2.2")
    assert await run(lan, admin.Kick("192.0.2.1")) == admin.Kicked(("Ada", "Bo"))


async def test_a_member_who_is_banned_under_another_name_is_listed_under_their_own(lan):
    await arrive(lan, "Ada"), await arrive(lan, "Pest", "Ada", as_visitor=True)
    banned = await run(lan, admin.Ban("Pest"))
    assert (banned.ban.name, banned.kicked) == ("Ada", ("Ada", "Pest"))
    assert (await run(lan, admin.Unban("Ada"))).bans == (banned.ban,)


@pytest.mark.parametrize("name", ["192.0.2.9", "[::1]"])
async def test_a_name_cannot_turn_a_ban_on_an_address_of_the_players_choosing(lan, name):
    pest = await ssh(lan, name, "key")
    assert await cause_of(pest.club.rename(name)) is Denial.NAME_TAKEN
    assert (await run(lan, admin.Ban(pest.you.name))).ban.kind is admin.BanKind.MEMBER


async def test_a_name_that_two_people_have_is_not_guessed_at(lan):
    await ssh(lan, "Guest"), await lan.create("Guest")
    assert await run(lan, admin.Ban("Guest")) is AdminProblem.WHICH_PERSON
    await ssh(lan, "Ada", "key")
    assert (await run(lan, admin.Ban(fingerprint("key")))).ban.name == "Ada"


async def test_a_table_is_closed_by_its_id_or_its_code(lan):
    for by in "table", "code":
        seat = await lan.create("Ada")
        admitted = seat.connection.admitted
        assert (await run(lan, admin.Close(getattr(admitted, by).swapcase()))).closed.id == admitted.table
        assert await seat.ending() is Ending.CLOSED
    await lan.restart()
    assert not lan.registry.stored and await run(lan, admin.Close("")) is AdminProblem.NO_SUCH_TABLE


async def test_only_whoever_can_read_the_contact_file_is_answered(lan):
    await arrive(lan, "Ada")
    (path,) = lan.state.rglob(CONTACT_FILE)
    contact = find_server(lan.state, lan.address.port)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    for secret in "", "é", contact.secret[:-1]:
        wrong = msgspec.structs.replace(contact, secret=secret)
        assert await run(lan, admin.Ban("Ada"), wrong) is AdminProblem.NO_ANSWER
    http, request = (
        await lan.http(contact.secret),
        msgspec.to_builtins(admin.AdminRequest(contact.secret, admin.Ban("Ada"))),
    )
    for where in "/", "/admin", "/v1/admin", "/v1/club/admin", "/v1/club/ban", "/v1/commands":
        assert (await http.post(where, json=request)).status_code in (401, 404)
    assert lan.club.bans.all() == []


async def test_a_server_is_found_by_its_port_and_a_dead_one_is_passed_over(lan):
    first, (path,) = lan.service, lan.state.rglob(CONTACT_FILE)
    left_behind = path.read_bytes()
    await lan.serve()
    with pytest.raises(AdminFailure, match="which-server"):
        find_server(lan.state, None)
    assert find_server(lan.state, first.address.port).ports == (first.address.port,)
    await first.stop(tell=False)
    path.parent.mkdir()
    path.write_bytes(left_behind)
    assert find_server(lan.state, None).ports == (lan.address.port,)
    with pytest.raises(AdminFailure, match="no-server"):
        find_server(lan.state, first.address.port)
