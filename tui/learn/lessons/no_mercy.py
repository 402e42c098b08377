"""The lesson in No Mercy."""

from engine.game.cards import Card, Color
from engine.game.moves import Accept, Draw, NameColor
from engine.game.rules import NO_MERCY
from tui.learn.lessons.script import LEFT, RIGHT, Exercise, Lesson, Reply, Task, deal, play

_OTHERS = "blue-1 blue-3 green-4 green-6 | red-2 red-9 yellow-4 yellow-6"
_SPARE = "yellow-8 green-9 blue-2"
_EIGHTEEN_CARDS = "blue-1 blue-3 green-4 green-6 red-8 red-9 yellow-1 yellow-2 yellow-9 " * 2

_EXERCISES = (
    Exercise(
        "Stacking up",
        deal(
            f"red-draw2 wild-draw6 {_SPARE} | red-draw2 blue-1 blue-3 green-4 | blue-draw4 red-2 yellow-4",
            LEFT,
        ),
        (
            Reply(LEFT, play("red-draw2")),
            Reply(RIGHT, play("blue-draw4")),
            Task(
                "A stack passes on only with an equal or higher card. After a +4 your +2 is too low: "
                "play the Wild +6 with {confirm}.",
                play("wild-draw6"),
            ),
            Reply(LEFT, Accept()),
        ),
        "{A} had no +6 or +10, and so drew all 12 and lost the turn.",
    ),
    Exercise(
        "The mercy limit",
        deal(
            f"{_SPARE} | {_EIGHTEEN_CARDS} | red-2 yellow-4 yellow-6",
            draw="green-1 blue-6 wild-draw10",
        ),
        (
            Task("Nothing fits, and here you draw until something does. Press {draw} or {confirm}.", Draw()),
            Task(
                "You must play what you found. {A} holds 18 cards, and 25 knocks a player out. "
                "Show no mercy: {confirm}.",
                play("wild-draw10"),
            ),
            Reply(LEFT, Accept()),
        ),
        "{A} reached 25 and is out of the round. You win by going out, or by being the last one left.",
    ),
    Exercise(
        "Discard All",
        deal(f"red-discard-all red-1 red-4 red-8 red-skip {_SPARE} | {_OTHERS}"),
        (
            Task(
                "Discard All takes every card of its color with it. Shed all your reds with {confirm}.",
                play("red-discard-all"),
            ),
        ),
        "Five cards in one turn. Those that went with it do nothing, so {A} is not skipped.",
    ),
    Exercise(
        "Skip Everyone",
        deal(f"red-skip-everyone red-3 {_SPARE} | {_OTHERS}"),
        (
            Task("Skip Everyone does what it says. Play it with {confirm}.", play("red-skip-everyone")),
            Task("It is your turn again. Play your Red 3 with {confirm}.", play("red-3")),
        ),
        "Two cards gone before anyone else could move.",
    ),
    Exercise(
        "Wild Reverse +4",
        deal(f"wild-reverse-draw4 {_SPARE} | {_OTHERS}"),
        (
            Task(
                "Wild Reverse +4 turns play around first, so it hits {B}, not {A}. "
                "Play it with {confirm}, and name a color.",
                play("wild-reverse-draw4"),
            ),
            Reply(RIGHT, Accept()),
        ),
        "{B} drew 4. Take care when only two are left: then the 4 come back to you.",
    ),
    Exercise(
        "Color Roulette",
        deal(f"roulette {_SPARE} | {_OTHERS}"),
        (
            Task(
                "Color Roulette makes {A} name a color, and draw until it comes. Play it with {confirm}.",
                play("roulette"),
            ),
            Reply(LEFT, NameColor(Color.RED)),
        ),
        "{A} named red, drew 4 to find one, keeps them all and loses the turn. No card can answer it.",
    ),
    Exercise(
        "Sevens and zeros",
        deal(
            f"red-0 red-3 {_SPARE} | red-6 blue-1 green-4"
            " | red-7 blue-3 blue-8 green-1 green-6 yellow-2 yellow-4"
        ),
        (
            Task("A 0 passes every hand to the next player. Play yours with {confirm}.", play("red-0")),
            Reply(LEFT, play("red-3")),
            Reply(RIGHT, play("red-6")),
            Task(
                "You got {B}'s big hand. A 7 swaps hands: play it with {confirm}, "
                "and choose who has the fewest cards.",
                play("red-7"),
            ),
        ),
        "A 7 always swaps, so play it when your hand is large. No small hand is safe.",
    ),
)

NO_MERCY_LESSON = Lesson(
    "No Mercy",
    "Stacks that only grow, knock-outs at 25 cards, four new cards, and hands that change places. "
    "Three minutes.",
    Card("green-skip-everyone"),
    NO_MERCY,
    _EXERCISES,
    "You are ready for No Mercy.",
)
