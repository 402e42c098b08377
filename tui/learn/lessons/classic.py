"""The lesson in the classic game."""

from engine.game.cards import Card
from engine.game.moves import Call, Catch, Draw
from engine.game.rules import CLASSIC
from tui.learn.lessons.script import LEFT, RIGHT, Exercise, Lesson, Reply, Task, deal, play

_MATCHING = Exercise(
    "Matching",
    deal(
        "red-3 blue-7 green-1 yellow-8 yellow-9 | red-7 blue-2 green-4 green-5 yellow-2"
        " | green-7 blue-4 red-9 red-2 yellow-1",
        draw="blue-6",
    ),
    (
        Task(
            "Be first to empty your hand. Match the pile's color: {left}{right} move the cursor, "
            "and {confirm} plays your Red 3.",
            play("red-3"),
        ),
        Reply(LEFT, play("red-7")),
        Reply(RIGHT, play("green-7")),
        Task(
            "The same number fits too, and changes the color. Play your Blue 7 with {confirm}.",
            play("blue-7"),
        ),
        Reply(LEFT, play("blue-2")),
        Reply(RIGHT, play("blue-4")),
        Task(
            "A dot marks each card that fits, and now none does. Draw one with {draw} or {confirm}.", Draw()
        ),
        Task("You drew a card that fits, so you may play it at once. Press {confirm}.", play("blue-6")),
    ),
    "That is every turn: match the color or the number, or draw a card.",
)

_ACTIONS = Exercise(
    "Action cards",
    deal(
        "red-skip red-reverse red-draw2 wild green-1 green-4 | red-6 red-9 blue-1 blue-3 yellow-4"
        " | red-1 red-2 blue-5 yellow-7 yellow-8"
    ),
    (
        Task("A Skip costs the next player, {A}, a turn. Play it with {confirm}.", play("red-skip")),
        Reply(RIGHT, play("red-1")),
        Task("{A} was skipped. Now turn play around with your Reverse: {confirm}.", play("red-reverse")),
        Reply(RIGHT, play("red-2")),
        Reply(LEFT, play("red-6")),
        Task(
            "Play runs the other way, so {B} follows you now. Hit them with your +2: {confirm}.",
            play("red-draw2"),
        ),
        Reply(LEFT, play("red-9")),
        Task(
            "{B} drew 2 and lost the turn. A Wild fits anything: play it with {confirm}, then name a color.",
            play("wild"),
        ),
    ),
    "Your color is now in force. A Wild +4 does the same, and the next player draws 4.",
)

_CALLING = Exercise(
    "UNO!",
    deal("red-2 red-8 | red-4 green-6 | red-6 blue-1 yellow-3 yellow-5"),
    (
        Task("Two cards to go. Play your Red 2 with {confirm}.", play("red-2")),
        Task(
            "One card left! Press {uno} to call UNO. In a real game be quick: if caught, you draw 2.",
            Call(),
        ),
        Reply(LEFT, play("red-4")),
        Task(
            "You called in time. But {A} is down to one card, and has not! Press {uno} to catch them.",
            Catch(LEFT),
        ),
        Reply(RIGHT, play("red-6")),
        Task("Caught: {A} drew 2. Now play your last card with {confirm}, and win.", play("red-8")),
    ),
    "You went out first, and score what the others still hold.",
)

CLASSIC_LESSON = Lesson(
    "The classic game",
    "Matching, drawing, the action cards, calling UNO and catching someone who forgets. Two minutes.",
    Card("red-reverse"),
    CLASSIC,
    (_MATCHING, _ACTIONS, _CALLING),
    "You know the classic game.",
)
