"""The words of the Settings screen."""

from tui.keys import BINDINGS, key_label
from tui.storage.key_bindings import KeyTaken, NoSuchKey

# What each setting is called on screen, and what it does.
SETTING_HELP = {
    "name": ("Name", "What the other players call you."),
    "pace": ("Pace", "How long bots take over a move. At instant, they do not wait at all."),
    "theme": ("Theme", "The colors. Every card also shows its color's letter."),
    "ascii": ("ASCII only", "For a terminal or a font that garbles the lines and arrows."),
    "animation": ("Animation", "Cards fly and dice roll. Any key skips ahead."),
    "bell": ("Bell", "Rings when your turn comes in a network game."),
    "hand_order": ("Hand order", "Sort your cards by color or by number, or leave them as they were drawn."),
    "open_hands": ("Open hands", "At a shared keyboard, all see every hand, and nobody has to look away."),
    "keys": ("Keys", "Give any action another key."),
}


def key_refusal(error: NoSuchKey | KeyTaken) -> str:
    if isinstance(error, NoSuchKey):
        return "That key cannot be used."
    holder, key = BINDINGS[error.holder], key_label(error.key)
    if holder.fixed:
        return f"The {key} key cannot be changed."
    return f"The {key} key is taken: {holder.description}."
