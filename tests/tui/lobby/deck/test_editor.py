import pytest
from msgspec.structs import replace

from engine.game.cards.definition import Definition
from engine.game.rules import CLASSIC
from tests.tui.lobby.deck.at_deck import METEOR, SAVE, cards, deck_page, words
from tests.tui.player import playing
from tui.lobby.deck.text import FIELD_HELP

MADE = Definition(name="Meteor", others_draw=3, again=True)
WITH_METEOR = replace(CLASSIC, cards={"rock": MADE})
EDIT = "end left left enter"


def test_every_field_of_a_card_has_a_row():
    assert {"name", *FIELD_HELP} == set(Definition.__struct_fields__)


async def test_a_card_is_explained_as_it_is_built_and_joins_the_deck_only_when_added():
    async with playing(deck_page()) as ada:
        await ada.press(METEOR)
        assert "Everyone else draws 3" in ada.screen and not ada.app.changes
        await ada.press(SAVE)
        assert cards(ada) == {"meteor": MADE} and "Meteor · 2 in the deck" in ada.screen


async def test_the_face_follows_each_change_here_and_in_the_deck():
    async with playing(deck_page(WITH_METEOR), size=(160, 50)) as ada:
        await ada.press(EDIT, "down down down down down right")
        assert "all+4" in ada.screen
        await ada.press(SAVE)
        assert ada.screen.count("all+4") == 2


async def test_enter_alone_makes_a_card():
    async with playing(deck_page()) as ada:
        await ada.press("end enter enter enter")
        assert cards(ada) == {"my-card": Definition(name="My card")}


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("流星 雨", "流星 雨"),
        ("  [b]jk q?  ", "[b]jk q?"),
        ("e\u0301clair", "éclair"),
        ("\u0958" * 40, "क़" * 20),
    ],
)
async def test_a_name_is_kept_as_text_in_any_script(typed, name):
    async with playing(deck_page()) as ada:
        await ada.press("a")
        await ada.type(typed)
        await ada.press("enter", SAVE)
        assert [card.name for card in cards(ada).values()] == [name] and name[:8] in ada.screen


async def test_points_follow_the_color_until_they_are_set():
    async with playing(deck_page(WITH_METEOR)) as ada:
        await ada.press(EDIT, "end up up right left up up space")
        assert "20 to the winner" in ada.screen
        await ada.press("down down enter 3 3 enter right", SAVE)
        assert cards(ada) == {"rock": replace(MADE, colored=True, points=35)}


async def test_a_renamed_card_takes_the_old_ones_place():
    async with playing(deck_page(WITH_METEOR)) as ada:
        await ada.press(EDIT, "up s enter", SAVE)
        assert cards(ada) == {"meteors": replace(MADE, name="Meteors")}


async def test_deleting_asks_first():
    async with playing(deck_page(WITH_METEOR)) as ada:
        await ada.press(EDIT, "end up enter enter")
        assert not ada.app.changes
        await ada.press("enter down enter")
        assert ada.app.changes == [CLASSIC] and "The deck" in ada.screen


@pytest.mark.parametrize(
    ("keys", "changes", "page"),
    [("enter", 1, "The deck"), ("escape", 0, "A new card"), ("up enter", 0, "The deck")],
)
async def test_esc_loses_nothing_without_asking(keys, changes, page):
    async with playing(deck_page()) as ada:
        await ada.press("a escape", METEOR, "escape", keys)
        assert len(ada.app.changes) == changes and page in ada.lines[0]


async def test_a_card_that_overfills_the_deck_stays_to_be_mended():
    async with playing(deck_page(replace(CLASSIC, cards=dict.fromkeys("1234", 20))), size=(40, 16)) as ada:
        await ada.press(METEOR, "down right", SAVE)
        assert "at most 400 cards" in words(ada) and not ada.app.changes
        await ada.press("up up left", SAVE)
        assert cards(ada)["meteor"] == replace(MADE, colored=True, copies=1)
