from tests.engine.history.matches import quick
from tests.tui.player import playing
from tests.tui.table.test_network import hosted
from tui.navigation import OpenReview


async def test_quitting_from_a_page_over_a_table_asks_what_the_table_would():
    async with playing(hosted("Gus")) as ada:
        ada.app.post_message(OpenReview(quick()))
        await ada.until("Review")
        await ada.press("ctrl+c")
        assert "A bot will play your hand" in ada.screen
        await ada.press("ctrl+c")
    assert ada.app.farewell == "To take your seat back, join again (code BCDF)."
