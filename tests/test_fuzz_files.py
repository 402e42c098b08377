"""Whatever a file holds, its reader gives a result or its own one-line error, and leaves it alone."""

from pathlib import Path
from random import Random

import msgspec
import pytest
from click.testing import CliRunner

from engine.bots.levels import Level
from engine.game.match import Match
from engine.game.rules import KORBO, Rules, deck_of, why_unplayable
from engine.history.file_archive import FileArchive
from engine.history.replay import open_replay
from engine.history.statistics import StatisticsByGroup
from engine.records.journal import RECORD_ERRORS
from engine.table.commands import Start
from engine.table.local import continued_table
from engine.table.saved import save
from net.client.save_record import save_record
from net.client.token_store import TokenStore
from net.client.validate_updates import safe_update
from net.failures import Failure, Problem
from net.protocol import Admitted, TableListing
from net.server.policy import Policy
from net.server.table_registry import TableRegistry
from net.server.table_store import Credentials, StoredTable, TableStore, read_table
from tests.chaos.mutations import SCALE, as_json, as_lines, as_words, blamed, cases
from tests.engine.history.matches import LOCAL, NETWORK, UNFINISHED, quick, store
from tests.engine.table.sitting import Person, fake_world, sit
from tests.net.lan import LOOPBACK
from tui.cli import replay, review
from tui.storage import rule_sets, saved_games, settings_file, setup
from tui.storage.settings import Settings
from tui.storage.toml_file import BadFile
from tui.text import home
from tui.text.card_help import what_it_does
from tui.text.errors import record_error
from tui.text.files import file_error

VERSION_1 = Path(__file__).parent / "fixtures" / "version-1"
OWN_CARDS = Path(__file__).parents[1] / "docs" / "examples" / "own-cards.toml"


def spoiled(path, samples, number, *ways):
    """Puts each case at `path` in turn, and afterwards sees that its folder is as it was."""
    for data in cases(samples, number, *ways):
        path.unlink(missing_ok=True)
        path.write_bytes(data)
        beside = set(path.parent.iterdir())
        yield data
        assert (path.read_bytes(), set(path.parent.iterdir())) == (data, beside)


def records(path, number):
    shortened = b"".join(NETWORK.read_bytes().splitlines(keepends=True)[:40])
    return spoiled(path, [LOCAL.read_bytes(), UNFINISHED.read_bytes(), shortened, quick()], number, as_lines)


def test_records_through_replay_and_history(tmp_path):
    for data in records(path := tmp_path / "match.jsonl", 200):
        with blamed(data):
            printed = CliRunner().invoke(replay.command, ["--json", str(path)], catch_exceptions=False)
            damaged = msgspec.json.decode(printed.stdout)["error"] is not None
            assert printed.exit_code == damaged == len(printed.stderr.splitlines())
            archive = FileArchive([path])
            list(archive.reading())
            (entry,) = archive.entries
            assert (entry.summary is None) == damaged
            StatisticsByGroup([entry.summary] if entry.summary else [])
            try:
                opened = open_replay(path)
            except RECORD_ERRORS as error:
                assert record_error(path, error).isprintable()
            else:
                assert not damaged and opened.frame(opened.last).number == opened.last


def test_records_through_review(tmp_path):
    sound = [min((VERSION_1 / "data/records").iterdir()).read_bytes(), quick(), quick(won=False)]
    for data in spoiled(path := tmp_path / "match.jsonl", sound, 60, as_lines):
        with blamed(data):
            printed = CliRunner().invoke(review.command, ["--json", str(path)], catch_exceptions=False)
            figures = msgspec.json.decode(printed.stdout)
            assert printed.exit_code == ("error" in figures) == len(printed.stderr.splitlines())
            assert all(0 <= each["chance"] <= 1 and each["loss"] >= 0 for each in figures["decisions"])


def test_the_index_of_history_never_changes_a_rating(tmp_path):
    paths, index = (
        store(tmp_path, *(quick(won, bots=(None, "hard")) for won in (True, False))),
        tmp_path / "index",
    )

    def read():
        list((archive := FileArchive(paths, index)).reading())
        return [(entry.summary, entry.before, entry.after) for entry in archive.entries]

    sound = read()
    assert all(map(all, sound))
    for data in cases([index.read_bytes()], 50):
        with blamed(data):
            index.write_bytes(data)
            assert read() == sound


async def test_records_through_continue(tmp_path):
    (copy := tmp_path / "copy").touch()
    for data in records(tmp_path / "match.jsonl", 200):
        with blamed(data):
            found = await saved_games.search(tmp_path)
            assert all(home.passed_over(*passed).isprintable() for passed in found.passed)
            if found.game:
                assert (home.saved_summary(found.game) + home.saved_help(found.game, 2e9)).isprintable()
                copy.write_bytes(data)  # playing on does write
                table = continued_table(fake_world(), copy)
                assert Person(table, table.seating.host).view
                table.world.clock.advance(10)
                table.close()


def test_records_from_a_host(tmp_path):
    torn = quick() + b'{"note": "fini'
    for data in [torn, *cases([LOCAL.read_bytes(), quick(started=1e9)], 100, as_lines)]:
        with blamed(data):
            save_record(data, "Ada", tmp_path)
            for path in tmp_path.iterdir():
                assert open_replay(path).finished
                path.unlink()


def readable(read, path, samples):
    """What `read` makes of spoiled samples. Some must be read and some refused, or little was tried."""
    results = []
    for data in spoiled(path, samples, 300, as_words):
        with blamed(data):
            try:
                results.append(read(path))
            except BadFile as error:
                assert file_error(error).isprintable()
    assert 10 * SCALE < len(results) < 290 * SCALE
    return results


@pytest.mark.parametrize(
    "sound", [VERSION_1 / "config/rules/Friday night.toml", OWN_CARDS], ids=["1", "cards"]
)
def test_rule_files(tmp_path, sound):
    for rules in readable(rule_sets.read, tmp_path / "r.toml", [sound.read_bytes()]):
        with blamed(rules):
            assert msgspec.convert(msgspec.to_builtins(rules), Rules) == rules
            assert all(what_it_does(card, rules).isprintable() for card in deck_of(rules).faces)
            if not why_unplayable(rules, 2):
                match = Match(rules, 2)
                match.deal(match.next_deal(Random(0)))
                assert match.waiting_for


def test_settings(tmp_path):
    sound = (VERSION_1 / "config/settings.toml").read_bytes()
    for settings in readable(settings_file.load, tmp_path / "s.toml", [sound]):
        assert msgspec.convert(msgspec.to_builtins(settings), Settings) == settings


@pytest.mark.parametrize("line", ["name = 0x" + "f" * 5000, "name." + "a." * 3000 + "a = 1"], ids=len)
def test_a_value_that_python_cannot_write_is_still_reported(tmp_path, line):
    (path := tmp_path / "s.toml").write_text(line.replace("name", "keys.draw"))
    with pytest.raises(BadFile) as error:
        settings_file.load(path)
    refused_by_tomllib = isinstance(error.value.cause, RecursionError)  # as in Python 3.14
    assert ("nested too deeply" if refused_by_tomllib else "keys.draw cannot be") in file_error(error.value)


def test_the_last_setup(tmp_path):
    for data in spoiled(
        path := tmp_path / "s.json", [(VERSION_1 / "data/setup.json").read_bytes()], 200, as_json
    ):
        with blamed(data):
            people, bots = setup.load(path).seats("Ada")
            assert 2 <= len(people) + len(bots) <= 10 and "".join(people).isprintable()


def test_tokens(tmp_path):
    TokenStore(tmp_path).put(Admitted("table", "Ada", "table_token", "BCDF"), "Ada", None)
    (path,) = tmp_path.iterdir()
    for data in spoiled(path, [path.read_bytes()], 300, as_json):
        with blamed(data):
            assert all(entry.admitted.token.isascii() for entry in TokenStore(tmp_path).entries("Ada"))


def test_a_servers_saved_tables(tmp_path, monkeypatch):
    """A table that comes back is one that its clients accept. Its address is never listened on."""
    monkeypatch.chdir(tmp_path)  # so that a spoiled path of a record leads nowhere else
    table, _, ada, _ = sit("Ada Bo", Level.EASY, rules=KORBO, world=fake_world(Path("records")))
    table.join("Wes", watch=True)
    passes = (Credentials("Ada", "id_token", "BCDFGHJK"), Credentials("Wes", "id_other"))
    sound = [msgspec.json.encode(StoredTable("id", "BCDF", False, LOOPBACK, passes, save(table)))]
    ada.send(Start())
    sound += [msgspec.json.encode(StoredTable("id", "BCDF", False, LOOPBACK, passes, save(table)))]
    table.close()
    (record,), tables = Path("records").iterdir(), TableStore(tmp_path / "vault")
    recorded = record.read_bytes()
    for data in spoiled(path := tmp_path / "id.table", sound, 400, as_json):
        registry = TableRegistry(fake_world(Path("records")), Policy(), LOOPBACK, ("127.0.0.1",), tables)
        with blamed(data):
            try:
                saved = read_table(path)
                room = registry.restore(saved)
            except Failure as failure:
                assert failure.cause is Problem.DAMAGED
                continue
            assert 0 <= saved.endpoint.port < 2**16
            for member in room.table.seating.members:
                update = Person(room.table, member).update
                assert safe_update(update).table.seats == update.table.seats
                assert room.stored.held_by(None, "id_wrong") is None
            msgspec.convert(msgspec.to_builtins(room.stored.listing(False)), TableListing)
            room.table.close()
            tables.forget(room.id)
            assert record.read_bytes() == recorded
    tables.close()
