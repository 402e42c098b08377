"""Every key of the application. Pages, the key line and the help are all made from this one table."""

import unicodedata
from collections.abc import Mapping
from itertools import chain, count
from string import ascii_lowercase
from typing import NamedTuple

from textual.keys import KEY_NAME_REPLACEMENTS, REPLACED_KEYS, key_to_character

from tui.keys.layouts import LAYOUTS, Keyboard, language_of


class Binding(NamedTuple):
    keys: tuple[str, ...]  # by Textual's names; the first is the one shown
    description: str
    group: str = "table"
    fixed: bool = False  # so that no setting can lock a player in


BINDINGS = {
    "left": Binding(("left", "h"), "move left"),
    "right": Binding(("right", "l"), "move right"),
    "up": Binding(("up", "k"), "move up"),
    "down": Binding(("down", "j"), "move down"),
    "next": Binding(("tab",), "go to the next playable card"),
    "previous": Binding(("shift+tab",), "go to the playable card before"),
    "confirm": Binding(("enter",), "play the card, or do the obvious thing", fixed=True),
    "digit": Binding(tuple("0123456789"), "play or pick that number", fixed=True),
    "add": Binding(("space",), "add a card to the play, or jump in"),
    "draw": Binding(("d",), "draw, take a stack, or keep a drawn card"),
    "uno": Binding(("u",), "call UNO, or catch someone who has not"),
    "challenge": Binding(("c",), "challenge a bluff; at one keyboard, also catch"),
    "speed": Binding(("f",), "hurry the bots, or change a replay's speed"),
    "red": Binding(("r",), "name red"),
    "yellow": Binding(("y",), "name yellow"),
    "green": Binding(("g",), "name green"),
    "blue": Binding(("b",), "name blue"),
    "about": Binding(("i",), "explain the card under the cursor"),
    "tip": Binding(("t",), "ask for a tip, which leaves the match unrated"),
    "scores": Binding(("s",), "show the scores and the full log"),
    "open_hands": Binding(("o",), "show what you may see of the other hands"),
    "chat": Binding(("slash",), "chat"),
    "help": Binding(("question_mark",), "show the keys and the rules"),
    "menu": Binding(("q",), "open the menu"),
    "back": Binding(("escape",), "back out, losing nothing", fixed=True),
    "redraw": Binding(("ctrl+l",), "draw the screen again", fixed=True),
    "quit": Binding(("ctrl+c",), "quit", fixed=True),
    "page_up": Binding(("pageup",), "go a page up", "lists"),
    "page_down": Binding(("pagedown",), "go a page down", "lists"),
    "first": Binding(("home",), "go to the start", "lists"),
    "last": Binding(("end",), "go to the end", "lists"),
    "add_bot": Binding(("a",), "add a bot", "lobby"),
    "remove": Binding(("x", "delete", "backspace"), "remove the seat under the cursor", "lobby"),
    "rewind": Binding(("w",), "play backwards, or pause", "replay"),
    "review": Binding(("v",), "review the match", "replay"),
    "pink": Binding(("k",), "name pink", "flip"),
    "teal": Binding(("t",), "name teal", "flip"),
    "orange": Binding(("o",), "name orange", "flip"),
    "purple": Binding(("p",), "name purple", "flip"),
}
# These act only while a dark color is being named, so their usual keys can be other actions' usual keys too.
_DARK_COLORS = [action for action, binding in BINDINGS.items() if binding.group == "flip"]
# A settings file may be older than these actions, so they give way to any key that a player has chosen.
_ADDED_LATER = "review", *_DARK_COLORS

LABELS = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "escape": "esc",
    "pageup": "pgup",
    "pagedown": "pgdn",
}


def key_of(character: str) -> str:
    """Textual's name for the key that types a printable character."""
    if character.isalnum():
        return character
    name = unicodedata.name(character, character).lower().replace("-", "_").replace(" ", "_")
    return KEY_NAME_REPLACEMENTS.get(name, name)


# Textual cannot find a character again if its Unicode name has a hyphen, as some Thai vowels do.
_LAYOUT_CHARACTERS = {key_of(character): character for character in set("".join(LAYOUTS.values()))}


def character_of(key: str) -> str | None:
    """The visible character that a key of that name types, if any."""
    character = (
        _LAYOUT_CHARACTERS.get(key) or key_to_character(REPLACED_KEYS.get(key, key)) or key_to_character(key)
    )
    return character if character and character.isprintable() and not character.isspace() else None


def key_label(key: str) -> str:
    return LABELS.get(key) or character_of(key) or key


def _ascii_form(character: str) -> str | None:
    """For a digit of any script, or a full-width letter or sign."""
    if character.isdecimal():
        return str(int(character))
    full_width = unicodedata.east_asian_width(character) == "F"
    return unicodedata.normalize("NFKC", character)[0] if full_width else None


class Keymap:
    def __init__(self, changes: Mapping[str, tuple[str, ...]]) -> None:
        """`changes` gives other keys for some actions."""
        self.keys = {action: changes.get(action, binding.keys) for action, binding in BINDINGS.items()}
        chosen = {key for action, keys in changes.items() for key in keys if key not in BINDINGS[action].keys}
        for action in _ADDED_LATER:
            if action not in changes and chosen.intersection(self.keys[action]):
                # A color can be picked with the arrows, but any other action needs a key.
                self.keys[action] = () if action in _DARK_COLORS else (self._free_key(),)
        self._actions = {key: action for action, keys in reversed(self.keys.items()) for key in keys}
        self._keyboard = Keyboard(language_of())

    def action(self, key: str) -> str | None:
        return self._actions.get(self.canonical(key))

    def canonical(self, key: str) -> str:
        """The bound key that a pressed key stands for, or `key` itself if there is none.

        It is tried as it is, without caps lock, and then in its ASCII form or by its place on the keyboard.
        """
        character = character_of(key)
        if character is None:
            return key
        lower = character.lower()[0]
        meant = key, key_of(lower), key_of(_ascii_form(lower) or self._keyboard.us_character(character))
        return next((each for each in meant if each in self._actions), key)

    def label(self, action: str) -> str:
        """Empty for an action that is left without a key."""
        return self.labels(action).partition(" ")[0]

    def labels(self, action: str) -> str:
        return "0-9" if action == "digit" else " ".join(map(key_label, self.keys[action]))

    def _free_key(self) -> str:
        taken = set(chain(*self.keys.values(), *(binding.keys for binding in BINDINGS.values())))
        keys = chain(ascii_lowercase, (f"f{number}" for number in count(1)))
        return next(key for key in keys if key not in taken)
