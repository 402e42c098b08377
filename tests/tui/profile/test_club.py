"""A member's screens over a real club on loopback, in a process that has no folders."""

from contextlib import asynccontextmanager

import pytest

from net.club import history as club_history
from net.failures import Failure, Problem
from tests.net.club.visiting import sit_together, ssh, table_of, win
from tests.net.lan import Lan, until
from tests.tui.daily.playing_daily import play_to_the_end
from tests.tui.home.at_home import choose
from tests.tui.player import playing
from tui.daily.screen import DailyPage
from tui.history.screen import HistoryPage
from tui.profile.club import ClubProfile
from tui.profile.result_lines import result_lines
from tui.settings.screen import SettingsPage
from tui.text.lines import plain


@pytest.fixture
async def lan(tmp_path):
    async with Lan(tmp_path) as lan:
        await lan.serve()
        yield lan


@asynccontextmanager
async def visiting(lan, page, name="Ada", key="ada", **settings):
    person = await ssh(lan, name, key)
    profile = ClubProfile(person.club, person.welcome.documents)

    async def opening(app):
        app.context.profile = profile
        app.context.clock.time = lan.world.clock.date() - app.context.clock.date()
        app.use_settings(profile.settings_over(app.context.settings))
        app.open(page())

    async with playing(opening, **settings) as player:
        player.club = person.club
        yield player
        await profile.flush()
    await person.leave()


async def ada_beats_bo(lan, times):
    """Returns the last record."""
    people = await ssh(lan, "Ada", "ada"), await ssh(lan, "Bo", "bo")
    for _ in range(times):
        players = await sit_together(*people)
        await win(lan, *players)
    return table_of(lan, players[0]).record


async def test_a_members_choices_are_there_next_time_and_nobody_elses(lan):
    async with visiting(lan, SettingsPage, ascii=True) as ada:  # as a poor terminal forces for one visit
        await ada.press("down down right end enter enter z")
    async with visiting(lan, SettingsPage) as ada:
        settings = ada.app.context.settings
        assert (settings.theme, settings.ascii, list(settings.keys)) == ("light", False, ["left"])
    async with visiting(lan, SettingsPage, "Bo", "bo") as bo:
        assert (bo.app.context.settings.name, bo.app.context.settings.theme) == ("Bo", "dark")


@pytest.mark.parametrize("text", ["", "[1]", '{"theme": "plaid"}', '{"keys": {"draw": "enter"}}', "[" * 5000])
async def test_settings_that_cannot_be_used_count_as_none(lan, text):
    await (await ssh(lan, "Ada", "ada")).club.store("settings", text)
    async with visiting(lan, SettingsPage) as ada:
        assert (ada.app.context.settings.theme, ada.app.context.settings.keys) == ("dark", {})


async def test_a_name_is_changed_at_the_club_unless_it_is_anothers(lan):
    await ssh(lan, "Bo", "bo")
    async with visiting(lan, SettingsPage) as ada:
        await ada.press("enter B o enter")
        await until(lambda: ada.app.page.notice)
        assert ada.app.context.settings.name == "Ada"
        await ada.press("enter C y enter")
        assert ada.app.context.settings.name == ada.club.you.name == "Cy"


async def test_history_lists_replays_and_deletes_a_members_own_matches(lan, monkeypatch):
    monkeypatch.setattr(club_history, "MATCHES_PER_PAGE", 2)
    await ada_beats_bo(lan, 3)
    async with visiting(lan, HistoryPage) as ada:
        await ada.until("won 3 of 3")
        assert ada.screen.count("★ Won +") == 3
        await ada.press("enter")
        await ada.until("Replay · as Ada")
        await ada.press("escape x down enter")
        await ada.until("won 2 of 2")
    async with visiting(lan, HistoryPage, "Bo", "bo") as bo:
        await bo.until("won 0 of 3")
    for key in "cy", None:
        async with visiting(lan, HistoryPage, "Cy", key) as cy:
            await cy.until("No matches yet")


async def test_an_accuracy_is_worked_out_once_and_kept_at_the_club(lan):
    await ada_beats_bo(lan, 1)
    async with visiting(lan, HistoryPage) as ada:
        await ada.until("won 1 of 1")
        await ada.press("left")
        await until(lambda: ada.app.page.archive.entries[0].reviewed)
    async with visiting(lan, HistoryPage) as ada:
        await ada.until("won 1 of 1")
        assert ada.app.page.archive.entries[0].reviewed


async def test_the_result_shows_the_clubs_rating(lan):
    record = await ada_beats_bo(lan, 1)
    async with visiting(lan, SettingsPage, "Bo", "bo") as bo:
        lines = await result_lines(bo.app.context.profile, record)
    assert list(map(plain, lines)) == ["Your rating: 1474? (-26)"]


async def test_the_daily_deal_outlives_a_visit_and_joins_the_history(lan):
    async with visiting(lan, DailyPage, pace="instant") as ada:
        await choose(ada, "Deal", "Your turn")
        await ada.press(1, "d")
        view = ada.app.page.session.update.view
    async with visiting(lan, DailyPage, pace="instant") as ada:
        await choose(ada, "Continue", "Your turn")
        assert ada.app.page.session.update.view == view
        await play_to_the_end(ada)
    async with visiting(lan, DailyPage) as ada:
        await ada.until("Streak: 1 day")
    async with visiting(lan, HistoryPage) as ada:
        await ada.until("of 1 (")
        assert "Daily deal" in ada.screen


async def test_while_the_club_is_down_it_is_said_and_a_change_waits(lan):
    async with visiting(lan, SettingsPage) as ada:
        profile, store, down = ada.app.context.profile, ada.club.store, True

        async def store_unless_down(*arguments):
            if down:
                raise Failure(Problem.STOPPING)
            await store(*arguments)

        ada.club.store = store_unless_down
        await ada.press("down down right")
        await profile.flush()
        await ada.press("right")
        assert "Not saved yet" in ada.screen
        await profile.flush()
        down = False
    async with visiting(lan, SettingsPage) as ada:
        assert ada.app.context.settings.theme == "high-contrast"
        await lan.service.stop(tell=False)
        ada.app.open(HistoryPage())
        await until(lambda: ada.dialog)
        assert "No matches yet" not in ada.screen
