"""Whatever a members file holds, or a club and its guests send each other, is used or refused by name."""

import asyncio
import re
from contextlib import suppress

import asyncssh
import msgspec
import pytest

from engine.history.summary import VERSION
from net import protocol
from net.client.http import HttpClient
from net.club.key_list import KeyList
from net.club_protocol import ClubNews, JoinRequest, JoinRequests, MatchPage, Notice, Period
from net.failures import Failure, Problem
from tests.chaos.mutations import as_json, as_lines, as_words, blamed, cases
from tests.engine.table.clock import FakeClock
from tests.net.club.test_routes import daily_record
from tests.net.club.visiting import arrive, sit_together, ssh, win
from tests.net.lan import Lan, cause_of, until
from tests.tui.join.club.at_club import over_ssh
from tests.tui.player import playing
from tui.history.screen import HistoryPage
from tui.join.club.standings import show_standings
from tui.learn.screen import LearnPage
from tui.profile.club import ClubProfile

encode = msgspec.json.encode


@pytest.fixture
async def lan(tmp_path):
    async with Lan(tmp_path) as lan:
        await lan.serve()
        yield lan


def test_members_files(tmp_path):
    listed, other = (asyncssh.generate_private_key("ssh-ed25519") for _ in range(2))
    line = listed.export_public_key().strip()
    options = (
        b'from="192.0.2.0/24,!*.example"',
        b'expiry-time="20990101"',
        b'permitopen="a:1",environment="A=b"',
    )
    sound = [b"# members\n%b %b ada@home\n" % (option, line) for option in (b"", *options)]
    for data in cases(sound, 200, as_words):
        with blamed(data):
            (tmp_path / "keys").write_bytes(data)
            try:
                keys = KeyList(tmp_path / "keys")
            except Failure as failure:
                assert failure.cause is Problem.BAD_KEY_LIST and failure.about.isprintable()
            else:
                assert keys.admits(listed.get_fingerprint(), "192.0.2.1") in (True, False)
                assert not keys.admits(other.get_fingerprint(), "192.0.2.1")


async def test_daily_deals_from_a_guest(tmp_path, caplog):
    async with Lan(tmp_path) as lan:
        lan.world.clock = FakeClock()
        await lan.serve()
        ada = await ssh(lan, "Ada", "key")
        for data in cases([daily_record()], 20, as_lines):
            with blamed(data):
                try:
                    await ada.club.upload(data)
                except Failure as failure:
                    assert failure.cause is Problem.BAD_REQUEST and not await ada.matches()
                else:
                    (match,) = await ada.matches()
                    assert await ada.club.record(match.id)
                    await ada.club.delete_match(match.id)
    assert not caplog.records


async def ada_after_a_match(lan):
    ada, bo = await ssh(lan, "Ada", "ada"), await arrive(lan, "Bo")
    await win(lan, *await sit_together(ada, bo))
    assert await ada.matches()
    return ada


async def test_news_from_a_bad_club(lan, monkeypatch):
    await ada_after_a_match(lan)
    cy, news = await arrive(lan, "Cy"), asyncio.Queue()
    await until(lambda: any(person.rating for person in cy.overview.people))
    requests = JoinRequests(tuple(JoinRequest(f"id{n}", each) for n, each in enumerate(cy.overview.people)))
    sound = [*[encode(cy.overview)] * 3, encode(Notice("Closing at ten")), encode(requests)]

    async def events(*_):
        while True:
            yield await news.get()
            news.task_done()

    monkeypatch.setattr(HttpClient, "events", events)
    async with over_ssh(lan, "Di") as di:
        for data in cases(sound, 40, as_json):
            with blamed(data), suppress(Failure):
                protocol.decode(data, ClubNews)  # a visit ends with any other
                news.put_nowait(data)
                await news.join()
                await di.press(0, "right")
                assert "".join(di.lines).isprintable()


async def test_standings_and_matches_from_a_bad_club(lan, monkeypatch):
    ada = await ada_after_a_match(lan)
    standings = encode(await ada.club.standings(Period.MONTH))
    matches = encode(MatchPage(VERSION, tuple(await ada.matches()), None))

    async def answer(http, method, path, *_):
        """With the case at hand, and then with nothing."""
        if path.startswith(("club/matches/", "club/matches?")):
            raise Failure(Problem.NO_ANSWER)
        return data

    async def opening(app):
        app.open(LearnPage())  # any page will do, to come back to

    monkeypatch.setattr(HttpClient, "ask", answer)
    async with playing(opening) as player:
        app = player.app
        seatless = re.sub(rb'"seats":\[.*?\]', b'"seats":[]', matches)
        for data in matches, seatless, *cases([standings, matches, matches], 15, as_json):
            with blamed(data):
                app.context.profile = ClubProfile(ada.club, {})
                if b'"ranked"' in data:
                    with suppress(Failure):
                        await show_standings(ada.club, 80)
                else:
                    app.open(HistoryPage())
                for _ in range(4):
                    await player.press(0, "right")
                    assert "".join(player.lines).isprintable()
                app.close(*app.shown[1:])
                await player.settle()


async def test_a_club_whose_pages_of_matches_never_end(lan, monkeypatch):
    async def same_page(*_):
        return encode(MatchPage(VERSION, (), next=7))

    ada = await arrive(lan, "Ada")
    monkeypatch.setattr(HttpClient, "download", same_page)
    pages = ada.club.matches()
    assert await anext(pages) == () and await cause_of(anext(pages)) is Problem.GARBLED
