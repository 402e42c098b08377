import asyncio

import pytest

from engine.history.rating import PROVISIONAL_MATCHES, Rating
from engine.table.denials import Denial
from engine.table.updates import Ending
from net.address import Address
from net.client.token_store import TokenStore
from net.club import identities
from net.club_protocol import LINK_CODE_SECONDS, MAX_DOCUMENT_BYTES, MAX_DOCUMENTS, Period, You
from net.failures import Problem
from net.hosting.one_table import host
from net.protocol import Create, Join
from tests.engine.table.clock import FakeClock
from tests.net.club.visiting import arrive, client_of, fingerprint, sit_together, ssh, ssh_ticket, win
from tests.net.lan import LOOPBACK, cause_of, until


@pytest.fixture
async def lan(lan):
    await lan.serve()
    return lan


async def test_a_computer_is_a_member_from_its_first_visit_under_any_later_name(lan):
    ada = await arrive(lan, "Ada")
    assert ada.welcome.new and ada.you == You("Ada", True, None, 1)
    await lan.restart()
    again = await arrive(lan, "Someone else", computer="Ada")
    assert (again.you.name, again.welcome.new, again.welcome.renamed) == ("Ada", False, False)


async def test_an_ssh_key_is_a_member_under_any_later_user_name(lan):
    await (await ssh(lan, "ada", "key")).club.store("settings", "light")
    await lan.restart()
    again = await ssh(lan, "root", "key")
    assert again.you == You("ada", True, None, 1) and again.welcome.documents == {"settings": "light"}


async def test_two_people_at_one_computer_can_play_each_other(lan):
    for ada, bo in (
        (await ssh(lan, "ada", "key"), await ssh(lan, "bo", "key")),
        (await arrive(lan, "Cy"), await arrive(lan, "Di", computer="Cy", as_visitor=True)),
    ):
        assert ada.you.member and not bo.you.member
        assert [player.update.seat for player in await sit_together(ada, bo)] == [0, 1]


@pytest.mark.parametrize(
    ("typed", "given"),
    [("ADA", "ADA 2"), ("Аda", "Аda 2"), ("", "Guest 2"), ("You", "Guest 2"), ("Pixel", "Pixel 2")],
)
async def test_a_newcomer_whose_name_cannot_be_had_is_given_another(lan, typed, given):
    await arrive(lan, "Ada")
    other = await arrive(lan, typed, "other")
    assert (other.you.name, other.you.member, other.welcome.renamed) == (given, True, True)


async def test_a_numbered_name_is_cut_to_fit(lan):
    await arrive(lan, "世" * 10)
    assert (await arrive(lan, "世" * 10, "other")).you.name == "世" * 9 + " 2"


@pytest.mark.parametrize("name", ["Ian", " ian ", "IAN", "lan", "Ιan"])
async def test_nobody_else_sits_under_a_members_name(lan, name):
    await arrive(lan, "Ian")
    lan_the_member = await arrive(lan, "Lan")
    table = (await (await arrive(lan, "Bo")).create()).connection.admitted.table
    older = await lan.http(older=True)
    for path, body in ("tables", {}), ("join", {"table": table}):
        assert (await older.post(f"/v1/{path}", json={"name": name, **body})).json()[
            "refused"
        ] == "name-taken"
    for client in lan_the_member.club.client, client_of(lan, name, ticket=ssh_ticket(lan, name)):
        assert await cause_of(client.create(Create(name))) is Denial.NAME_TAKEN
        assert await cause_of(client.join(Join(name, table))) is Denial.NAME_TAKEN
    assert await cause_of(lan_the_member.club.rename(name)) is Denial.NAME_TAKEN


async def test_a_secret_that_spells_a_members_fingerprint_is_not_that_member(lan):
    await ssh(lan, "ada", "key")
    headers = {"Uno-Client": lan.club.profiles.devices(lan.club.profiles.owners_of("ada")[0])[0].fingerprint}
    answer = await (await lan.http()).get("/v1/club/matches", headers=headers)
    assert (answer.status_code, answer.json()) == (403, {"refused": "not-a-member"})


async def test_someone_with_no_key_plays_unrated_under_a_free_name(lan):
    ada, guest = await arrive(lan, "Ada"), await ssh(lan, "ada")
    assert guest.you == You("ada 2") and guest.welcome.renamed
    assert await cause_of(guest.club.rename("Ada")) is Denial.NAME_TAKEN
    assert await guest.club.rename(" Bo ") == You("Bo")
    await win(lan, *await sit_together(guest, ada))
    await ada.matches()
    assert [row.name for row in (await guest.club.standings(Period.ALL)).top] == ["Ada"]
    for attempt in guest.matches(), guest.club.store("a", "b"), guest.club.link_code(), guest.club.link("X"):
        assert await cause_of(attempt) is Problem.NOT_A_MEMBER


async def test_no_two_people_who_are_on_have_one_name(lan):
    people = [await ssh(lan, "root"), await ssh(lan, "ROOT"), await ssh(lan, "root", "key")]
    assert [person.you.name for person in people] == ["root", "ROOT 2", "root 3"]
    assert len(people[2].overview.people) == len(await sit_together(*people)) == 3
    for person in people[1:]:
        assert await cause_of(person.club.rename("Root")) is Denial.NAME_TAKEN
    assert await people[0].club.rename("Root") == You("Root")


async def test_two_visitors_who_arrive_at_once_end_up_with_two_names(lan):
    people = await asyncio.gather(ssh(lan, ""), ssh(lan, ""))
    assert {person.you.name for person in people} == {"Guest", "Guest 2"}


async def test_a_member_has_only_so_many_keys(lan, monkeypatch):
    monkeypatch.setattr(identities, "MAX_KEYS", 2)
    ada = await arrive(lan, "Ada")
    await (await arrive(lan, "Bo")).club.link(await ada.club.link_code())
    assert await cause_of(ada.club.link_code()) is Problem.TOO_MUCH_TO_STORE


async def test_renaming_frees_the_old_name_and_keeps_the_seat(lan):
    ada = await arrive(lan, "Ada")
    seat = await ada.create()
    assert (await ada.club.rename("Lovelace")).name == "Lovelace"
    other = await arrive(lan, "Ada", "other")
    assert other.you == You("Ada", True, None, 1)
    assert await cause_of(other.join(seat)) is Denial.NAME_TAKEN
    assert (await ada.join(seat)).token == seat.token


async def test_a_linked_key_has_the_members_name_seat_and_documents(lan):
    ada, laptop = await ssh(lan, "Ada", "desk"), await arrive(lan, "ada", "laptop")
    await ada.club.store("settings", "light")
    seat, code = await ada.create(None, unlisted=True), await ada.club.link_code()
    welcome = await laptop.club.link(f" {code[:4]}-{code[4:]}\n".lower())
    assert laptop.you == You("Ada", True, None, 2) and welcome.documents == {"settings": "light"}
    assert [table.yours for table in welcome.overview.tables] == [True]
    assert (await laptop.join(seat)).token == seat.token
    assert lan.club.profiles.owners_of("ada 2") == []
    assert await cause_of((await arrive(lan, "Bo")).club.link(code)) is Problem.WRONG_LINK_CODE


async def test_an_unlinked_key_loses_its_session_its_seat_and_the_profile(lan):
    sent_away = []
    ada, lost = await arrive(lan, "Ada"), await ssh(lan, "Ada", "lost", sent_away=sent_away)
    await lost.club.link(await ada.club.link_code())
    seat, code = await lost.create(), await lost.club.link_code()
    (key,) = await ada.club.other_keys()
    await ada.club.unlink(key.fingerprint)
    await lost.reader
    assert (lost.sent_away, sent_away, await seat.ending()) == ("unlinked", ["unlinked"], Ending.REMOVED)
    assert not ada.sent_away and await ada.club.other_keys() == ()
    again = await ssh(lan, "Ada", "lost")
    assert again.welcome.new and await cause_of(again.club.link(code)) is Problem.WRONG_LINK_CODE


async def test_nobody_unlinks_anothers_key_or_the_one_that_they_use(lan):
    ada, bo = await ssh(lan, "Ada", "ada"), await ssh(lan, "Bo", "bo")
    for person in ada, bo:
        await person.club.unlink(fingerprint("ada"))
    assert (await ada.club.arrive()).overview.you == You("Ada", True, None, 1) and not ada.sent_away


async def test_a_link_code_runs_out(lan):
    lan.world.clock = FakeClock()
    await lan.restart()
    ada, bo = await arrive(lan, "Ada"), await arrive(lan, "Bo")
    code = await ada.club.link_code()
    lan.world.clock.advance(LINK_CODE_SECONDS)
    assert await cause_of(bo.club.link(code)) is Problem.WRONG_LINK_CODE


async def test_linking_brings_a_profiles_matches_along_and_keeps_one_rating(lan):
    ada, laptop, bo = await ssh(lan, "Ada", "key"), await arrive(lan, "Laptop"), await arrive(lan, "Bo")
    for winner in ada, laptop, laptop:
        await win(lan, *await sit_together(winner, bo))
    await laptop.matches()
    await laptop.club.link(await ada.club.link_code())
    matches = await ada.matches()
    assert [match.rating for match in matches] == [None, None, laptop.you.rating]
    assert await laptop.matches() == matches and await ada.club.record(matches[0].id)
    assert {row.name for row in (await bo.club.standings(Period.ALL)).top} == {"Ada", "Bo"}


async def test_a_settled_rating_is_not_given_up_for_a_newer_one(lan):
    ada, laptop = await ssh(lan, "Ada", "key"), await arrive(lan, "Laptop")
    settled = Rating(1700, 90, PROVISIONAL_MATCHES)
    lan.club.ratings.store(lan.club.profiles.owners_of("Ada")[0].id, Period.ALL, settled, won=True)
    assert await cause_of(ada.club.link(await laptop.club.link_code())) is Problem.HAS_MATCHES
    await laptop.club.link(await ada.club.link_code())
    assert laptop.you == You("Ada", True, settled, 2)


async def test_a_deleted_profile_leaves_nothing_and_others_keep_their_matches(lan):
    ada, bo = await ssh(lan, "Ada", "key"), await arrive(lan, "Bo")
    await ada.club.store("settings", "light")
    await win(lan, *await sit_together(ada, bo))
    (hers,), (his,) = await ada.matches(), await bo.matches()
    await ada.club.delete_profile()
    for table in "profiles", "devices", "history", "standings WHERE period = 'all'":
        assert lan.club.database.value(f"SELECT count(*) FROM {table}") == 1
    assert lan.club.database.rows("SELECT * FROM documents") == [] and await bo.club.record(his.id)
    await ada.leave()
    await until(lambda: sum(bool(visit.stream) for visit in lan.club.visits) == 1)
    heir = await arrive(lan, "Ada", "other")
    assert heir.you == You("Ada", True, None, 1)
    assert await cause_of(heir.club.record(hers.id)) is Problem.NO_SUCH_MATCH


async def test_documents_are_limited_in_size_and_number(lan):
    ada = await ssh(lan, "Ada", "key")
    for number in range(MAX_DOCUMENTS):
        await ada.club.store(f"d{number}", "x")
    assert await cause_of(ada.club.store("more", "x")) is Problem.TOO_MUCH_TO_STORE
    assert await cause_of(ada.club.store("d0", "x" * (MAX_DOCUMENT_BYTES + 1))) is Problem.TOO_MUCH_TO_STORE
    await ada.club.store("d0", "\0" * MAX_DOCUMENT_BYTES)
    assert len((await ada.club.arrive()).documents) == MAX_DOCUMENTS


async def test_past_an_addresss_share_of_new_members_people_are_visitors(lan, monkeypatch):
    monkeypatch.setattr(identities, "NEW_MEMBERS_PER_HOUR", 1)
    await lan.restart()
    people = await ssh(lan, "a", "a"), await ssh(lan, "b", "b"), await ssh(lan, "c", "c", address="192.0.2.2")
    assert [person.you.member for person in people] == [True, False, True]


async def test_a_rename_reaches_the_members_other_sessions(lan):
    one, other = await arrive(lan, "Ada"), await arrive(lan, "Ada")
    await one.club.rename("Lovelace")
    await until(lambda: other.you.name == "Lovelace")


async def test_a_secret_goes_to_a_new_address_only_when_the_player_agrees(lan):
    ada = await arrive(lan, "Ada")
    tokens, club, elsewhere = TokenStore(lan.folder / "computers/Ada"), ada.welcome.club, Address("den")
    assert (
        tokens.clubs.earlier_address(club, lan.address)
        is None
        is tokens.clubs.earlier_address("other", elsewhere)
    )
    assert tokens.clubs.earlier_address(club, elsewhere) == lan.address
    assert tokens.clubs.secret_for(elsewhere) != tokens.clubs.secret_for(lan.address)
    tokens.clubs.same_server(elsewhere, lan.address)
    assert tokens.clubs.secret_for(elsewhere) == tokens.clubs.secret_for(lan.address)
    assert tokens.clubs.earlier_address(club, elsewhere) is None


async def test_a_host_has_no_club(lan):
    await lan.start(host(lan.world, lan.state, LOOPBACK, Create("Ada")).service)
    assert (await client_of(lan, "Bo").listing()).club is None
    assert await cause_of(arrive(lan, "Bo")) is Problem.BAD_REQUEST
