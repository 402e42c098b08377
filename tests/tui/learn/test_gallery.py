import pytest

from engine.game.rules import deck_of
from tests.tui.player import playing, snapshot
from tui.learn.gallery import TABS, GalleryPage
from tui.text import card_help
from tui.text.cards import card_name


async def gallery(app):
    app.open(GalleryPage())


def words(player, left=0):
    return " ".join(word for line in player.lines for word in line[left:].split())


@pytest.mark.parametrize("name", ["Korbo", "No Mercy", "Flip dark"])
async def test_each_tab_shows_its_own_cards_with_their_counts_and_whole_help(name):
    tab = next(tab for tab in TABS if tab.name == name)
    async with playing(gallery) as ada:
        await ada.press("tab " * TABS.index(tab), "home")
        deck, seen = deck_of(tab.rules), 0
        assert f"{tab.name} · {len(deck.cards)} cards" in ada.lines[0]
        while seen < len(deck.cards):
            card = ada.app.page.card
            copies = [whole.split("/")[tab.side == "dark"] for whole in deck.cards].count(card)
            assert copies and f"{card_name(card)} · {copies} in the deck" in ada.screen
            assert all(section.text in words(ada, 19) for section in card_help.explain(card, tab.rules))
            seen += copies
            await ada.press("enter")
        assert seen == len(deck.cards) and ada.app.page.card == min(tab.copies(), key=lambda card: card.place)


async def test_the_cursor_keeps_its_card_from_deck_to_deck_and_flip_scores_its_own_way():
    async with playing(gallery) as ada:
        await ada.press("up shift+tab")
        assert "Wild · 4 in the deck" in ada.screen and "40 to the winner" in ada.screen
        await ada.click("No Mercy")
        assert "168 cards" in ada.lines[0]


async def test_the_cursor_goes_to_the_last_row_of_a_deck_that_has_fewer():
    async with playing(gallery) as ada:
        await ada.press("tab tab up")
        assert "[Match]" in ada.screen
        await ada.press("tab")
        assert "No Mercy · 168 cards" in ada.lines[0] and ada.app.page.card.color is None


async def test_enter_reads_on_where_it_is_small():
    async with playing(gallery, size=(40, 16)) as ada:
        await ada.press("tab tab end")
        assert "Override" in ada.screen and "[Override]" in ada.screen and "Points" not in ada.screen
        await ada.press("enter enter")
        assert "Points" in ada.screen


LOOKS = {
    "gallery": (("tab tab up right right right right right right",), (80, 24)),
    "gallery_small": (("up right",), (40, 16)),
    "flip_dark": (("shift+tab up",), (80, 24)),
    "gallery_large": (("tab tab tab up right",), (160, 50)),
}


@pytest.mark.parametrize("look", LOOKS)
def test_the_look(snap_compare, look):
    steps, size = LOOKS[look]
    assert snapshot(snap_compare, gallery, *steps, size=size)
