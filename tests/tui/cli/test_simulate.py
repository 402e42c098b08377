import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from engine.game.moves import Play
from engine.records.format import Moved
from engine.records.replay import Replay
from tests.engine.simulation.guests import PREFIX
from tui.cli import main

UNO = [sys.executable, "-P", "-c", "from tui.cli import main; main()", "simulate"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals or a pty")


@pytest.fixture(autouse=True)
def no_settings(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))


@pytest.fixture
def simulate(monkeypatch, capsys):
    def run(*flags, bots="random,random", games=20):
        monkeypatch.setattr(sys, "path", sys.path.copy())
        monkeypatch.setattr(
            sys,
            "argv",
            ["uno", "simulate", f"--bots={bots}", f"--games={games}", "--seed=1", *map(str, flags)],
        )
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code or 0, *capsys.readouterr()

    return run


def test_json_is_one_object_of_figures(simulate):
    status, out, err = simulate("--json", bots="random,easy,normal")
    figures = json.loads(out)
    assert (status, err) == (0, "")
    assert list(figures) == ["games", "wins", "first_player_wins", "mean_moves", "games_per_second"]
    assert (figures["games"], sum(figures["wins"]), len(figures["wins"])) == (20, 20, 3)


def test_the_report_shows_the_same_figures(simulate):
    figures = json.loads(simulate("--json")[1])
    heading, _, _, one, other, first, _, mean, *bars = simulate()[1].splitlines()
    assert heading.startswith("Classic, 20 games, seed 1")
    assert [int(row.split()[1]) for row in (one, other)] == figures["wins"]
    assert first.split()[2:4] == [
        str(figures["first_player_wins"]),
        f"{figures['first_player_wins'] / 20:.1%}",
    ]
    assert f"{figures['mean_moves']:.1f}" in mean
    assert sum(int(bar.split()[1]) for bar in bars) == 20


def test_a_team_has_one_row(simulate):
    flags, bots = ["--set", "teams=on"], "easy,random,normal,random"
    wins = json.loads(simulate(*flags, "--json", bots=bots)[1])["wins"]
    rows = [row.split()[:4] for row in simulate(*flags, bots=bots)[1].splitlines()[3:6]]
    assert rows[:2] == [["easy", "+", "normal", str(wins[0])], ["random", "+", "random", str(20 - wins[0])]]
    assert rows[2][:2] == ["first", "team"]


def test_rounds_that_do_not_end_are_counted(simulate):
    assert simulate("--set", "move_limit=10")[1].endswith("20 rounds reached the move limit of 10.\n")
    assert "move limit" not in simulate()[1]


@pytest.mark.parametrize(
    ("name", "own_cards", "gone_out"),
    [("family", set(), 2), ("own-cards", {"meteor", "red-boomerang", "spring-clean"}, 0)],
)
def test_the_example_rule_files_are_played(simulate, tmp_path, name, own_cards, gone_out):
    example = Path(__file__).parents[3] / "docs" / "examples" / f"{name}.toml"
    status, out, _ = simulate("--rules", example, "--record", tmp_path, bots="easy,normal,hard")
    replays = [Replay(path.read_bytes()) for path in tmp_path.glob("*.jsonl")]
    moves = [line.move for replay in replays for line, _ in replay if isinstance(line, Moved)]
    assert (status, "move limit" in out) == (0, False)
    assert own_cards <= {card for move in moves if isinstance(move, Play) for card in move.cards}
    assert {len(replay.match.view(None).out) for replay in replays} == {gone_out}


def test_ascii(simulate):
    assert (simulate("--ascii")[1].isascii(), simulate()[1].isascii()) == (True, False)


def test_records_are_written_under_the_chosen_rules(simulate, tmp_path):
    folder = tmp_path / "new" / "records"
    out = simulate(
        "--json", "--record", folder, "--rules=korbo", "--set=hand_size=3", bots="easy,random", games=6
    )[1]
    replays = [Replay(path.read_bytes()) for path in folder.glob("*.jsonl")]
    winners = [replay.header.players[replay.to_end().result.winner] for replay in replays]
    assert [winners.count("easy"), winners.count("random")] == json.loads(out)["wins"]
    assert {(replay.header.rules.preset, replay.header.rules.hand_size) for replay in replays} == {
        ("korbo", 3)
    }


def test_records_are_never_overwritten(simulate, tmp_path):
    kept = tmp_path / "game-000001.jsonl"
    kept.write_text("mine")
    status, _, err = simulate("--record", tmp_path)
    assert (status, kept.read_text()) == (1, "mine")
    assert "another folder" in err


@pytest.mark.parametrize(
    ("flag", "words"),
    [
        ("--bots=random", "2 to 10 bots"),
        ("--bots=" + ",".join(["easy"] * 11), "2 to 10 bots"),
        ("--bots=clever,random", "no bot 'clever'; use random, easy, normal, hard or module:Class"),
        ("--bots=no_such_module:Bot,random", "no module 'no_such_module'"),
        (f"--bots={PREFIX}Missing,random", "needs a class 'Missing'"),
        ("--games=0", "--games"),
        ("--games=" + "9" * 30, "--games"),
        ("--jobs=0", "--jobs"),
        ("--set=stacking=some", "off, same, up or all"),
        (f"--record={__file__}", "is a file"),
        (f"--record={__file__}/records", "another folder"),
    ],
)
def test_a_mistake_gets_one_line(simulate, flag, words):
    status, out, err = simulate(flag)
    assert (status > 0, out, err.count("\n")) == (True, "", 1)
    assert words in err


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("Raises", "raised ValueError: no idea [2J (guests.py, line "),
        ("AcceptsNothing", 'made the illegal move {"do":"accept"}. That move is not possible now.'),
        ("ReturnsNothing", "returned None"),
    ],
)
def test_a_faulty_bot_is_named_with_the_position(simulate, tmp_path, bot, words):
    status, out, err = simulate("--record", tmp_path, bots=f"random,{PREFIX}{bot}")
    view = Replay((tmp_path / "game-000001.jsonl").read_bytes()).to_end().view(1)
    assert (status, out, err.count("\n")) == (1, "", 1)
    for part in (f"bot {PREFIX}{bot} {words}", "game 1 of seed 1", "seat 1", f"top {view.top}", *view.hand):
        assert part in err


def test_a_bots_prints_stay_out_of_the_json(simulate):
    _, out, err = simulate("--json", bots=f"{PREFIX}Chatters,random", games=1)
    assert (json.loads(out)["games"], err[:4]) == (1, "hmm\n")


def test_a_bot_from_the_current_folder_plays_the_same_in_workers(simulate, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from engine.bots.random_bot import RandomBot\nclass Mine(RandomBot): pass\n"
    )
    flags = ["--bots=mine:Mine,random", "--games=20", "--seed=1", "--jobs=2", "--json"]
    shared = json.loads(subprocess.run([*UNO, *flags], cwd=tmp_path, capture_output=True, check=True).stdout)
    alone = json.loads(simulate("--json")[1])
    assert shared | {"games_per_second": 0} == alone | {"games_per_second": 0}


@posix_only
def test_ctrl_c_ends_even_stuck_workers_quietly(pytestconfig):
    flags = [f"--bots={PREFIX}Hangs,random", "--jobs=2"]
    with subprocess.Popen(
        [*UNO, *flags],
        cwd=pytestconfig.rootpath,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as uno:
        try:
            said = b""
            while said.count(b"thinking") < 2:
                line = uno.stderr.readline()
                assert line, said
                said += line
            children = psutil.Process(uno.pid).children()
            workers = [child for child in children if "--multiprocessing-fork" in child.cmdline()]
            os.killpg(uno.pid, signal.SIGINT)
            assert (uno.wait(60), uno.stderr.read().strip()) == (130, b"")
            assert [worker.is_running() for worker in workers] == [False, False]
        finally:
            with suppress(ProcessLookupError):
                os.killpg(uno.pid, signal.SIGKILL)


@posix_only
def test_a_terminal_gets_a_progress_bar():
    screen, terminal = os.openpty()
    subprocess.run(
        [*UNO, "--bots=random,random", "--games=4", "--ascii"],
        stdout=subprocess.PIPE,
        stderr=terminal,
        check=True,
    )
    os.close(terminal)
    shown = b""
    with suppress(OSError):  # how Linux reports the end of a pty
        while chunk := os.read(screen, 4096):
            shown += chunk
    os.close(screen)
    assert b"#.." in shown
    assert b"100%" in shown


@pytest.mark.parametrize("module", ["net", "random", "time", "net.mine"])
def test_a_bot_in_a_module_whose_name_is_taken(module, simulate, tmp_path, monkeypatch):
    path = tmp_path / f"{module.replace('.', '/')}.py"
    path.parent.mkdir(exist_ok=True)
    path.touch()
    monkeypatch.chdir(tmp_path)
    status, _, said = simulate(bots=f"{module}:MyBot,random")
    assert status == 2 and f"the name '{module.partition('.')[0]}' belongs to another module" in said


@pytest.mark.parametrize(
    ("marker", "command"),
    [("pipx_metadata.json", "pipx inject"), ("uv-receipt.toml", "--with"), ("other", sys.executable)],
)
def test_a_bot_that_lacks_a_package_is_told_how_to_get_it(marker, command, simulate, tmp_path, monkeypatch):
    (tmp_path / "needy.py").write_text("import not_installed")
    (tmp_path / marker).touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    status, _, said = simulate(bots="needy:MyBot,random")
    assert status == 2 and "'not_installed'" in said and command in said


def test_teams_get_four_bots_unless_others_are_named():
    done = subprocess.run([*UNO, "--set", "teams=on", "--games", "3"], capture_output=True, encoding="utf-8")
    assert "hard + hard" in done.stdout and "random + random" in done.stdout
