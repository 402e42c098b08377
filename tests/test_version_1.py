"""A whole folder that version 1.0 wrote opens, and plays on.

Only its own path and one token were changed by hand, and its SSH host key was left out.
"""

import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from engine.records.replay import Replay
from net.address import Address
from net.client.joining import Client
from net.client.token_store import TokenStore
from net.protocol import Join
from net.server.listening import listen
from net.ssh.host_key import host_key
from tests.net.lan import Lan
from tests.tui.home.at_home import folders_in, home
from tests.tui.player import playing
from tui.cli.flags import chosen_rules
from tui.storage import settings_file

VERSION_1 = Path(__file__).parent / "fixtures" / "version-1"
FINISHED, UNFINISHED, HOSTED = sorted((VERSION_1 / "data" / "records").iterdir())


@pytest.fixture
def folders(tmp_path):
    """Afterwards, every setting, rule file and recorded line must still be there."""
    shutil.copytree(VERSION_1, tmp_path, dirs_exist_ok=True)
    yield folders_in(tmp_path)
    for stored in *VERSION_1.glob("config/**/*.toml"), *VERSION_1.glob("data/**/*.jsonl"):
        assert (tmp_path / stored.relative_to(VERSION_1)).read_bytes().startswith(stored.read_bytes())


@asynccontextmanager
async def starting(folders):
    async def opening(app):
        app.use_settings(settings_file.load(folders.settings))
        await home()(app)

    async with playing(opening, folders=folders) as player:
        await player.until("Korbo + 3 house rules - 2 people, 2 bots")
        yield player


def last_view(record, seat=0):
    return Replay(record.read_bytes()).to_end().view(seat)


def test_its_rule_files_are_found_by_name(folders, monkeypatch):
    monkeypatch.setattr("tui.cli.flags.user_folders", lambda: folders)
    (friday, _), (party, _) = chosen_rules("friday night", ()), chosen_rules("party", ())
    assert friday == last_view(UNFINISHED).rules
    assert party.changes() == {
        "stacking": "all",
        **dict.fromkeys(("seven_zero", "jump_in", "draw_until_playable"), True),
    }


async def test_its_korbo_match_is_continued_with_the_keys_that_the_player_chose(folders):
    async with starting(folders) as zoe:
        await zoe.press("down enter")
        await zoe.until("Your turn: take a blue Rainbow")
        session = zoe.app.page.session
        assert session.update.view == last_view(UNFINISHED)
        await zoe.press(1, "v")
        await zoe.until("Tip")
        await zoe.press("escape p")
        assert zoe.dialog
        await zoe.press("escape f2")
        assert len(session.update.view.hand) > 9
        assert session.update.view == last_view(folders.records / UNFINISHED.name)


async def test_its_finished_match_is_rated_and_reviewed_by_another_key_than_the_players_v(folders):
    async with starting(folders) as zoe:
        await zoe.until("rating 1")
        await zoe.resize(120, 24)  # for the whole key line
        await zoe.click("History")
        await zoe.until("won 1 of 1")
        await zoe.press("end enter")
        await zoe.until("v tips  e review")
        await zoe.press("v")
        assert "no tips" in zoe.screen
        await zoe.press("e")
        await zoe.until("Review - as Zoe")


async def test_its_hosted_table_reopens_with_its_host_key_and_a_guests_token(folders):
    with listen("127.0.0.1", 0) as http, listen("127.0.0.1", 0) as ssh:
        port, ssh_port = http.getsockname()[1], ssh.getsockname()[1]
    (stored,) = folders.network.glob("hosted/*/*.table")
    stored.write_bytes(
        stored.read_bytes().replace(b"47400", b"%d" % port).replace(b"47401", b"%d" % ssh_port)
    )
    key = host_key(folders.network / "ssh_host_key")
    async with starting(folders) as zoe, Lan(folders.data.parent) as lan:
        await zoe.click("Host")
        await zoe.until("Reopen it")
        await zoe.press(1, "enter")
        await zoe.until("Your turn")
        session = zoe.app.page.session
        invite = session.update.table.invite
        assert (invite.port, invite.code, invite.ssh_fingerprint) == (port, "DXZQ", key.get_fingerprint())
        client = Client(Address("127.0.0.1", port), "Bo", TokenStore(folders.network / "tokens"))
        bo = await lan.follow(await client.join(Join("Bo")))
        assert (session.update.view, bo.view) == (last_view(HOSTED), last_view(HOSTED, seat=2))
        await zoe.press(1, "f2")
        assert len(last_view(folders.records / HOSTED.name).hand) == len(last_view(HOSTED).hand) + 1
