import pytest

from engine.game.cards import Card
from engine.game.rules import KORBO
from tests.tui.player import playing, snapshot
from tui.learn.gallery import GalleryPage
from tui.text import card_help


async def gallery(app):
    app.open(GalleryPage())


def words(player, left=0):
    return " ".join(word for line in player.lines for word in line[left:].split())


async def test_the_gallery_shows_every_card_with_its_whole_help():
    async with playing(gallery) as ada:
        await ada.press("tab tab")
        for card in Card:
            assert card_help.title(card) in ada.screen
            assert all(section.text in words(ada, 19) for section in card_help.explain(card, KORBO))
            await ada.press("enter")


async def test_the_gallery_follows_its_preset_and_reads_on_where_it_is_small():
    async with playing(gallery, size=(40, 16)) as ada:
        await ada.press("left")
        assert "Not in this deck" in ada.screen
        await ada.press("tab tab")
        assert "Korbo" in ada.lines[0] and "Not in this deck" not in ada.screen
        await ada.press("enter enter")
        assert "Points" in ada.screen


LOOKS = {
    "gallery": (("tab tab up right right right right right right",), (80, 24)),
    "gallery_small": (("up right",), (40, 16)),
    "gallery_large": (("up right",), (160, 50)),
}


@pytest.mark.parametrize("look", LOOKS)
def test_the_look(snap_compare, look):
    steps, size = LOOKS[look]
    assert snapshot(snap_compare, gallery, *steps, size=size)
