"""Moments as a player sees them."""

import pytest

from engine.game.rules import CLASSIC, KORBO, OFFICIAL
from engine.table.pace import Pace
from tests.tui.player import at_table, playing, snapshot
from tests.tui.table.positions import flip
from tui.table.widgets.sprites import SpriteView
from tui.terminal.frame_diff import FrameDiff

OTHER = "blue-1 blue-2 green-3 yellow-4 yellow-7"


def against(mine, rules=CLASSIC, theirs=OTHER, bots=2, **options):
    return at_table(" | ".join([mine] + [theirs] * bots), rules, **options)


def watching(opening, **options):
    return playing(opening, watching=True, **{"animation": True, **options})


def lottery_against_ada():
    return against("red-1 red-2 red-3", KORBO, "lottery blue-1 blue-2", bots=1, first=1)


async def watch_until(ada, text):
    """Returns every screen before it."""
    seen = []
    while text not in ada.screen:
        seen.append(ada.screen)
        assert len(seen) < 400, ada.screen
        await ada.press(0.05)
    return seen


async def test_the_first_screen_can_be_played_on_while_the_others_are_dealt():
    async with watching(against("red-1 red-2 red-3")) as ada:
        assert "Your turn" in ada.screen and "5 cards" not in ada.screen
        await ada.press("enter")
        assert ada.app.table.runner.match.round.moves == 1


async def test_a_large_draw_is_counted_up():
    async with watching(against("wild-draw4 blue-8 blue-9", bots=1)) as ada:
        await ada.press(2, "enter b")
        seen = "".join(await watch_until(ada, "9 cards"))
        assert "faces +4" in seen and all(f"{cards} cards" in seen for cards in (6, 7, 8))


async def test_nothing_gives_a_roll_away_before_the_die_lands():
    async with watching(lottery_against_ada()) as ada:
        rolling = [screen for screen in await watch_until(ada, "rolled") if "backfires" in screen]
        assert len(set(rolling)) > 4
        assert not any("Your turn" in screen or "+" in screen for screen in rolling)
        await watch_until(ada, "Your turn")


async def test_a_key_skips_a_roll_and_makes_no_move_unseen():
    async with watching(lottery_against_ada()) as ada:
        await watch_until(ada, "backfires")
        decision = ada.app.table.runner.decision
        await ada.press("enter")
        assert "Your turn" in ada.screen and "rolled" in ada.screen
        assert ada.app.table.runner.decision == decision


async def test_a_key_during_an_ordinary_card_acts_at_once():
    async with watching(against("red-1 red-2 red-3", theirs="red-7 blue-1 blue-2", bots=1, first=1)) as ada:
        await watch_until(ada, "Your turn")
        assert ada.app.page.board.sprites
        await ada.press("enter")
        assert ada.app.table.runner.match.round.moves == 2


@pytest.mark.parametrize("animation", [True, False])
async def test_the_winning_card_stays_on_the_table_before_the_result(animation):
    async with watching(against("red-1", OFFICIAL), animation=animation) as ada:
        await ada.press(2, "enter")
        seen = await watch_until(ada, "Round over")
        assert sum("You, on Red 1" in screen for screen in seen) * 0.05 > 1.5
        assert ("+34" in ada.screen) is not animation
        await ada.press(2)
        assert "+34" in ada.screen and "Going out on Red 1 scores 34 points." in ada.screen


async def test_the_next_deal_is_seen_and_enter_only_skips_it():
    async with watching(against("red-1", OFFICIAL)) as ada:
        await ada.press(2, "enter", 4, "enter", 0.3)
        assert ada.dialog is None and ada.app.page.board.hand.state.coming
        await ada.press("enter")
        assert not ada.app.page.board.hand.state.coming and not ada.app.table.runner.match.round.moves


async def test_at_the_instant_pace_nothing_waits():
    async with watching(against("red-1", OFFICIAL), pace=Pace.INSTANT) as ada:
        await ada.press("enter")
        assert "scores 34 points" in ada.screen and ada.app.context.clock.idle


async def test_a_screen_that_is_behind_shows_only_the_newest_move():
    theirs = "red-draw2 red-7 red-8 red-9"
    async with watching(against("blue-1 blue-2 blue-3", theirs=theirs, bots=4, first=1)) as ada:
        await ada.press(60, 3)  # the first of these passes with no chance to draw
        assert "Your turn" in ada.screen and ada.app.context.clock.idle


async def test_a_call_can_be_made_while_a_moment_plays():
    async with watching(against("lottery blue-1", KORBO)) as ada:
        await ada.press(2, "enter", 0.5)
        assert "backfires" in ada.screen and "call UNO!" in ada.lines[-1]
        await ada.press("u", 0.1)
        assert "You have one card" in ada.screen


MOMENTS = {
    "deal": (against("red-1", OFFICIAL), 2, "enter", 4, "enter", 0.01, 0.6),
    "card": (against("red-1 red-2 red-3"), 2, "enter", 0.1),
    "stack": (against("wild-draw4 blue-8 blue-9", KORBO), 2, "enter b", 0.45),
    "skip": (against("red-skip blue-8 blue-9"), 2, "enter", 0.8),
    "caught": (against("red-1 blue-8", bots=3), 2, "enter", 2.8, 0.1),
    "die": (against("lottery blue-8 blue-9", KORBO), 2, "enter", 1),
    "rainbow": (
        against("rainbow blue-8 blue-9", KORBO, draw="red-1 wild green-2 blue-6"),
        2,
        "enter b",
        1.7,
        0.7,
    ),
    "swap": (against("red-7 blue-8 blue-9", bots=1, seven_zero=True), 2, "enter", 0.4),
    "winner": (against("red-1"), 2, "enter", 1),
}


@pytest.mark.parametrize(
    ("moment", "size"),
    [
        *((moment, (80, 24)) for moment in MOMENTS),
        ("die", (40, 16)),
        ("caught", (40, 16)),
        ("caught", (120, 35)),
    ],
    ids=str,
)
def test_the_look(snap_compare, moment, size):
    assert snapshot(snap_compare, *MOMENTS[moment], size=size, watching=True, animation=True)


def rotation():
    return against("red-1 red-2 red-3", theirs="red-0 blue-9 blue-8", bots=1, first=1, seven_zero=True)


async def test_an_enter_that_comes_just_too_late_to_skip_makes_no_move():
    async with watching(rotation()) as ada:
        await watch_until(ada, "Your turn")
        await ada.press("enter")
        assert ada.app.table.runner.match.round.moves == 1
        await ada.press(0.3, "enter")
        assert ada.app.table.runner.match.round.moves == 2


async def test_a_click_that_skips_makes_no_move():
    async with watching(rotation()) as ada:
        await watch_until(ada, "enter skip")
        await ada.click("left")
        assert "Your turn" in ada.screen and ada.app.table.runner.match.round.moves == 1


async def test_a_local_table_does_not_wait_for_what_was_skipped():
    async with watching(against("lottery blue-1 green-8", KORBO)) as ada:
        await ada.press(2, "enter", 0.1, "enter", 1.2)
        assert "Pixel drew" in ada.screen


async def test_the_hand_does_not_tell_how_long_a_run_will_be():
    opening = against(
        "red-1 red-2", KORBO, "rainbow blue-1 blue-2", bots=1, first=1, draw="red-9 " * 30 + "blue-6"
    )
    async with watching(opening) as ada:
        await watch_until(ada, "Your turn")
        await ada.press("enter", 0.1)
        assert "draw until" in ada.screen and len(ada.app.page.board.hand.state.slots) == 2


async def test_without_animation_a_reverse_shows_on_the_seat_that_played_it():
    async with watching(against("red-reverse blue-2 blue-3"), animation=False) as ada:
        await ada.press("enter")
        assert ada.lines[2].index("reverse") < ada.lines[1].index("Pixel")


async def test_the_tables_menu_turns_animation_on():
    async with watching(against("red-1 red-2 red-3"), animation=False) as ada:
        await ada.press("q")
        while "▶ Animation" not in ada.screen:
            await ada.press("down")
        await ada.press("right escape enter")
        assert ada.app.page.board.sprites


async def test_a_cursor_key_skips_and_moves_in_one_frame(monkeypatch):
    async with watching(against("red-1 red-2 red-3", theirs="red-7 blue-1 blue-2", bots=1, first=1)) as ada:
        await watch_until(ada, "Your turn")
        board, frames = ada.app.page.board, []
        assert board.sprites and board.hand.state.cursor.card == "red-1"
        monkeypatch.setattr(
            FrameDiff, "changes", lambda *_: frames.append((board.sprites, board.hand.state.cursor.card))
        )
        await ada.press("right")
        assert set(frames) == {((), "red-2")}


@pytest.mark.parametrize(("card", "small"), [("red-flip/pink-8", True), ("red-3/pink-8", False)])
async def test_without_animation_a_call_that_comes_with_a_flip_has_a_small_banner(card, small):
    async with watching(flip(mine=f"{card} green-skip/purple-4"), animation=False) as ada:
        await ada.press("u enter")
        (banner,) = ada.app.page.query(SpriteView)
        assert "You have one card" in ada.screen and (banner.size.height == 1) == small
