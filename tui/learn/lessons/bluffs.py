"""The lesson in bluffing with a Wild +4, and challenging one."""

from engine.game.cards import Card, Color
from engine.game.moves import Challenge, Play
from engine.game.rules import OFFICIAL
from tui.learn.lessons.script import LEFT, RIGHT, Exercise, Lesson, Reply, Task, deal, play

_BLUE_PLUS_4 = Reply(RIGHT, Play((Card.WILD_DRAW4,), Color.BLUE))
_OTHER_HANDS = "blue-2 green-1 yellow-8 yellow-9 | red-7 blue-3 green-4 yellow-2"

_CALLING_A_BLUFF = Exercise(
    "Calling a bluff",
    deal(
        f"{_OTHER_HANDS} | wild-draw4 red-2 red-9 blue-1 blue-6 blue-7 green-3 green-8 yellow-1 yellow-4",
        first=RIGHT,
    ),
    (
        _BLUE_PLUS_4,
        Task(
            "A Wild +4 is fair only if its player had none of the old color. Nine cards, and no red? "
            "Press {challenge} to challenge.",
            Challenge(),
        ),
        Task("{B} held red, and drew the 4 cards instead. Play on with {confirm}.", play("blue-2")),
    ),
    "The more cards a player holds, the likelier that one of them has the color.",
)

_A_WRONG_CHALLENGE = Exercise(
    "A wrong challenge",
    deal(f"{_OTHER_HANDS} | wild-draw4 blue-5 green-3", first=RIGHT),
    (
        _BLUE_PLUS_4,
        Task(
            "With two cards, {B} may well have no red. Press {challenge} anyway, to see what it costs.",
            Challenge(),
        ),
    ),
    "Only the color counts, so the Blue 5 was no bluff. You drew 6 in place of 4, and lost the turn.",
)

_BLUFFING = Exercise(
    "Your own bluff",
    deal(
        "wild-draw4 red-3 blue-7 green-1 | blue-2 green-4 yellow-2 yellow-7 | red-7 blue-4 green-5 yellow-1"
    ),
    (
        Task(
            "You may bluff too. You hold red, and the line under your hand warns you. "
            "Try your Wild +4 with {confirm}.",
            play("wild-draw4"),
        ),
        Reply(LEFT, Challenge()),
    ),
    "{A} challenged, saw your Red 3, and you drew the 4. A bluff that nobody challenges stands.",
)

BLUFFS_LESSON = Lesson(
    "Bluffs and challenges",
    "Under the official rules, a Wild +4 can be a bluff. When to call one, and what it risks. One minute.",
    Card("wild-draw4"),
    OFFICIAL,
    (_CALLING_A_BLUFF, _A_WRONG_CHALLENGE, _BLUFFING),
    "You know when to challenge.",
)
