"""The lesson in Korbo's rules."""

from engine.game.cards import Card
from engine.game.moves import Accept, Pick, Trade
from engine.game.rules import KORBO
from tui.learn.lessons.script import LEFT, RIGHT, Exercise, Lesson, Reply, Task, deal, play

# Between them they hold each color, and neither holds them all.
_OTHERS = "blue-1 blue-3 green-4 green-6 | red-2 red-9 yellow-4 yellow-7"
_SPARE = "yellow-8 green-9 blue-7"

_EXERCISES = (
    Exercise(
        "Stacks",
        deal(f"blue-draw2 {_SPARE} | blue-1 blue-3 green-4 | red-draw2 green-draw2 red-2 yellow-4", RIGHT),
        (
            Reply(RIGHT, play("red-draw2")),
            Task(
                "{B}'s +2 waits on you as a stack. Any Draw Card, of any color, passes it on: "
                "play your +2 with {confirm}.",
                play("blue-draw2"),
            ),
            Reply(LEFT, Accept()),
            Reply(RIGHT, play("green-draw2")),
            Task(
                "{A} took all 4. You have no answer to this new one, so take it with {draw} or {confirm}.",
                Accept(),
            ),
        ),
        "A stack grows until someone takes it. If it holds a +2 or a +4, that costs their turn.",
    ),
    Exercise(
        "Deflecting",
        deal(
            f"green-reverse blue-skip {_SPARE} | yellow-draw2 blue-1 blue-3 green-4"
            " | red-draw2 yellow-skip red-2 red-9",
            RIGHT,
        ),
        (
            Reply(RIGHT, play("red-draw2")),
            Task(
                "A Reverse of any color sends a stack back where it came from. Play yours: {confirm}.",
                play("green-reverse"),
            ),
            Reply(RIGHT, play("yellow-skip")),
            Reply(LEFT, play("yellow-draw2")),
            Task(
                "{B} passed it on with a Skip, and {A} made it 4. Your Skip can pass it on too: {confirm}.",
                play("blue-skip"),
            ),
            Reply(RIGHT, Accept()),
        ),
        "{B} drew all 4. A Reverse or a Skip answers a skip in the same way.",
    ),
    Exercise(
        "Several cards",
        deal(f"red-draw2 green-draw2 {_SPARE} | {_OTHERS}"),
        (
            Task(
                "Play both +2s at once: {add} sets the red one aside, {next} goes to the green one, "
                "and {confirm} plays them.",
                play("red-draw2 green-draw2"),
            ),
            Reply(LEFT, Accept()),
        ),
        "{A} drew 4. Any +2s and +4s go together, and so do Skips. Only the first must fit.",
    ),
    Exercise(
        "Match",
        deal(f"match {_SPARE} | {_OTHERS}"),
        (
            Task(
                "Magenta cards fit anything. Play Match with {confirm}, and name a color others may lack.",
                play("match"),
            ),
        ),
        "One of them showed that color, and the other faces 3 cards. Had both shown it, you would draw 4.",
    ),
    Exercise(
        "Trade",
        deal(f"trade {_SPARE} | wild-draw4 {_OTHERS}"),
        (
            Task(
                "Trade lets you look through the next player's hand. Play it with {confirm}.", play("trade")
            ),
            Task(
                "Choose a card to take with {left}{right} and {confirm}, then one of yours to give.",
                Trade(Card.WILD_DRAW4, Card.BLUE_7),
            ),
        ),
        "Only you and {A} know which cards changed hands.",
    ),
    Exercise(
        "Draw Next",
        deal(f"draw-next {_SPARE} | red-6 {_OTHERS}"),
        (
            Task(
                "Draw Next is a trap for whoever plays the next number. Lay it with {confirm}.",
                play("draw-next"),
            ),
            Reply(LEFT, play("red-6")),
        ),
        "{A} played a 6, and so drew 6. Take care: the trap would spring on you too.",
    ),
    Exercise(
        "Lottery",
        deal(f"lottery {_SPARE} | {_OTHERS}"),
        (
            Task("Lottery rolls a 20-sided die. Try your luck with {confirm}.", play("lottery")),
            Reply(LEFT, Accept()),
        ),
        "Above 10, so {A} drew the roll less 10. Below 10, you would have drawn 4.",
    ),
    Exercise(
        "Rainbow",
        deal(f"rainbow {_SPARE} | {_OTHERS}", draw="wild war"),
        (
            Task(
                "Rainbow makes {A} draw until a color turns up. Play it with {confirm}, and name one.",
                play("rainbow"),
            ),
            Reply(LEFT, Accept()),
        ),
        "{A} keeps the cards before it. The one found is laid down, as if you had played it.",
    ),
    Exercise(
        "Improvised Explosive",
        deal(f"explosive {_SPARE} | {_OTHERS}"),
        (
            Task(
                "The Improvised Explosive makes everyone draw 4, you too. Set it off with {confirm}.",
                play("explosive"),
            ),
        ),
        "You drew at once. The others face theirs as stacks, which they may still answer.",
    ),
    Exercise(
        "War",
        deal(f"war {_SPARE} | {_OTHERS}"),
        (
            Task("War is a duel with the next player. Declare it with {confirm}.", play("war")),
            Task(
                "You each give up a number card, in secret, and the higher wins. Pick one with {confirm}.",
                Pick(Card.GREEN_9),
            ),
            Reply(LEFT, Pick(Card.GREEN_4)),
        ),
        "You beat the 4, so {A} faces 3 cards. On a tie, you would both draw.",
    ),
    Exercise(
        "Override",
        deal(f"override red-draw2 {_SPARE} | blue-1 blue-3 green-4 green-6 | red-2 yellow-4"),
        (
            Task(
                "Override aims a card at anyone. {confirm} sets it aside, {confirm} adds your +2, "
                "and then you choose whom to hit.",
                play("override red-draw2"),
            ),
        ),
        "The stack waits on the player you chose. {A} still plays next.",
    ),
)

KORBO_LESSON = Lesson(
    "Korbo's rules",
    "Stacks, deflecting, several cards in one play, and each of the eight new cards. Four minutes.",
    Card("rainbow"),
    KORBO,
    _EXERCISES,
    "You have played all of Korbo's cards.",
)
