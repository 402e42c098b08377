from engine.game.rules import NO_MERCY
from tests.tui.player import at_table, playing
from tui.review.screen import ReviewPage

HANDS = "wild-draw4 | blue-1 blue-2 | green-9 | yellow-1 | wild wild"


async def win(ada):
    await ada.press("enter b", 1)


async def test_it_has_the_places_the_best_moments_and_the_last_hands():
    async with playing(at_table(HANDS.replace("draw4", "draw6"), NO_MERCY, target_score=100)) as ada:
        await win(ada)
        assert "Match over" in ada.screen and "You win the match!" in ada.screen
        assert "4th Mango" in ada.screen and "5th Nova" in ada.screen
        assert "Pixel drew 6 cards at once" in ada.screen
        await ada.press("right")
        assert "worth" in ada.screen and "Best moments" not in ada.screen


async def test_play_again_keeps_the_tally():
    async with playing(at_table(HANDS)) as ada:
        await win(ada)
        assert "Won at this table: Ada 1" in ada.screen
        for _ in range(600):
            await ada.press("enter", 9)
            if ada.app.table.matches == 2 and not ada.app.table.playing:
                break
        assert "Ada 2" in ada.screen or ", " in next(line for line in ada.lines if "Ada 1" in line)


async def test_the_review_opens_from_it_and_leads_back():
    async with playing(at_table(HANDS)) as ada:
        await win(ada)
        await ada.press("v")
        assert isinstance(ada.app.page, ReviewPage)
        await ada.press("escape")
        assert "You win the round!" in ada.screen


async def test_a_team_has_one_place_and_holds_both_its_hands():
    async with playing(at_table("red-1 | blue-1 blue-2 | green-9 | yellow-4", teams="open")) as ada:
        await ada.press("enter")
        assert ada.screen.count("Pixel") == 1 and "7 pts held" in ada.screen


async def test_at_one_keyboard_the_winner_is_named():
    async with playing(at_table("red-1 | blue-1 blue-2", people=("Ada", "Bo"))) as ada:
        await ada.press(1, "enter", 1, "enter")
        assert "Ada wins the round!" in ada.screen
