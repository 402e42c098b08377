"""The coach's sentences, with the learner's own keys in them."""

from collections.abc import Sequence
from string import Formatter

from tui.keys import Keymap
from tui.learn.lessons.script import LEFT, RIGHT
from tui.text.lines import Inked, Piece, strong

WATCH = "Watch what the others do."
GO_ON = "Press {confirm} to go on."
SET_UP = "Not that one just now. The move is set up for you: press {confirm}."
PRESS_UNO = "First press {uno}."
PRESS_CHALLENGE = "This time, press {challenge} to challenge."
HELD_UP = "The others wait while you press {uno}."
TIP = "The move is set up: press {confirm}."
AT_ANY_TABLE = "At any table, {about} explains a card and {tip} suggests a move."


def filled_in(text: str, keymap: Keymap, names: Sequence[str]) -> list[Piece]:
    opponents = {"A": names[LEFT], "B": names[RIGHT]}
    line: list[Piece] = []
    for words, name, _, _ in Formatter().parse(text):
        line.append(words)
        if name:
            line.append(strong(opponents[name]) if name in opponents else Inked(keymap.label(name), "accent"))
    return line
