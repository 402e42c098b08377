import random
from unittest.mock import AsyncMock

import pytest
from msgspec.structs import replace

from engine.game.cards.definition import Definition
from engine.game.rules import CLASSIC, FLIP, KORBO, NO_MERCY, why_unplayable
from engine.table.denials import Denial
from tests.tui.home.at_home import choose
from tests.tui.lobby.deck.at_deck import METEOR, SAVE, cards, deck_page, words
from tests.tui.lobby.test_screen import network_lobby
from tests.tui.player import playing, snapshot
from tui.text.refusals import refusal_text

COMET = Definition(name="Comet", draw=3, again=True)
CHANGED = replace(CLASSIC, cards={"0": 3, "wild-draw4": 0, "comet": COMET})
FULL = replace(CLASSIC, cards={f"own{number}": COMET for number in range(20)})


async def test_a_count_is_stepped_or_typed_and_marked_until_it_is_put_back():
    async with playing(deck_page()) as ada:
        await ada.press("space")
        assert cards(ada) == {"0": 2} and "112 cards*" in ada.screen
        assert "×2*" in ada.screen and "2 of each color, 8 in all · usually 1" in ada.screen
        await ada.press("1 2 enter")
        assert cards(ada) == {"0": 12}
        await ada.press("enter 2 enter x")
        assert ada.app.changes[-1] == CLASSIC and "cards*" not in ada.screen and "×2*" not in ada.screen


async def test_plus_and_minus_step_a_count_unless_they_have_another_meaning():
    async with playing(deck_page()) as ada:
        await ada.press("+ = + -")
        assert cards(ada) == {"0": 3}
    async with playing(deck_page(), keys={"right": ("plus",)}) as ada:
        await ada.press("+ -")
        assert cards(ada) == {"1": 1}


async def test_cards_that_the_deck_lacks_are_explained_and_can_be_added():
    async with playing(deck_page()) as ada:
        await ada.press("down down")
        assert "Swap Hands · not in the deck" in ada.screen and "You swap hands" in ada.screen
        await ada.press("space")
        await ada.click("War")
        await ada.press("space")
        assert cards(ada) == {"swap-hands": 1, "war": 1}


@pytest.mark.parametrize(
    ("rules", "keys", "cause"),
    [
        (replace(CLASSIC, cards={"0": 20}), "space", "at most 20 copies"),
        (CLASSIC, "2 1 enter", "from 0 to 20"),
        (replace(CLASSIC, cards=dict.fromkeys("1234", 20)), "3 enter", "at most 400 cards"),
        (replace(CLASSIC, cards=dict.fromkeys("1234567", 0)), "x", "at least 20 number cards"),
        (FULL, "a", "at most 20 cards of your own"),
        (FLIP, "space", "The Flip deck takes neither"),
        (FLIP, "a", "The Flip deck takes neither"),
    ],
)
async def test_a_limit_is_named_and_nothing_changes(rules, keys, cause):
    async with playing(deck_page(rules), size=(40, 16)) as ada:
        await ada.press(keys)
        assert cause in words(ada).replace("│ │ ", "") and not ada.app.changes


@pytest.mark.parametrize(
    ("keys", "left"), [("enter", None), ("down enter", {"comet": COMET}), ("up enter", {})]
)
async def test_reset_asks_and_can_spare_ones_own_cards(keys, left):
    async with playing(deck_page(CHANGED)) as ada:
        await ada.press("end enter", keys)
        assert [rules.cards for rules in ada.app.changes] == ([] if left is None else [left])


async def test_changes_that_the_flip_deck_cannot_take_can_be_dropped():
    async with playing(deck_page(replace(CHANGED, deck="flip"))) as ada:
        await ada.press("end enter up enter")
        assert cards(ada) == {}


async def test_a_guest_can_only_look_and_follows_the_owners_changes():
    async with playing(deck_page(CHANGED, owner=False)) as ada:
        await ada.press("end space")
        assert "Comet · 2 in the deck" in ada.screen and "Only the table's owner" in ada.screen
        assert "New" not in ada.screen and "Reset" not in ada.screen
        ada.app.page.show(CLASSIC)
        await ada.settle()
        assert "108 cards" in ada.screen and "Comet" not in ada.screen


async def test_taking_out_a_card_of_ones_own_asks_before_it_deletes():
    async with playing(deck_page(CHANGED)) as ada:
        await ada.press("end left left x x x enter")
        assert cards(ada)["comet"].copies == 0
        await ada.press("x down enter")
        assert "comet" not in cards(ada)


async def test_a_change_that_the_table_refuses_is_taken_back_with_the_reason():
    async with playing(network_lobby("Ada", "Bo", rules=CLASSIC)) as ada:
        await ada.press("tab")
        await choose(ada, "The deck", "The deck · 108 cards")
        ada.app.pages[0].session.connection.send = AsyncMock(return_value=Denial.NOT_OWNER)
        await ada.press("space")
        assert "The deck · 108 cards" in ada.screen and refusal_text(Denial.NOT_OWNER) in ada.screen


async def test_quitting_asks_whatever_the_lobby_would():
    async with playing(network_lobby("Ada", "Bo")) as ada:
        await ada.until("Seats")
        await deck_page()(ada.app)
        await ada.press(0, "a ctrl+c")
        assert "You will give up your seat" in ada.screen


@pytest.mark.parametrize(("rules", "size"), [(KORBO, (80, 24)), (FULL, (40, 16)), (NO_MERCY, (160, 50))])
async def test_any_keys_give_only_decks_that_can_be_dealt(rules, size):
    chance = random.Random(size[0])
    keys = ["left", "right", "up", "down", "enter", "space", "x", "a", "home", "9", "é", "i", "tab " + SAVE]
    async with playing(deck_page(rules), size=size) as ada:
        for key in chance.choices(keys, k=80):
            await ada.press("escape" if ada.dialog and chance.random() < 0.3 else key)
        assert ada.app.changes and not any(why_unplayable(each, 2) for each in ada.app.changes)


LOOKS = {
    "deck": (deck_page(), (METEOR, SAVE, "home space"), (80, 24)),
    "deck_small": (deck_page(CHANGED), ("end left left",), (40, 16)),
    "deck_large": (deck_page(replace(CHANGED, korbo_cards=True)), ("end left left",), (160, 50)),
    "flip": (deck_page(FLIP), ("end",), (80, 24)),
    "editor": (deck_page(), (METEOR,), (80, 24)),
    "editor_small": (deck_page(), (METEOR,), (40, 16)),
    "editor_large": (deck_page(replace(KORBO, cards=CHANGED.cards)), ("end left left enter",), (160, 50)),
}


@pytest.mark.parametrize("look", LOOKS)
def test_the_look(snap_compare, look):
    opening, steps, size = LOOKS[look]
    assert snapshot(snap_compare, opening, *steps, size=size)


async def test_the_cards_scroll_with_the_cursor_and_can_then_be_clicked():
    async with playing(deck_page(), size=(40, 16)) as ada:
        top = ada.screen
        await ada.press("end")
        assert "▲" in ada.screen and "▼" not in ada.screen and ada.screen.count("▶┃") == 1
        await ada.click("War")
        assert "War · not in the deck" in ada.screen and ada.screen.count("▶┃") == 1
        await ada.press("home")
        assert ada.screen == top


async def test_the_largest_deck_is_all_in_sight_at_the_usual_size():
    async with playing(deck_page(FULL)) as ada:
        assert "│ 1 ││ 2 │" in ada.screen and "Reset" in ada.screen and "▼" not in ada.screen
        await ada.click("War")
        assert "War · not in the deck" in ada.screen
