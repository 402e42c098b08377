from tests.engine.history.matches import quick
from tests.tui.player import playing
from tests.tui.table.test_network import hosted
from tui.learn.screen import LearnPage
from tui.navigation import OpenReview


async def test_quitting_from_a_page_over_a_table_asks_what_the_table_would():
    async with playing(hosted("Gus")) as ada:
        ada.app.post_message(OpenReview(quick()))
        await ada.until("Review")
        await ada.press("ctrl+c")
        assert "A bot will play your hand" in ada.screen
        await ada.press("ctrl+c")
    assert ada.app.farewell == "To take your seat back, join again (code BCDF)."


async def test_the_application_says_when_a_new_page_has_been_drawn():
    async with playing(hosted()) as ada:
        assert ada.app.drawn.is_set()
        with ada.app._context():
            ada.app.open(LearnPage())
        assert not ada.app.drawn.is_set()
        await ada.app.drawn.wait()
        assert "Lesson 1" in ada.screen
