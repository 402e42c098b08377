import re
from pathlib import Path

import pytest

from engine.game.rules import FLIP
from engine.history.replay import SeekableReplay
from tests.engine.history.matches import LOCAL, NETWORK, TEN_PLAYERS, whole, written
from tests.tui.player import playing, snapshot
from tests.tui.storage.records import as_mine, write_record
from tui.keys import BINDINGS
from tui.replay.screen import ReplayPage
from tui.widgets import background_work

ROUNDS = NETWORK.read_bytes()


def viewing(data, reel_of=whole):
    async def opening(app):
        app.open(ReplayPage(reel_of(data)))

    return opening


def step(player):
    return int(re.search(r"(\d+)/\d+", player.lines[-2])[1])


# Stored records, so that the pictures outlast any change to a bot.
EDITIONS = {"flip_teams": "end left", "no_mercy": "end", "play_on": "end left"}


@pytest.mark.parametrize("edition", EDITIONS)
def test_all_hands_of(snap_compare, edition):
    record = Path(__file__).with_name("records") / f"{edition}.jsonl"
    assert snapshot(snap_compare, viewing(record.read_bytes()), EDITIONS[edition], "o")


async def test_an_unfinished_flip_match_hides_a_persons_own_backs_even_while_it_is_read(tmp_path):
    replay = SeekableReplay(as_mine(write_record(tmp_path, 1, 4, FLIP, bots=3)))
    async with playing(viewing(None, lambda data: replay)) as ada:
        for replay.whole in True, False:
            assert [bool(backs) for backs in ada.app.page.scene.view.backs] == [False, True, True, True]


async def test_a_step_back_shows_what_was_shown_before():
    async with playing(viewing(ROUNDS)) as ada:
        seen = []
        for _ in range(6):
            seen.append(ada.screen)
            await ada.press("right")
        assert "Bo: Good luck, all!" in seen[1] and len(set(seen)) == 6
        for before in [*reversed(seen), seen[0]]:
            await ada.press("left")
            assert ada.screen == before


async def test_jumps_by_round_and_to_either_end():
    async with playing(viewing(ROUNDS)) as ada:
        await ada.press("down down right up")
        assert "Round 3 opens" in ada.screen and "round 3 of 4" in ada.screen
        await ada.press("up")
        assert "round 2 of 4" in ada.screen
        await ada.press("left")
        assert "won the round" in ada.screen
        await ada.press("end right")
        assert "Bo won the match" in ada.screen
        await ada.press("home")
        assert step(ada) == 0
        await ada.click("┼")
        assert 80 < step(ada) < 130


async def test_plays_both_ways_at_a_chosen_speed_and_stops_at_the_ends():
    async with playing(viewing(LOCAL.read_bytes())) as ada:
        places = []
        for steps in (
            ("enter", 3),
            ("space", 9),
            ("enter f", 2),
            ("w", 1),
            ("s", 9, "escape"),
            ("w", 99),
            ("w", 1),
        ):
            await ada.press(*steps)
            places.append(step(ada))
        assert places == [3, 3, 7, 5, 5, 0, 38]
        await ada.press("enter enter", 99)
        assert step(ada) == 40 and "enter play" in ada.screen


async def test_a_finished_match_shows_any_hand():
    async with playing(viewing(written("red-1 | blue-skip green-7", (0, "red-1")))) as ada:
        assert "Skip" not in ada.screen
        await ada.press("tab")
        assert "as Bo" in ada.screen and "Skip" in ada.screen
        await ada.press("tab o")
        assert "all hands" in ada.lines[0] and "Skip" in ada.screen


@pytest.mark.parametrize(("bots", "mine_shown"), [([None, "easy"], True), ([None, None], False)])
async def test_no_key_reveals_a_hidden_hand_of_an_unfinished_match(bots, mine_shown):
    data = written("red-1 red-reverse | blue-skip", (0, "red-1"), {"seat": 1, "do": "draw"}, bots=bots)
    keys = [
        binding.keys[0]
        for action, binding in BINDINGS.items()
        if action not in ("back", "menu", "quit", "help")
    ]
    async with playing(viewing(data)) as ada:
        screens = ""
        for key in keys:
            await ada.press(f"end {key}")
            screens += ada.screen
            if ada.dialog:
                await ada.press("right")
                screens += ada.screen
                await ada.press("escape")
        assert "Skip" not in screens and "Yellow 1" not in screens
        assert ("Rev" in screens) == mine_shown
        assert "Hands stay hidden until the match is over." in screens


async def test_a_long_record_is_shown_while_it_is_read_and_late_damage_is_told(monkeypatch):
    work_for = background_work._work_for
    monkeypatch.setattr(background_work, "_work_for", lambda seconds, steps: True)
    async with playing(viewing(ROUNDS.replace(b'{"note":"finished"', b"{oops"), SeekableReplay)) as ada:
        await ada.press("end o")
        assert "no hands" in ada.screen and "Still reading" in ada.screen
        await ada.press("end")
        monkeypatch.setattr(background_work, "_work_for", work_for)
        await ada.until("Line 359 is damaged")


LOOKS = {
    "a_seat": (ROUNDS, "down right right right", (80, 24)),
    "open": (ROUNDS, "o down left left", (80, 24)),
    "ten_open": (TEN_PLAYERS.read_bytes(), "o end left left left", (80, 24)),
    "ten_open_small": (TEN_PLAYERS.read_bytes(), "o right right", (40, 16)),
    "ten_open_large": (TEN_PLAYERS.read_bytes(), "o right right", (160, 50)),
    "small": (ROUNDS, "down right", (40, 16)),
    "large": (ROUNDS, "end", (160, 50)),
    "help": (ROUNDS, "?", (80, 24)),
}


@pytest.mark.parametrize("look", LOOKS)
def test_the_look(snap_compare, look):
    data, keys, size = LOOKS[look]
    assert snapshot(snap_compare, viewing(data), keys, size=size)


async def test_tips_show_at_each_decision_of_the_seat_that_is_shown():
    async with playing(
        viewing(written("red-1 | red-2", {"seat": 0, "do": "draw"}, {"seat": 0, "do": "pass"}, (1, "red-2")))
    ) as ada:
        await ada.press("t")
        assert "Tip:  R1  It empties your hand." in ada.screen
        await ada.press("right right")
        assert "Tip" not in ada.screen
        await ada.press("o")
        assert "Tip for Bo:  R2 " in ada.screen
        await ada.press("t")
        assert "Tip" not in ada.screen
        await ada.press("v")
        await ada.until("You lost")


async def test_an_unfinished_match_gives_no_tip_for_the_move_to_come_and_no_review():
    chat = {"note": "chat", "name": "Bo", "text": "Hm"}
    record = written("red-1 red-3 red-4 | red-2 red-6", (0, "red-1"), (1, "red-2"), chat, bots=[None, "easy"])
    async with playing(viewing(record)) as ada:
        await ada.press("t")
        assert "Tip: " in ada.screen
        await ada.press("right right")
        assert "Tip: " not in ada.screen and "still to be made" in ada.screen
        await ada.press("v")
        assert "Only a finished match" in ada.screen
