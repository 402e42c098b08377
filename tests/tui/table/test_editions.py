"""No Mercy, Flip, teams, house rules and a player's own cards, at the table."""

import pytest
from msgspec.structs import replace

from engine.bots.levels import Level
from engine.game.cards import DARK_COLORS, SIDE_COLORS
from engine.game.rules import CLASSIC, FLIP, NO_MERCY
from engine.table import commands
from tests.tui.player import playing, snapshot
from tests.tui.table.positions import OTHER, OWN_CARDS, flip, house, no_mercy
from tui.drawing.palette import Depth, palette
from tui.learn.screen import LearnPage
from tui.local.games import play
from tui.storage.key_bindings import read_keys
from tui.text.cards import chip, letter

PAIR = ("Ada", "Bo")
MERCY_HAND = "red-draw4 red-discard-all green-skip-everyone wild-draw10 wild-reverse-draw4 roulette blue-1"
PARTNER = "red-2 red-9 green-skip green-5 blue-draw2 wild"


def state(player):
    return player.app.table.runner.match.round


def knocked_out(**options):
    """Ada faces a +10 with 20 cards."""
    return no_mercy("green-1 " * 20, OTHER, OTHER, f"wild-draw10 {OTHER}", first=3, **options)


def dark_wild(**options):
    """The bot's Flip leaves Ada to play her Wild."""
    hands = "red-skip/wild red-1/pink-3 red-2/purple-draw5", "red-flip/pink-8 blue-2/pink-6 blue-3/purple-8"
    return house(*hands, deck="flip", top="red-5/teal-5", draw="red-7/orange-1 " * 9, first=1, **options)


def color_stack():
    """After two moves of the bots, Ada faces a Wild Draw Color."""
    hands = (
        "red-1/pink-3 red-2/purple-draw5",
        "red-flip/pink-8 blue-2/pink-6 blue-3/purple-8",
        "green-6/wild-draw-color green-1/orange-2 green-2/orange-3",
    )
    options = {"deck": "flip", "challenge": True, "first": 1}
    return house(*hands, top="red-5/teal-5", draw="red-7/orange-1 " * 9, **options)


@pytest.mark.parametrize(
    "rules",
    [
        NO_MERCY,
        FLIP,
        replace(CLASSIC, teams="on"),
        replace(FLIP, teams="open", target_wins=2),
        replace(CLASSIC, play_on=True, same_number=True, catch_penalty=0, last_card="number"),
        replace(CLASSIC, cards=OWN_CARDS),
    ],
    ids=["no-mercy", "flip", "teams", "open-teams", "play-on", "own-cards"],
)
async def test_a_round_is_played_to_its_end_with_enter_alone(rules):
    async def opening(app):
        play(app, replace(rules, hand_size=4), ["Ada"], [Level.NORMAL] * 3)

    async with playing(opening, pace="instant") as ada:
        for _ in range(300):
            await ada.press(2)
            if "Round over" in ada.screen:
                break
            assert ("Your turn" in ada.screen) == bool(ada.app.page.scene.view.may)
            await ada.press(0.4, "enter")
        assert "Round over" in ada.screen and not ada.app.page.scene.view.phase.by_limit


async def test_a_player_who_is_knocked_out_can_watch_or_skip_to_the_result():
    async with playing(knocked_out()) as ada:
        await ada.press(2)
        assert "20/25!" in ada.screen
        await ada.press("enter", 2)
        assert "You are knocked out" in ada.screen and "skip to the result" in ada.lines[-1]
        assert "Round over" not in ada.screen
        await ada.press("enter", 0.01, 1, "right")
        assert "Round over" in ada.screen and "knocked out" in ada.screen


@pytest.mark.parametrize(("mercy", "warned"), [(30, True), (31, False)])
async def test_the_preview_warns_of_a_stack_that_reaches_the_limit(mercy, warned):
    async with playing(knocked_out(mercy=mercy)) as ada:
        await ada.press(2)
        assert "Take 10 cards" in ada.screen and ("It knocks you out!" in ada.screen) == warned


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
async def test_the_preview_warns_of_a_wild_reverse_that_lands_on_its_player(size):
    async with playing(no_mercy("wild-reverse-draw4 blue-1", OTHER), size=size) as ada:
        assert "It lands on you!" in " ".join(ada.screen.split())


async def test_next_passes_over_a_player_who_is_out():
    async with playing(house("red-1", play_on=True, first=0)) as ada:
        await ada.press("enter")
        assert "1st place" in ada.screen and "You went out first" in ada.screen
        while state(ada).turn != 3:
            await ada.press(0.3)
        assert "next Pixel" in ada.screen


@pytest.mark.parametrize("color", DARK_COLORS)
async def test_a_dark_color_is_named_by_the_letter_on_its_cards(color):
    async with playing(dark_wild()) as ada:
        await ada.press(3, "enter", letter(color).lower())
        assert state(ada).color is color


async def test_keys_of_the_other_side_and_keys_given_away_name_no_color():
    async with playing(dark_wild(), keys=read_keys({"left": "p"})) as ada:
        await ada.press(3, "enter r p")
        assert "name a color" in ada.screen and "kto name" in ada.lines[-1]
        await ada.press("enter")
        assert state(ada).color == "purple"  # a step to the left of pink


async def test_teal_keeps_its_key_when_tips_have_another():
    async with playing(dark_wild(), keys=read_keys({"tip": "f2", "up": "z"})) as ada:
        await ada.press(3, "enter t")
        assert state(ada).color == "teal"


async def test_a_picker_that_opens_by_itself_is_deaf_to_t_at_first():
    hands = "yellow-flip/pink-4 red-2/purple-draw5 red-5/pink-2", "blue-2/pink-6 blue-3/purple-8"
    async with playing(house(*hands, deck="flip", top="yellow-1/wild", draw="red-7/orange-1")) as ada:
        await ada.press("enter t")
        assert state(ada).color is None
        await ada.press(0.4, "t")
        assert state(ada).color == "teal"


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
async def test_a_seat_shows_the_color_that_its_player_must_draw_to(size):
    async with playing(color_stack(), size=size) as ada:
        await ada.press(3, 3)
        assert "+orange" in "".join(ada.lines[1:7]) and "Take cards until orange" in ada.screen
        assert "Your turn: Did Mango hold teal?" in ada.screen


async def test_on_the_light_side_t_is_still_a_tip():
    async with playing(house("wild blue-1 blue-2")) as ada:
        await ada.press("enter k t")
        assert "name a color" in ada.screen and ada.app.page.turn.questions.suggested


@pytest.mark.parametrize("look", [{"depth": Depth.NONE, "ascii": True}, {"theme": "light"}], ids=str)
async def test_the_side_that_is_up_is_told_in_words(look):
    async with playing(flip(), **look) as ada:
        assert "light side" in ada.screen and "DARK SIDE" not in ada.screen
        await ada.press("enter")
        assert "DARK SIDE" in ada.lines[0]


async def test_every_back_is_one_key_away_and_follows_the_game():
    async with playing(flip(10)) as ada:
        await ada.press("enter o")
        for _ in range(2):
            view = ada.app.page.scene.view
            for name, backs in zip(ada.app.page.scene.people.names[1:], view.backs[1:], strict=True):
                row = " ".join(chip(card).text for card in backs)
                assert any(name in line and row in line for line in ada.lines)
            await ada.press(2)
        assert ada.app.page.scene.view.backs != view.backs


async def test_a_shared_keyboard_never_shows_people_their_own_backs_or_a_closed_hand():
    def shown():
        view = ada.app.page.board.seats.scene.view
        return [bool(backs) for backs in view.backs], bool(view.hand), bool(view.partner_hand)

    async with playing(flip(people=PAIR, teams="open")) as ada:
        assert shown() == ([False, False, True, True], False, False)
        await ada.press(1, "enter")
        assert shown() == ([False, True, True, True], True, True)
        await ada.press(1, "enter")
        assert "Hiding your hand" in ada.screen and shown()[0] == [False, False, True, True]
        await ada.press(1, "enter")
        assert shown() == ([False, False, True, True], False, False)
        await ada.press(1, "enter")
        assert shown() == ([True, False, True, True], True, True)
        assert all(card.color in (None, *SIDE_COLORS["light"]) for card in ada.app.page.scene.cards_shown(0))


@pytest.mark.parametrize(("teams", "offered"), [("off", True), ("on", False)])
async def test_a_partner_is_never_offered_as_a_catch(teams, offered):
    hands = "red-1 red-2 red-6", OTHER, "red-3 red-4", OTHER
    async with playing(house(*hands, teams=teams, first=2, people=(*PAIR, "Cy", "Di"))) as ada:
        await ada.press(1, "enter", 1, "enter")
        page, table = ada.app.page, ada.app.table
        page.show_update(table.fresh_update(table.seating.seats[0].member))
        await ada.settle()
        assert page.scene.view.exposed == (2,)
        assert ("u catch Cy" in ada.lines[-1]) == ("to catch them" in ada.screen) == offered


async def test_only_an_open_partner_shows_their_hand():
    for teams in "on", "open":
        async with playing(house("red-1 red-2", OTHER, PARTNER, OTHER, teams=teams)) as ada:
            await ada.press("o")
            assert ("G Skip" in ada.screen) == (teams == "open")


async def test_cards_of_one_number_go_together_by_space_and_enter():
    async with playing(house("red-7 blue-7 green-1 green-2", same_number=True, seven_zero=True)) as ada:
        await ada.press("space tab enter")
        assert "swap hands with" in ada.screen
        await ada.press("enter")
        assert state(ada).top == "blue-7" and sorted(state(ada).hands[1]) == ["green-1", "green-2"]


async def test_a_swap_starts_on_an_opponent_rather_than_the_partner():
    hands = "swap-hands green-1 green-2", OTHER, "blue-1", "blue-1 blue-2"
    async with playing(house(*hands, teams="on", cards={"swap-hands": 1})) as ada:
        await ada.press("enter enter enter")
        assert sorted(state(ada).hands[0]) == ["blue-1", "blue-2"]


async def test_without_a_penalty_nobody_is_asked_to_call():
    async with playing(house("red-1 red-2", catch_penalty=0)) as ada:
        assert "UNO" not in ada.lines[-1]
        await ada.press("u")
        assert "Nobody need call" in ada.screen


@pytest.mark.parametrize(("wins", "heading"), [(0, "Round over"), (1, "Match over"), (2, "Round over")])
async def test_the_result_is_headed_by_what_has_ended(wins, heading):
    async with playing(house("red-1", target_wins=wins)) as ada:
        await ada.press("enter")
        assert heading in ada.screen


async def test_the_smallest_result_says_in_full_how_the_round_was_won():
    async with playing(no_mercy("wild-draw10 blue-1 blue-2", "green-1 " * 20), size=(40, 16)) as ada:
        await ada.press("enter enter", 3, 3)
        assert "Outlasting the others scores 250" in ada.screen and "points." in ada.screen


async def test_own_cards_whose_names_start_alike_look_different_in_the_hand():
    cards = {"pepper": {"name": "Hot Pepper"}, "potato": {"name": "Hot Potato"}}
    async with playing(house("pepper potato", cards=cards)) as ada:
        assert "HoP*" in ada.screen and "Ho2*" in ada.screen


async def test_the_heading_gives_a_saved_sets_name():
    async with playing(house("red-1", target_score=0)) as ada:
        await ada.press("enter")
        ada.app.page.session.send(commands.Configure(rules=CLASSIC, rules_name="Mum's [b]rules"))
        await ada.press(1, "enter")
        assert "Mum's [b]rules" in ada.lines[0]


OWN_HAND = "red-potato blue-potato meteor star swap-hands shuffle-hands green-4"
OPEN = {"teams": "open", "target_wins": 3}
SCENES = {
    "flip_light": (flip(),),
    "flip_dark": (flip(), "enter"),
    "flip_backs": (flip(10), "enter o"),
    "flip_large_hands": (flip(each=18, teams="open"),),
    "flip_color": (dark_wild(), 3, "enter"),
    "flip_color_stack": (color_stack(), 3, 3),
    "no_mercy": (no_mercy(MERCY_HAND, "blue-1 " * 21, "blue-1 " * 16, OTHER),),
    "roulette": (
        no_mercy(
            "roulette green-1 green-2",
            draw="wild-draw6 roulette wild-draw10 red-1 green-draw4 blue-2 yellow-1 " * 9,
        ),
        "enter",
        1.3,
    ),
    "knocked_out": (knocked_out(), 2, "enter"),
    "knocked_out_result": (knocked_out(), 2, "enter", 1, "enter", 0.01),
    "open_teams": (house("red-1 wild blue-4", OTHER, PARTNER, OTHER, **OPEN),),
    "open_teams_of_ten": (house("red-1 wild blue-4", *[PARTNER] * 9, **OPEN),),
    "open_teams_color": (house("wild blue-4", OTHER, PARTNER, OTHER, **OPEN), "enter"),
    "teams_result": (house("red-1", OTHER, PARTNER, OTHER, **OPEN), "enter"),
    "play_on": (house("red-1", "red-2", OTHER, OTHER, play_on=True), "enter", 1.3),
    "play_on_result": (house("red-1", "red-2", "red-3", OTHER, play_on=True), "enter", 9),
    "own_cards": (house(OWN_HAND, cards=OWN_CARDS, draw="yellow-1 " * 370),),
}


@pytest.mark.parametrize("scene", SCENES)
def test_at_80x24(snap_compare, scene):
    assert snapshot(snap_compare, *SCENES[scene])


@pytest.mark.parametrize("scene", ["flip_dark", "no_mercy", "open_teams", "play_on_result", "own_cards"])
def test_at_40x16(snap_compare, scene):
    assert snapshot(snap_compare, *SCENES[scene], size=(40, 16))


@pytest.mark.parametrize("scene", ["flip_dark", "roulette", "open_teams", "own_cards"])
def test_at_160x50(snap_compare, scene):
    assert snapshot(snap_compare, *SCENES[scene], size=(160, 50))


LOOKS = {"light": {"theme": "light"}, "plain": {"depth": Depth.NONE, "ascii": True}}


@pytest.mark.parametrize("look", LOOKS)
def test_the_dark_side_in(snap_compare, look):
    assert snapshot(snap_compare, *SCENES["flip_dark"], **LOOKS[look])


async def test_the_light_theme_is_dark_only_while_the_dark_side_is_shown():
    async with playing(flip(), theme="light") as ada:
        light = ada.app.look
        await ada.press("enter", 3)
        assert state(ada).side == "dark" and ada.app.look.palette is palette("dark", Depth.FULL)
        ada.app.open(LearnPage())
        await ada.press(1)
        assert ada.app.look == light and ada.app.context.settings.theme == "light"
