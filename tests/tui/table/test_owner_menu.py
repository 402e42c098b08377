"""The pace, hurrying, and what the owner of a network table can do in mid-match."""

from engine.table.commands import Hurry
from engine.table.connection import LocalConnection, ask
from engine.table.pace import Pace
from tests.tui.home.at_home import go_to
from tests.tui.player import at_table, playing
from tests.tui.table.test_network import hosted

REDS = "red-1 red-2 red-3 red-4"


async def choose(player, *labels):
    await player.press("q")
    for label in labels:
        await go_to(player, label)
        await player.press("enter")


async def change(player, label, keys):
    """The menu stays open."""
    await player.press("q")
    await go_to(player, label)
    await player.press(keys)


def moves(player):
    return player.app.table.runner.match.round.moves


async def test_f_hurries_the_bots_and_is_never_a_move():
    async with playing(at_table(" | ".join([REDS] * 4))) as ada:
        await ada.press("enter")
        assert "f hurry" in ada.lines[-1]
        await ada.press("f", 0, "f f", 10)
        assert "Your turn" in ada.screen and moves(ada) == 4


async def test_at_a_network_table_it_says_whose_word_is_missing():
    async with playing(hosted("Bo")) as ada:
        table = ada.app.table
        table.seating.arrange([0, 2, 1])
        LocalConnection(table, table.seating.member("Bo"))
        await ada.press("enter f")
        assert "The bots hurry if Bo would too." in ada.screen
        await ask(table, table.seating.member("Bo"), Hurry())
        await ada.press(0)
        assert moves(ada) == 2


async def test_the_pace_of_a_local_table_is_also_the_setting():
    async with playing(at_table(f"{REDS} | {REDS}")) as ada:
        await change(ada, "Pace", "left left")
        assert "‹ instant ›" in ada.screen
        await ada.press("escape enter", 0)
        assert (moves(ada), ada.app.context.settings.pace) == (2, Pace.INSTANT)


async def test_a_pause_stops_the_game_until_the_owner_presses_enter():
    async with playing(hosted()) as ada:
        await choose(ada, "Pause the game")
        await ada.press("1 d", 100)
        assert "The game is paused" in ada.screen and "Your turn" not in ada.screen
        await ada.press("enter")
        assert "Your turn" in ada.screen and "Ada ended the pause" in ada.screen and moves(ada) == 0


async def test_the_timer_a_bot_for_someone_and_the_end():
    async with playing(hosted("Bo")) as ada:
        await change(ada, "Turn timer", "left left")
        assert "‹ 15s ›" in ada.screen
        await ada.press("escape")
        assert "set the turn timer to 15s" in ada.screen and ada.app.context.settings.pace is Pace.NORMAL
        await choose(ada, "Let a bot play", "Bo")
        await ada.press("enter", 1.5)
        assert moves(ada) == 2
        await choose(ada, "End the match", "Play on")
        assert ada.app.table.playing
        await choose(ada, "End the match", "End the match")
        assert "Lobby" in ada.screen and "Ada ended the match" in ada.screen


async def test_ending_a_rated_match_comes_with_a_warning():
    async with playing(hosted()) as ada:
        ada.app.table.seating.seats[0].rated = True
        ada.app.table.announce()
        await choose(ada, "End the match")
        assert "rating" in ada.screen


async def test_the_owner_of_a_matched_table_is_offered_nothing_that_would_be_refused():
    async with playing(hosted("Bo")) as ada:
        ada.app.table.matched = True
        ada.app.table.announce()
        await ada.press("q")
        assert "Pause" not in ada.screen and "End the match" not in ada.screen
        await go_to(ada, "Lock, code, remove")
        await ada.press("enter")
        assert "Who may be here" in ada.screen and "Remove Bo" not in ada.screen


async def test_enter_alone_gets_through_a_pause_that_began_over_a_picker():
    async with playing(hosted(hand="wild blue-1 blue-2")) as ada:
        await ada.press("enter")
        await choose(ada, "Pause the game")
        await ada.press("enter enter enter enter")
        assert moves(ada) == 1
