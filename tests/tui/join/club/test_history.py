"""A member who comes both with `uno join` and over SSH."""

from datetime import timedelta

from msgspec.structs import replace

from engine.history.daily import played_by_hard
from engine.records.journal import new_record_path
from engine.records.notes import own_copy
from engine.table.pace import Pace
from tests.net.club.visiting import arrive, sit_together, ssh, win
from tests.net.lan import until
from tests.tui.daily.playing_daily import play_to_the_end
from tests.tui.join.club.at_club import choose, joining, over_ssh
from tui.profile.folder import FolderProfile
from tui.storage import settings_file
from tui.widgets.menu_page import MenuPage


async def linked(lan):
    """Ada has beaten Bo once with each of her keys."""
    key, laptop, bo = await ssh(lan, "Ada", "ada"), await arrive(lan, "Ada"), await arrive(lan, "Bo")
    await laptop.club.link(await key.club.link_code())
    for ada in key, laptop:
        await win(lan, *await sit_together(ada, bo))
        await ada.leave()
    for id in list(lan.registry.tables):
        lan.registry.drop(id)


def on_the_servers_day(lan, player):
    clock = player.app.context.clock
    clock.time += lan.world.clock.date() - clock.date()
    return player.app.context.today()


async def test_all_their_matches_are_there_with_either_key(lan):
    await linked(lan)
    for visit in joining(lan, "Ada"), over_ssh(lan, "Ada", "ada"):
        async with visit as ada:
            await choose(ada, "History")
            await ada.until("won 2 of 2")
            await ada.press("down enter")
            await ada.until("Replay · as Ada")


async def test_a_daily_deal_is_played_once_and_the_streak_counts_those_at_home(lan):
    await linked(lan)
    async with joining(lan, "Ada") as ada:
        yesterday = on_the_servers_day(lan, ada) - timedelta(1)
        header, rest = played_by_hard(yesterday).split(b"\n", 1)
        note = b'{"note":"daily","date":"%b"}' % yesterday.isoformat().encode()
        (records := ada.app.context.folders.records).mkdir()
        new_record_path(records, 1e9).write_bytes(own_copy(b"\n".join((header, note, rest)), 0))
        ada.app.use_settings(replace(ada.app.context.settings, pace=Pace.INSTANT))
        await choose(ada, "Daily deal", "Deal ")
        await play_to_the_end(ada)
        await ada.until("streak 2")
    async with over_ssh(lan, "Ada", "ada") as ada:
        on_the_servers_day(lan, ada)
        await choose(ada, "Daily deal")
        await ada.until("Review your game")


async def test_the_computer_keeps_its_settings_and_has_its_own_history_back_afterwards(lan):
    async with joining(lan, "Ada") as ada:
        context = ada.app.context
        ada.app.change_settings(theme="light")
        assert settings_file.load(context.folders.settings).theme == "light" and context.profile.at_club
        club = ada.app.page
        ada.app.open(MenuPage())
        ada.app.close(club)
        await until(lambda: isinstance(context.profile, FolderProfile))
    assert lan.club.database.rows("SELECT * FROM documents") == []
