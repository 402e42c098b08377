"""Stray input, character sets, colors and endings, on real ptys."""

import re
import signal
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textual import events

from tests.tui.cli.processes import Computers
from tui.terminal.driver import InputParser

STRAY = [
    b"\xe9",
    b"\xff\xfe\x80",
    b"\xed\xa0\x80",
    b"\xf0\x9f",
    b"\x1b[M d\xff",
    b"\x1b[M \xc3\xa9",
    b"\x1b[M",
    b"\x1b[200~never ended",
    b"\x1b[201~",
    b"\x1b[",
    b"\x1b[12;",
    b"\x1bO",
    b"\x1b[?62;4c",
    b"\x1b]11;rgb:0d/0d/0d\x07",
    b"\x1bP>|quad\x1b\\",
    b"\x1b[99999999999999999999u",
    b"\x1b[1114112u",
    b"\x1b[1:2:3u",
    b"\x1b[48;0;0;0;0t",
    b"\x1b[48;99999;99999;1;1t",
    b"\x1b[?2048;2$y",
    b"\x1b[" + b"9" * 5000 + b"A",
]


def heard(*reads):
    """Bytes arrive; a number is seconds of silence."""
    parser, now, found = InputParser(), 0, []
    for read in reads:
        now += 0 if isinstance(read, bytes) else read
        found += parser.feed(read if isinstance(read, bytes) else b"", now)
    names = {events.Key: lambda key: key.key, events.Paste: lambda paste: f"<{paste.text}>"}
    return [names.get(type(event), lambda other: type(other).__name__)(event) for event in found]


@pytest.mark.parametrize("stray", STRAY, ids=lambda stray: repr(stray[:24]))
def test_stray_input_types_nothing(stray):
    assert heard(stray, 1, b"x") == ["x"]


def test_real_input_gets_through_however_it_is_split():
    typed = (
        "a\r\x1b[A\x1bOB\x1b[Zé猫\x1b[<0;3;4M\x1b[200~q\x1bé\x1b[201~\x1b[27u\x1b[[A\x1b\x1bq\x03".encode()
    )
    wanted = ["a", "enter", "up", "down", "shift+tab", "é", "猫", "MouseDown", "<q\x1bé>"]
    wanted += ["escape", "f1", "escape", "escape", "q", "ctrl+c"]
    for cut in range(1, len(typed)):
        assert heard(typed[:cut], 0.01, typed[cut:]) == wanted


def test_escape_alone_comes_after_a_moment_and_a_slow_arrow_still_arrives():
    assert heard(b"\x1b", 0.01) == [] and heard(b"\x1b", 0.1) == ["escape"]
    assert heard(b"\x1b", b"[", 0.3, b"C") == ["right"]


def test_pressing_keys_does_not_keep_an_unended_paste_open():
    assert heard(b"\x1b[200~oops", *[0.2, b"x"] * 4) == ["x", "x"]


def test_a_huge_paste_is_cut_short_and_none_of_it_is_typed():
    (paste,) = heard(b"\x1b[200~", *[b"d" * 1000, 0.1] * 100, b"\x1b[20", b"1~")
    assert 1000 < len(paste) < 6000


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(STRAY[:-1]) | st.binary(max_size=6), max_size=12))
def test_the_keyboard_outlives_any_bytes(reads):
    assert heard(*reads, 1, b"\x1b[A")[-1] == "up"


@pytest.fixture
def computers(tmp_path):
    with Computers(tmp_path) as computers:
        yield computers


def play(computers, *flags, **options):
    return computers.run("ada", "play", "--seed", "1", "--pace", "instant", *flags, **options)


def test_a_game_outlives_random_bytes(computers):
    game, chance = play(computers), Random(7)
    computers.see(game, "Your turn")
    leaving = b"q\x03Q"  # the only ways out of a game
    numbers = "0", "1", "49", "55296", "1114112", "9" * 12, "", "-1"
    for _ in range(150):
        sequence = (
            "\x1b["
            + chance.choice(("", "<"))
            + ";".join(chance.choices(numbers, k=3))
            + chance.choice("uMm~Rt")
        )
        game.type(
            chance.randbytes(8).translate(None, leaving) + chance.choice(STRAY[:-1]) + sequence.encode()
        )
        assert game.text and game.process.poll() is None
    computers.until(lambda: game.type("\x1b[27u/~~") or "Say: ~~" in game.text)
    game.process.terminate()
    assert computers.exit_status(game) == 0 and game.restored


def test_every_exit_restores_the_terminal(computers):
    games = {way: play(computers) for way in (signal.SIGHUP, signal.SIGTERM, signal.SIGINT, "\x03")}
    for way, game in games.items():
        computers.see(game, "Your turn")
        assert not game.restored
        game.process.send_signal(signal.SIGCONT)
        (game.type if isinstance(way, str) else game.process.send_signal)(way)
    for game in games.values():
        assert computers.exit_status(game) == 0 and game.restored


@pytest.mark.parametrize("controlling", [True, False], ids=["with SIGHUP", "without"])
def test_a_lost_terminal_ends_the_process(computers, controlling):
    game = play(computers, controlling=controlling)
    computers.see(game, "Your turn")
    game.type("?")
    game.hang_up()
    assert computers.exit_status(game) == 0 and not list(computers.folder.rglob("crash.txt"))


BASIC = r"[01247]|[34][0-79]"


@pytest.mark.parametrize(
    ("variables", "allowed", "needed"),
    [
        ({"COLORTERM": "truecolor"}, r"[01247]|[34]9|[34]8;5;\d+|[34]8;2;\d+;\d+;\d+", b"48;5;"),
        ({}, r"[01247]|[34]9|[34]8;5;\d+", b"48;5;"),
        ({"TERM": "xterm-16color"}, BASIC, b";41"),
        ({"TERM": "linux"}, BASIC, b";41"),
        ({"NO_COLOR": "1"}, r"[01247]", b"7m"),
    ],
    ids=["truecolor", "256", "16", "8", "NO_COLOR"],
)
def test_each_depth_writes_only_its_own_colors(computers, variables, allowed, needed):
    game = play(computers, **variables)
    computers.see(game, "Your turn")
    game.type("?")
    computers.see(game, "close")
    styles = set(re.findall(r"\x1b\[([\d;]+)m", game.output.decode(errors="ignore")))
    assert [style for style in styles if not re.fullmatch(f"(({allowed})(;|$))+", style)] == []
    assert needed in game.output


@pytest.mark.parametrize(
    ("flags", "variables"),
    [(["--ascii"], {}), ([], {"LC_ALL": "C", "PYTHONUTF8": "0"})],
    ids=["--ascii", "a locale that is not UTF-8"],
)
def test_only_ascii_is_written(computers, flags, variables):
    game = play(computers, "--rules", "korbo", "--name", "Zoë 猫", *flags, **variables)
    computers.see(game, "Your turn")
    for keys, shown in ("/é猫!", "!"), ("\r?", "close"), ("\x1b[27uq", "Theme"):
        game.type(keys)
        computers.see(game, shown)
    game.process.terminate()
    assert computers.exit_status(game) == 0 and game.output.isascii()
    assert not list(computers.folder.rglob("settings.toml"))  # it holds for this run alone
