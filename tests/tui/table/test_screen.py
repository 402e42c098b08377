"""The table, by keys."""

import asyncio
from random import Random

import pytest
from msgspec.structs import replace
from textual import events

from engine.bots.levels import Level
from engine.game.cards import Card
from engine.game.moves import Catch
from engine.game.rules import CLASSIC, KORBO, OFFICIAL, PRESETS, deck_of, make_rules
from tests.tui.player import at_table, playing
from tui.keys import BINDINGS
from tui.local.games import play
from tui.table.widgets.hand import Hand
from tui.table.widgets.hand_state import Slot

OTHER = "blue-1 blue-2 green-3 yellow-4 yellow-7"


def versus(mine, rules=CLASSIC, bots=2, **options):
    return at_table(" | ".join([mine] + [OTHER] * bots), rules, **options)


def state(player):
    return player.app.table.runner.match.round


def hand(player, seat=0):
    return " ".join(sorted(state(player).hands[seat]))


@pytest.mark.parametrize("preset", PRESETS)
async def test_a_whole_match_is_played_with_enter_alone(preset):
    rules = make_rules(
        [("target_score", min(200, PRESETS[preset].target_score)), ("move_limit", 150)], PRESETS[preset]
    )

    async def opening(app):
        play(app, rules, ["Ada"], [Level.NORMAL] * 2)

    async with playing(opening, pace="instant") as ada:
        for _ in range(2000):
            await ada.press(2)
            view = ada.app.page.scene.view
            if "play again" in ada.screen and not view.may:
                break
            assert ("Your turn" in ada.screen) == bool(view.may)
            assert view.may or "Round over" in ada.screen
            await ada.press(0.4, "enter")
        assert ("Match over" if rules.target_score else "Round over") in ada.screen and view.phase.match_over
        await ada.press(1, "enter")
        assert "Round 1 opens" in ada.screen and ada.app.page.scene.view.scores == (0, 0, 0)


async def test_the_cursor_rests_on_a_playable_card_and_spares_wilds():
    async with playing(versus("green-1 wild blue-5 blue-9")) as ada:
        await ada.press("enter")
        assert hand(ada) == "blue-9 green-1 wild"


async def test_with_nothing_to_play_enter_draws_and_the_table_passes():
    async with playing(versus("green-1 blue-9")) as ada:
        await ada.press("enter")
        assert "you drew Yellow 1, which does not fit" in ada.screen
        await ada.press(1.3)
        assert "You passed" in ada.screen


async def test_a_card_that_does_not_fit_says_why_and_enter_goes_to_one_that_does():
    async with playing(versus("red-1 blue-9")) as ada:
        await ada.press("right")
        assert "Blue 9: not red, and not a 5." in ada.screen
        await ada.press("enter")
        assert hand(ada) == "blue-9 red-1" and "Blue 9: not red" in ada.screen
        await ada.press("enter")
        assert hand(ada) == "blue-9"


async def test_under_forced_play_enter_on_draw_says_why_not_and_goes_to_a_card():
    async with playing(versus("red-1 blue-9", force_play=True)) as ada:
        await ada.press("left enter")
        assert "so you must play" in ada.screen
        await ada.press("enter")
        assert hand(ada) == "blue-9"


async def test_a_digit_plays_its_card_or_steps_through_those_that_fit():
    async with playing(versus("red-1 red-2 green-5 blue-5")) as ada:
        await ada.press("5 5")
        assert "Blue 5: changes the color to blue." in ada.screen and state(ada).moves == 0
        await ada.press("2")
        assert hand(ada) == "blue-5 green-5 red-1"


@pytest.mark.parametrize(
    ("keys", "color"), [("g", "green"), ("G", "green"), ("enter", "blue"), ("l enter", "red")]
)
async def test_naming_a_color(keys, color):
    async with playing(versus("wild blue-1 blue-2 green-1")) as ada:
        await ada.press("enter", keys)
        assert state(ada).color == color


async def test_keys_typed_ahead_reach_the_dialog_that_the_first_opens():
    async with playing(versus("wild blue-1 blue-2")) as ada:
        for key in "enter", "y":
            ada.send(key)
        await ada.settle()
        assert state(ada).color == "yellow"


async def test_several_cards_go_in_one_play():
    async with playing(versus("red-draw2 red-draw2 green-draw2 wild-draw4 blue-1 blue-2", KORBO)) as ada:
        await ada.press("space space tab space tab enter b")
        assert (state(ada).stacks[1].count, hand(ada)) == (10, "blue-1 blue-2")


async def test_a_card_that_cannot_be_added_says_so_and_esc_puts_the_others_back():
    async with playing(versus("red-1 red-skip green-skip", KORBO)) as ada:
        await ada.press("right space left space")
        assert "cannot go in one play" in ada.screen
        await ada.press("escape enter")
        assert hand(ada) == "green-skip red-skip"


@pytest.mark.parametrize("keys", ["enter enter", "space tab enter", "tab space left left space enter"])
async def test_an_override_aims_a_card_whichever_is_chosen_first(keys):
    async with playing(versus("red-skip blue-1 blue-2 override", KORBO)) as ada:
        await ada.press(keys, "down enter")
        assert (state(ada).marks, hand(ada)) == (((), (), (0,)), "blue-1 blue-2")


async def test_a_trade_takes_and_gives_and_esc_steps_back():
    async with playing(versus("trade red-skip blue-9", KORBO)) as ada:
        await ada.press("enter", 0.4, "enter escape left enter left enter")
        assert hand(ada) == "blue-9 yellow-4" and "You got Yellow 4 for Red Skip" in ada.screen


async def test_a_challenge_shows_the_hand_to_the_challenger():
    opening = at_table("red-1 red-2 | wild-draw4 green-8 green-9", OFFICIAL, first=1)
    async with playing(opening) as ada:
        await ada.press(3, "c")
        assert "It was fair. Pixel held no red" in ada.screen and len(state(ada).hands[0]) == 8


async def test_space_jumps_in_and_enter_does_not():
    async with playing(versus("red-5 blue-1 blue-2", first=1, jump_in=True)) as ada:
        await ada.press("enter")
        assert state(ada).moves == 0
        await ada.press("space")
        assert "You jumped in with Red 5" in ada.screen


async def test_keys_out_of_turn_are_dropped_and_never_played_later():
    async with playing(versus("red-1 red-2 red-3", bots=1, first=1)) as ada:
        await ada.press("enter 1 d c", 9)
        assert hand(ada) == "red-1 red-2 red-3" and "Your turn" in ada.screen


async def test_two_quick_enters_make_one_move():
    async with playing(versus("red-skip red-1 red-2", bots=1)) as ada:
        for key in "enter", "enter":
            ada.send(key, after=0.05)
        await ada.settle()
        assert state(ada).moves == 1 and "Too late" not in ada.screen


async def test_a_held_d_does_not_keep_the_card_but_a_second_press_does():
    async with playing(versus("blue-1 blue-2", draw="red-8 red-9")) as ada:
        await ada.hold("d")
        assert "Play it, or keep it" in ada.screen
        await ada.press("d", 0.2)
        assert "You passed" in ada.screen


async def test_a_result_ignores_keys_for_a_moment():
    async with playing(versus("red-1", OFFICIAL)) as ada:
        await ada.press("enter enter", 0.29, "enter", 0)
        assert "Round over" in ada.screen
        await ada.press(0.02, "enter", 0)
        assert "Round 2 opens" in ada.screen


@pytest.mark.parametrize("keys", ["u enter", "enter u"])
async def test_u_calls_ahead_or_when_exposed(keys):
    async with playing(versus("red-1 blue-9")) as ada:
        await ada.press(keys)
        assert "You called UNO!" in ada.screen and not state(ada).exposed


async def test_u_catches_even_from_inside_a_dialog():
    async with playing(at_table("red-1 blue-9 | blue-1 blue-2", people=("Ada", "Bo"))) as players:
        await players.press(1, "enter", 0.2, "enter enter", 1, "enter", 0.2, "?")
        assert "u catch Ada" in players.screen
        await players.press("u")
        assert len(state(players).hands[0]) == 3


DIALOGS = {
    "color": (versus("wild blue-1 blue-2"), "enter"),
    "opening color": (versus("red-1 blue-1 blue-2", OFFICIAL, top="wild"), ""),
    "target": (versus("red-7 blue-1 blue-2", seven_zero=True), "enter"),
    "trade": (versus("trade blue-1 blue-2", KORBO), "enter"),
    "result": (versus("red-1", OFFICIAL), "enter"),
    "help": (versus("red-1 blue-1"), "?"),
    "about": (versus("red-1 blue-1"), "i"),
    "scores": (versus("red-1 blue-1"), "s"),
    "menu": (versus("red-1 blue-1"), "q"),
    "hand over": (versus("red-1 blue-1", people=("Ada", "Bo")), ""),
}


@pytest.mark.parametrize("dialog", DIALOGS)
async def test_esc_leaves_a_game_that_enter_carries_on(dialog):
    opening, keys = DIALOGS[dialog]
    async with playing(opening) as ada:
        await ada.press(keys, 0.4)
        decision = ada.app.table.runner.decision
        assert ada.dialog
        await ada.press("escape")
        assert ada.dialog is None and ada.app.table.runner.decision == decision
        await ada.press(*["enter", 0.2] * 3)
        assert ada.app.table.runner.decision != decision


@pytest.mark.parametrize("dialog", DIALOGS)
async def test_a_resize_loses_nothing(dialog):
    opening, keys = DIALOGS[dialog]
    async with playing(opening) as ada:
        await ada.press(keys, 0.4, "right")
        before = ada.screen
        await ada.resize(30, 10)
        assert "UNO needs 40x16" in ada.screen
        await ada.press("enter")
        for size in (160, 50), (80, 24):
            await ada.resize(*size)
        assert ada.screen == before


async def test_nothing_takes_keys_from_the_chat():
    async with playing(at_table("blue-1 blue-2 | red-1", first=1)) as ada:
        await ada.press("/")
        await ada.type("good ")
        await ada.press(5)
        assert "Round over" in ada.screen
        await ada.type("luck, [b]q[/b]")
        await ada.press("enter")
        assert "Ada: good luck, [b]q[/b]" in ada.screen


async def test_names_stay_plain_and_aligned():
    names = "[@click=quit]x[/]", "漢字のなまえ🂡🎉", "é\x1b[2J\u202eab"
    async with playing(at_table(" | ".join([OTHER] * 3), people=names)) as players:
        assert all(name in players.screen for name in ("[@click=quit]x[/]", "漢字のなまえ", "é[2Jab"))
        assert {strip.cell_length for strip in players.app.screen._compositor.render_strips()} == {80}


async def test_a_tip_sets_up_a_move_for_enter():
    async with playing(at_table(f"red-1 red-draw2 blue-9 | blue-1 | {OTHER}")) as ada:
        await ada.press("t")
        assert "% to win): " in ada.screen
        suggested = ada.app.page.turn.questions.suggested
        await ada.press("enter")
        assert state(ada).discards[-1:] == list(suggested.cards)


async def test_tips_can_be_off():
    async with playing(versus("red-1 blue-9")) as ada:
        ada.app.table.tips = False
        ada.app.table.announce()
        await ada.press(0, "t")
        assert "Tips are off" in ada.screen and ada.app.page.turn.questions.suggested is None


async def test_the_mouse_points_then_plays():
    async with playing(versus("red-1 red-skip blue-9")) as ada:
        await ada.click("│Skip")
        assert "Red Skip: skips Pixel." in ada.screen
        await ada.click("┃Skip")
        assert hand(ada) == "blue-9 red-1"


async def test_rebound_keys_work_and_are_what_the_help_shows():
    async with playing(versus("red-1 blue-9"), size=(80, 40), keys={"draw": ("f2",)}) as ada:
        await ada.press("d ?")
        assert state(ada).moves == 0
        assert any("f2" in line and BINDINGS["draw"].description in line for line in ada.lines)
        await ada.press("escape f2")
        assert state(ada).moves == 1


async def test_every_place_of_a_huge_hand_can_be_reached_and_seen():
    huge = " ".join(Random(1).sample(deck_of(KORBO).cards, 120))
    async with playing(versus(huge, KORBO), size=(40, 16)) as ada:
        seen = set()
        for _ in range(64):
            await ada.press("right")
            seen.add(ada.app.page.selection.cursor)
            assert "[" in ada.screen
        assert len(seen) == len(set(huge.split())) + 1


async def test_a_shared_keyboard_hides_each_hand_through_a_war():
    opening = at_table("war red-1 red-9 | green-7 green-8 green-skip", KORBO, people=("Ada", "Bo"))
    async with playing(opening) as players:

        def shown():
            return {slot.card for slot in players.app.page.board.hand.state.slots}

        assert not shown()
        await players.press(1, "enter", 0.2, "enter 9")
        assert "Hiding your hand" in players.screen and shown() == {"red-1", "red-9"}
        await players.press("enter")
        assert "Your turn, Bo" in players.screen and not shown() and "Red 9" not in players.screen
        await players.press(1, "enter", 0.2)
        assert shown() == {"green-7", "green-8", "green-skip"} and "Red 9" not in players.screen
        await players.press("7")
        assert "Ada vs you" in players.screen


async def test_a_doubled_or_held_enter_never_shows_the_next_persons_hand():
    async with playing(at_table("red-1 red-2 red-3 | red-7 red-8 red-9", people=("Ada", "Bo"))) as players:
        await players.press(1, "enter", 0.2, "enter", 0.4)
        await players.hold("enter", 0.03)
        await players.press(1)
        for after in 0.5, *[0.03] * 30:
            players.send("enter", after)
        await players.settle()
        assert "Only Bo should look now" in players.screen and state(players).moves == 1


async def test_the_cover_names_whoever_is_next_after_a_jump_in():
    opening = at_table(
        "red-1 blue-2 blue-3 | red-7 red-8 | red-1 green-4 green-5", people=("Ada", "Bo"), jump_in=True
    )
    async with playing(opening) as players:
        await players.press(1, "enter", 0.2, "enter enter")
        assert "Only Bo" in players.screen
        await players.press(3)
        assert "jumped in" in players.screen and "Only Ada" in players.screen


async def test_a_round_that_ends_while_nobody_has_the_keyboard_can_be_left_behind():
    opening = at_table("blue-2 blue-3 | blue-7 blue-8 | red-1", OFFICIAL, people=("Ada", "Bo"), first=2)
    async with playing(opening) as players:
        await players.press(3, 1, "enter", 0)
        assert "Round 2 opens" in players.screen


async def test_a_trade_offers_the_cards_that_a_catch_has_just_added():
    async with playing(versus("trade blue-9", KORBO)) as ada:
        await ada.press("enter")
        table = ada.app.table
        table.announce(table.runner.recording.apply(1, Catch(0)))
        await ada.press(0, 0.4, "enter")
        assert len(ada.dialog.hand.state.slots) == 3


async def test_another_result_replaces_the_one_that_was_open():
    async with playing(versus("red-1", OFFICIAL)) as ada:
        await ada.press("enter")
        session = ada.app.page.session
        later = replace(session.update.view, phase=replace(session.update.view.phase, winner=1))
        session._take(replace(session.update, view=later, fresh=True))
        await ada.press(0, "x")
        assert "Pixel wins the round!" in ada.screen


async def test_a_last_seven_wins_without_asking_whom_to_swap_with():
    async with playing(versus("red-7", seven_zero=True)) as ada:
        assert "your last card wins the round" in ada.screen
        await ada.press("enter")
        assert "You win the round!" in ada.screen


async def test_a_click_on_a_setting_leaves_the_menu_open():
    async with playing(versus("red-1 blue-9")) as ada:
        await ada.press("q")
        await ada.click("Theme")
        assert "light" in ada.screen


async def test_a_tip_in_the_color_dialog_moves_its_cursor():
    async with playing(versus("wild blue-1 blue-2 green-1", force_play=True)) as ada:
        await ada.press("enter left t")
        color = ada.app.page.turn.questions.suggested.color
        await ada.press("enter")
        assert state(ada).color == color


@pytest.mark.parametrize(("cards", "edge"), [(99, "╰ 99 left ╯"), (109, "╰── 109 ──╯")])
async def test_the_draw_piles_count_stays_within_its_frame(cards, edge):
    async with playing(versus("red-1 blue-9", draw="red-2 " * cards)) as ada:
        assert edge in ada.screen


async def test_pointing_at_a_card_that_has_just_left_the_hand_does_nothing():
    async with playing(at_table("red-1 red-2 red-3 | blue-2 blue-3")) as ada:
        page = ada.app.page
        page.post_message(Hand.Pointed(Slot(Card.BLUE_9)))
        await ada.press(0, "right")
        assert page.selection.cursor == Slot(Card.RED_2)


@pytest.mark.parametrize("turns_of_the_loop", range(40))
async def test_the_application_can_end_while_keys_are_waiting(turns_of_the_loop):
    async with playing(at_table("red-1 red-2 red-3 | blue-2 blue-3")) as ada:
        for key in "q" * 60:
            ada.send(key)
        for _ in range(turns_of_the_loop):
            await asyncio.sleep(0)
    assert ada.app.failure is None


async def test_a_click_that_comes_after_the_end_is_dropped():
    async with playing(at_table("red-1 red-2 red-3 | blue-2 blue-3")) as ada:
        pass
    await ada.app.on_event(events.MouseDown(None, 1, 1, 0, 0, 1, False, False, False, 1, 1))
    assert ada.app.failure is None
