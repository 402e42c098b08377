"""The lesson in Flip. A card is dealt by both its faces, and played by the one that is up."""

from functools import partial

from engine.game.cards import Card
from engine.game.moves import Accept, Draw
from engine.game.rules import FLIP
from tui.learn.lessons import script
from tui.learn.lessons.script import LEFT, RIGHT, Exercise, Lesson, Reply, Task, play

# A Flip turns the pile over, so on the dark side it is drawn from the end.
_PILE = (
    "green-7/teal-2 yellow-8/pink-1 blue-2/pink-6 red-9/purple-5 green-5/orange-7 yellow-2/teal-8 "
    "blue-3/purple-8 red-6/orange-9 green-4/pink-8 yellow-9/purple-4 blue-8/teal-4 green-1/orange-5 "
) * 2
_SPARE = "yellow-7/purple-6 blue-9/orange-5"
_LEFT_SPARE = "blue-3/teal-2 green-4/teal-9"
_RIGHT_SPARE = "yellow-8/orange-2 green-3/purple-2"

# The first Flip of a round shows the back of its opening card: a Pink 2.
_deal = partial(script.deal, top="red-5/pink-2", pile=_PILE)

_EXERCISES = (
    Exercise(
        "Flipping",
        _deal(
            f"red-flip/pink-8 green-5/teal-4 yellow-skip/teal-flip {_SPARE}"
            f" | red-draw1/pink-4 yellow-2/teal-1 {_LEFT_SPARE} | blue-8/teal-4 green-7/teal-2 {_RIGHT_SPARE}"
        ),
        (
            Task(
                "Every card has a light side and a dark side. A Flip turns them all over: "
                "play yours with {confirm}.",
                play("red-flip"),
            ),
            Reply(LEFT, play("pink-4")),
            Reply(RIGHT, play("teal-4")),
            Task(
                "The dark side is pink (K), teal, orange and purple (P). Match as ever: "
                "play your Teal 4 with {confirm}.",
                play("teal-4"),
            ),
            Reply(LEFT, play("teal-1")),
            Reply(RIGHT, play("teal-2")),
            Task("The dark side has Flips too. Go back to the light with {confirm}.", play("teal-flip")),
        ),
        "Your light cards are back. The discard pile turns over too, so a Flip changes the card to match.",
    ),
    Exercise(
        "The dark cards",
        _deal(
            f"yellow-1/pink-skip-everyone yellow-3/pink-draw5 green-6/wild-draw-color {_SPARE}"
            f" | yellow-2/teal-1 {_LEFT_SPARE} | red-flip/purple-3 blue-5/pink-9 {_RIGHT_SPARE}",
            RIGHT,
        ),
        (
            Reply(RIGHT, play("red-flip")),
            Task(
                "{B} flipped, and dark cards hit harder. Play your Skip Everyone with {confirm}.",
                play("pink-skip-everyone"),
            ),
            Task(
                "Your turn again. The light side has a +1, but this is a +5. Hit {A} with {confirm}.",
                play("pink-draw5"),
            ),
            Reply(RIGHT, play("pink-9")),
            Task(
                "Wild Draw Color makes {A} draw until a color turns up. "
                "Play it with {confirm}, and name one.",
                play("wild-draw-color"),
            ),
            Reply(LEFT, Accept()),
        ),
        "{A} keeps all that they drew. Like a Wild +4, this card can be challenged.",
    ),
    Exercise(
        "Reading backs",
        _deal(
            f"red-flip/pink-8 red-1/pink-3 {_SPARE} | red-8/teal-7 red-6/orange-9"
            f" | blue-5/pink-9 {_RIGHT_SPARE}"
        ),
        (
            Task(
                "You see the others' backs, and {open_hands} lists them. A Flip will turn up pink again, "
                "and {A} has none. Flip with {confirm}.",
                play("red-flip"),
            ),
            Reply(LEFT, Draw()),
        ),
        "{A} had to draw. The backs are now the light sides, so you know what the next Flip brings them.",
    ),
    Exercise(
        "Reading the pile",
        _deal(
            f"green-4/pink-8 {_SPARE} | red-1/pink-3 {_LEFT_SPARE}"
            f" | red-flip/purple-3 {_RIGHT_SPARE} red-7/orange-1",
            draw="yellow-3/pink-draw5",
        ),
        (
            Task(
                "The draw pile shows the back of its top card: a Pink +5. "
                "Nothing fits, so draw it with {confirm}.",
                Draw(),
            ),
            Reply(LEFT, play("red-1")),
            Reply(RIGHT, play("red-flip")),
            Task(
                "It was only a Yellow 3, but {B} flipped, and there is your +5. Play it with {confirm}.",
                play("pink-draw5"),
            ),
        ),
        "The others see your backs, but you do not. Remember those that you draw.",
    ),
)

FLIP_LESSON = Lesson(
    "Flip",
    "Flipping, the cards of the dark side, and reading the backs of the others' cards. Two minutes.",
    Card("teal-flip"),
    FLIP,
    _EXERCISES,
    "You know both sides of Flip.",
)
