"""Stray input, character sets, colors, Ctrl+Z and endings, on real ptys."""

import re
import shutil
import signal
import subprocess
import sys
import time
from random import Random

import psutil
import pytest

from tests.net.ssh.openssh import needs_openssh, run_ssh
from tests.tui.cli.processes import LOOPBACK, UNO, Computers
from tests.tui.cli.test_ssh import ssh_port
from tests.tui.terminal.test_input_parser import STRAY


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


def test_the_sigcont_that_comes_with_a_hang_up_does_not_start_the_screen_again(computers):
    game = play(computers)
    computers.see(game, "Your turn")
    game.process.send_signal(signal.SIGHUP)

    def ended():
        for _ in range(500):  # so that one falls in each step of the way out
            game.process.send_signal(signal.SIGCONT)
            time.sleep(0.0001)
        return game.process.poll() is not None

    computers.until(ended)
    assert computers.exit_status(game) == 0 and game.restored
    assert game.output.count(b"\x1b[?1049h") == 1


def test_a_game_that_is_stopped_from_outside_gives_the_terminal_back_and_takes_it_again(computers):
    game = play(computers)
    computers.see(game, "Your turn")
    game.process.send_signal(signal.SIGTSTP)
    computers.until(lambda: psutil.Process(game.process.pid).status() == psutil.STATUS_STOPPED)
    computers.until(lambda: game.restored)
    game.process.send_signal(signal.SIGCONT)
    computers.until(lambda: not game.restored)
    game.type("q")
    computers.see(game, "Go back")


BASIC = r"[01247]|2[27]|[34][0-79]"


@pytest.mark.parametrize(
    ("variables", "allowed", "needed"),
    [
        ({"COLORTERM": "truecolor"}, r"[01247]|2[27]|[34]9|[34]8;5;\d+|[34]8;2;\d+;\d+;\d+", b"48;5;"),
        ({}, r"[01247]|2[27]|[34]9|[34]8;5;\d+", b"48;5;"),
        ({"TERM": "xterm-ghostty"}, r"[01247]|2[27]|[34]9|[34]8;5;\d+|[34]8;2;\d+;\d+;\d+", b"48;5;"),
        ({"TERM": "xterm-16color"}, BASIC, b";41"),
        ({"TERM": "linux"}, BASIC, b";41"),
        ({"NO_COLOR": "1"}, r"[01247]|2[27]", b"7m"),
    ],
    ids=["truecolor", "256", "ghostty", "16", "8", "NO_COLOR"],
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


def modes_turned_on(terminal):
    last = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", terminal.output))
    return {int(mode) for mode, state in last.items() if state == b"h"}


def test_alt_chords_keep_the_chat_open_and_few_modes_are_on(computers):
    game = play(computers)
    computers.see(game, "Your turn")
    game.type("/ab\x1b\x7f\x1bd\x1b\x1b[D\x1b[1;3Cвこんにちは")
    computers.see(game, "вこんにちは")
    assert modes_turned_on(game) - {25} == {7, 1000, 1006, 1049, 2004}
    assert b"\x1b[>" not in game.output and b"2048" not in game.output


@pytest.mark.parametrize("module", ["tui.cli", "tui.guest", "tui.storage.key_bindings"])
def test_textual_is_configured_before_it_is_imported(module):
    script = f"import {module}; from textual.constants import *; print(MAX_FPS, DISABLE_KITTY_KEY)"
    assert subprocess.check_output([sys.executable, "-c", script], env={}, text=True) == "500 True\n"


def in_a_shell(computers, command):
    shell = computers.run("ada", "--norc", "-i", program=shutil.which("bash"), PS1="ready>")
    computers.see(shell, "ready>")
    shell.type(f"{command}\n")
    return shell


@pytest.mark.parametrize("wrapper", ["{}", "/bin/sh -c '{}; :'"], ids=["alone", "under a script"])
def test_ctrl_z_suspends_a_local_game_and_fg_draws_it_again(computers, wrapper):
    shell = in_a_shell(computers, wrapper.format(f"{UNO} play --seed 1 --pace instant"))
    computers.see(shell, "Your turn")
    game = psutil.Process(shell.process.pid).children(recursive=True)[-1]
    computers.callback(game.kill)
    shell.type("\x1a")
    computers.until(lambda: b"Stopped" in shell.output and game.status() == psutil.STATUS_STOPPED)
    assert modes_turned_on(shell) - {2004} == {7, 25}
    shell.type("printf '\\033[2J'; bg; wait; fg\n")
    shell.output = b""
    computers.until(lambda: b"Your turn" in shell.output)
    shell.type("/hello")
    computers.see(shell, "hello")


def test_ctrl_z_without_a_shell_leaves_the_game_running(computers):
    game = play(computers)
    computers.see(game, "Your turn")
    game.output = b""
    game.type("\x1a")
    computers.until(lambda: b"Your turn" in game.output)
    game.type("\x03")
    assert computers.exit_status(game) == 0 and game.restored


@pytest.mark.parametrize("term", ["dumb", ""])
def test_a_dumb_terminal_gets_one_line(computers, term):
    game = play(computers, TERM=term)
    assert computers.exit_status(game) == 1
    assert re.fullmatch(rb"uno: [ -~]*TERM is (dumb|not set)[ -~]*\r\n", game.output)


@needs_openssh
def test_a_host_and_its_ssh_guests(computers):
    host = computers.run("ada", "host", *LOOPBACK, "--no-announce", "--ssh-port", "0", "--open")
    port = ssh_port(computers, host)
    dumb, unset, ghostty = (
        run_ssh(computers, port, "Cy", TERM=term) for term in ("dumb", "", "xterm-ghostty")
    )
    for guest in dumb, unset:
        computers.exit_status(guest)
        assert re.fullmatch(rb"uno: [ -~]*TERM is (dumb|not set)[ -~]*\r+\n", guest.output)
    computers.see(ghostty, "Waiting for")
    assert re.search(rb"48;[25];", ghostty.output)
    for player in host, ghostty:
        player.type("\x1a؟")
        computers.see(player, "close")
        assert b"\x1b[?1049l" not in player.output  # Ctrl+Z did not give the screen back
