"""The command line of `uno`, `uno play` and `uno rules`, up to the moment that a screen would open."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.game.rules import KORBO, OFFICIAL
from engine.table.pace import Pace
from tests.tui.cli.processes import UNO
from tui import cli
from tui.context import user_folders
from tui.storage import rule_sets, setup

MIX = replace(KORBO, hand_size=5)


@pytest.fixture
def uno(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["uno", *arguments])
        with pytest.raises(SystemExit) as exit:
            cli.main()
        return exit.value.code or 0, *capsys.readouterr()

    return run


@pytest.fixture
def launched(monkeypatch):
    """The contexts that a screen would have opened with."""
    contexts = []
    for command in "tui.cli", "tui.cli.play":
        monkeypatch.setattr(f"{command}.launch", lambda context, opening: contexts.append(context))
    return contexts


def write_settings(text):
    user_folders().config.mkdir(parents=True)
    user_folders().settings.write_text(text)


MISTAKES = {
    "ply": "--help",
    "--nope": "--help",
    "--ascii play": "put --ascii after play",
    "--pace warp": "'instant', 'fast', 'normal', 'slow'",
    "--rules nope": "use classic, official, korbo, no-mercy, flip or the path of a TOML file",
    "play": "this needs a terminal",
    "play extra": "See 'uno play --help'",
    "play --bots": "requires an argument",
    "play --bots x": "'x' is not a valid integer",
    "play --bots 0": "give 1 to 9",
    "play --bots 9 --players Ada,Bo": "give 0 to 8",
    "play --level god": "'easy', 'normal', 'hard'",
    "play --players Ada,ada": "different names",
    "play --players ,": "as in Ada,Bo",
    "play --name=": "at least one visible character",
    f"play --name {'x' * 21}": "at most 20",
    "play --daily --seed 1": "leave out --seed",
    "play --daily --continue": "leave out --continue",
    "play --continue --bots 2": "leave out --bots",
    "play --continue --set jump_in=on": "leave out --set",
    "play --set jump_in": "as in jump_in=on",
    "play --set jumpin=on": "did you mean jump_in?",
    "play --set hand_size=0": "from 1 to 10",
    "play --set jump_in=on --set Jump-In=off": "keep one",
    "play --rules=": "use classic",
    "play --rules .": ".: Is a directory",
    "rules --rules \x1b[2J": "no preset, saved set or file '[2J'",
    "rules --rules bad.toml": "bad.toml: stacking cannot be 'lots'; use off, same, up or all",
    "rules --rules torn.toml": "(at line 2, column 13); write each option once",
    "rules --rules huge.toml": "huge.toml: the file can be at most 64 KiB",
    "rules joker": "try red-7",
    "simulate --rules bad.toml": "bad.toml: stacking",
    "host --bind 127.0.0.1 --rules bad.toml": "bad.toml: stacking",
    "serve --bind 127.0.0.1 --rules bad.toml": "bad.toml: stacking",
}


@pytest.mark.parametrize("arguments", MISTAKES)
def test_a_mistake_gets_one_line(uno, arguments):
    Path("bad.toml").write_text("stacking = 'lots'")
    Path("torn.toml").write_text("\nhand_size = \n")
    Path("huge.toml").write_text("#" * 70_000)
    status, out, err = uno(*arguments.split())
    assert status != 0
    assert (out, err.count("\n"), err[:5]) == ("", 1, "uno: ")
    assert MISTAKES[arguments] in err


def test_a_mistake_in_the_settings_is_named(uno):
    write_settings("pace = 'warp'")
    line = f"uno: {user_folders().settings}: pace cannot be 'warp'; use instant, fast, normal or slow\n"
    assert uno() == uno("play") == (1, "", line)


def test_flags_go_on_top_of_the_settings_as_people_type_them(uno, launched):
    write_settings("name = 'Ada'\npace = 'slow'\nbell = false")
    assert uno("Play", "--pace", " Fast ", "--level", "HARD ", "--bots", " 2", "--ascii") == (0, "", "")
    settings = launched[0].settings
    assert (settings.name, settings.pace, settings.bell, settings.ascii) == ("Ada", Pace.FAST, False, True)


def test_the_home_screen_takes_the_shared_flags(uno, launched):
    setup.save(user_folders().setup, setup.Setup(KORBO))
    uno()
    uno("--name", " Bo ", "--set", " Hand-Size = 5 ")
    uno("--rules", " OFFICIAL")
    assert [context.rules for context in launched] == [None, MIX, OFFICIAL]
    assert launched[1].settings.name == "Bo"


def test_rules_come_from_a_preset_a_name_or_a_file_alike(uno):
    rule_sets.save(user_folders().rule_sets, "Friday Night", MIX)
    rule_sets.save(Path.home(), "shared", MIX)
    status, text, _ = expected = uno("rules", "--rules", "Korbo", "--set", "hand_size=5")
    assert status == 0 and text.startswith("UNO: Korbo + 1 house rule\n")
    assert "Everyone gets 5 cards from a deck of 124" in text
    assert uno("rules", "--rules=~/shared.toml") == expected
    assert uno("rules", "--rules", "friday-night")[1] == text.replace("Korbo + 1 house rule", "Friday Night")
    assert uno("simulate", "--rules", "friday-night", "--games=1")[1].startswith("Friday Night, 1 game")
    assert "flip, Friday Night or the path" in uno("rules", "--rules", "saturday")[2]


def test_a_card_is_named_as_people_say_it(uno):
    assert uno("rules", "Wild", "+4") == uno("rules", "wild-draw4")
    assert uno("rules", "rb") == uno("rules", "Rainbow")
    assert uno("rules", "Wild", "+4")[1].startswith("Wild +4")


def test_a_closed_pipe_ends_it_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([UNO, "rules"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert result.stderr == b""


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_gets_one_line():
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([UNO, "rules"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (result.returncode, result.stderr) == (1, "uno: No space left on device\n")


def test_no_mercy_is_found_however_typed_unless_a_saved_set_had_the_name_first(uno):
    assert "a deck of 168" in uno("rules", "--rules", "no-mercy")[1]
    assert uno("rules", "--rules", "No Mercy") == uno("rules", "--rules", "no-mercy")
    rule_sets.save(user_folders().rule_sets, "mine", MIX).rename(user_folders().rule_sets / "no mercy.toml")
    assert "a deck of 124" in uno("rules", "--rules", "no-mercy")[1]


def test_an_impossible_game_gets_one_line(uno):
    assert uno("play", "--bots", "2", "--set", "teams=on")[::2] == (
        1,
        "uno: Teams need 4, 6, 8 or 10 players.\n",
    )
    assert "needs a mercy limit" in uno("rules", "--set", "deck=no-mercy")[2]
