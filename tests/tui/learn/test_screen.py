import pytest

from tests.tui.player import playing, snapshot
from tui.context import Folders
from tui.learn.lessons import flip, no_mercy
from tui.learn.lessons.script import Task
from tui.learn.screen import LearnPage

BLUFFS_LESSON, KORBO_LESSON, NO_MERCY_LESSON, FLIP_LESSON = ("down " * row + "enter" for row in range(1, 5))
WAIT = 12  # for the opponents


async def learn(app):
    app.open(LearnPage())


def skip(steps):
    return "q down down enter " * steps


async def finish(ada, other_keys):
    """With Enter, but for where the coach names one of `other_keys`. Returns all that the coach said."""
    said = []
    while "Lesson complete" not in ada.screen:
        said.append(" ".join(" ".join(ada.lines[1:5]).split()))
        assert len(said) < 60, ada.screen
        await ada.press(next((keys for text, keys in other_keys.items() if text in said[-1]), "enter"), WAIT)
    return " ".join(said)


async def test_the_classic_lesson_needs_enter_and_the_uno_key_stores_nothing_and_leads_to_a_game(tmp_path):
    async with playing(learn, folders=Folders(tmp_path, tmp_path), keys={"uno": ("z",)}) as ada:
        await ada.press("enter")
        said = await finish(ada, {"Press z": "enter z"})
        assert "Press z to call UNO" in said and "Caught: Pixel drew 2" in said
        assert not any(tmp_path.iterdir())
        await ada.press("enter")
        await ada.until("Classic · one round")
        assert "Turbo" in ada.screen and len(ada.app.screen_stack) == 3


async def test_the_lesson_in_bluffs_insists_on_the_challenge_key():
    async with playing(learn) as ada:
        await ada.press(BLUFFS_LESSON, WAIT, "enter")
        assert "Did Mango hold red?" in ada.screen and "This time, press c" in ada.screen
        said = await finish(ada, {"Press c": "c"})
        assert "Mango held red" in said and "You drew 6" in said and "Pixel challenged" in said


async def test_korbos_lesson_can_be_finished_with_enter_alone_on_the_smallest_screen():
    async with playing(learn, size=(40, 16), name="pixel") as ada:
        await ada.press(KORBO_LESSON, WAIT)
        said = await finish(ada, {})
        assert "Mango drew 4" in said and "Turbo drew all 4" in said
        await ada.press("up enter")
        await ada.until("Lesson 2")
        assert ada.app.farewell is None


@pytest.mark.parametrize(
    ("keys", "lesson"),
    [(NO_MERCY_LESSON, no_mercy.NO_MERCY_LESSON), (FLIP_LESSON, flip.FLIP_LESSON)],
    ids=["no-mercy", "flip"],
)
async def test_an_editions_lesson_is_read_whole_with_enter_alone_on_the_smallest_screen(keys, lesson):
    async with playing(learn, size=(40, 16)) as ada:
        await ada.press(keys, WAIT)
        said = await finish(ada, {})
        for exercise in lesson.exercises:
            tasks = [step.coaching for step in exercise.script if isinstance(step, Task)]
            for text in *tasks, exercise.summary:
                assert text.format(A="Pixel", B="Mango", confirm="enter", draw="d", open_hands="o") in said
        await ada.press("enter")
        await ada.until(f"{lesson.title} · ")
        assert ada.app.page.rules == lesson.rules and "Turbo" in ada.screen


async def test_the_color_picker_leaves_the_coach_in_sight_on_the_smallest_screen():
    async with playing(learn, size=(40, 16)) as ada:
        await ada.press("enter", skip(1), *["enter", WAIT] * 3)
        coach = ada.lines[1:5]
        await ada.press("enter")
        assert "Yellow" in ada.screen and ada.lines[1:5] == coach


async def test_several_cards_are_played_as_the_coach_says():
    async with playing(learn) as ada:
        await ada.press(KORBO_LESSON, skip(2), "space tab enter", WAIT)
        assert "Pixel drew 4 cards" in ada.screen


@pytest.mark.parametrize("wrong", ["d", "right enter", "left enter", "8 enter", "c"])
async def test_after_a_wrong_move_enter_makes_the_right_one(wrong):
    async with playing(learn) as ada:
        await ada.press("enter", wrong)
        assert "You played" not in ada.screen and "You drew" not in ada.screen
        await ada.press("enter")
        assert "You played Red 3" in ada.screen


async def test_a_call_ahead_is_a_call_and_the_next_lesson_follows():
    async with playing(learn) as ada:
        await ada.press("enter", skip(2), "u enter", WAIT)
        assert "You called in time" in ada.screen
        await ada.press("u", WAIT, "enter", 1, "enter", 1, "down enter")
        await ada.until("Calling a bluff · 1 of 3")


async def test_esc_offers_the_way_out():
    async with playing(learn) as ada:
        await ada.press("enter enter escape down enter")
        assert "You played" not in ada.screen
        await ada.press("escape up enter")
        await ada.until("Lesson 1")


LOOKS = {
    "menu": ((), (80, 24)),
    "challenge_small": ((BLUFFS_LESSON, WAIT), (40, 16)),
    "challenged": ((BLUFFS_LESSON, WAIT, "c", WAIT), (80, 24)),
    "menu_small": (("down down",), (40, 16)),
    "catch": (("enter", skip(2), "enter u", WAIT), (80, 24)),
    "stack_small": ((KORBO_LESSON, WAIT), (40, 16)),
    "trade": ((KORBO_LESSON, skip(4), "enter"), (80, 24)),
    "war_large": ((KORBO_LESSON, skip(9), "enter enter", WAIT), (160, 50)),
    "mercy": ((NO_MERCY_LESSON, skip(1), "enter"), (80, 24)),
    "backs": ((FLIP_LESSON, skip(2)), (80, 24)),
    "pile_small": ((FLIP_LESSON, skip(3)), (40, 16)),
    "complete": (("enter", skip(3)), (80, 24)),
}


@pytest.mark.parametrize("look", LOOKS)
def test_the_look(snap_compare, look):
    steps, size = LOOKS[look]
    assert snapshot(snap_compare, learn, *steps, size=size)
