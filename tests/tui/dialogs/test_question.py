from tests.tui.player import at_table, playing
from tui.dialogs.question import ask_name


async def test_an_answer_of_only_spaces_keeps_the_name():
    async with playing(at_table("red-1 red-2 | blue-2 blue-3")) as ada:
        taken = []
        with ada.app._context():
            ask_name("Your name", "Who are you?", taken.append, now="Ada")
        await ada.press(0, "space enter")
        assert not ada.dialog and not taken
