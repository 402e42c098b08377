"""Giving an action another key, on screen or in the settings file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from textual.keys import Keys, _character_to_key

from engine.game.options import BadValue, Contradiction, OptionError, UnknownOption, plain
from tui.keys import BINDINGS, LABELS, Keymap, character_of

Changes = dict[str, tuple[str, ...]]
CHANGEABLE = tuple(action for action, binding in BINDINGS.items() if not binding.fixed)
_NAMED = {key.value for key in Keys if not key.value.startswith("<")}
_BY_LABEL = {label: key for key, label in LABELS.items()}


@dataclass
class NoSuchKey(OptionError):
    action: str
    typed: object


@dataclass
class KeyTaken(OptionError):
    action: str
    key: str
    holder: str


def rebound(changes: Changes, action: str, typed: str | None) -> Changes:
    """With that key for `action`, or with None, its usual ones. Raises `NoSuchKey` or `KeyTaken`."""
    usual = BINDINGS[action].keys
    others = {other: keys for other, keys in changes.items() if other != action}
    if typed is None or (key := _key(action, typed)) in usual:
        return _checked(others, [action])
    # Where an action has an arrow as well as a letter, the new key replaces the letter.
    kept = [each for each in usual if len(usual) > 1 and len(each) > 1]
    return _checked({**others, action: (key, *kept)}, [action])


def read_keys(table: object) -> Changes:
    """The `[keys]` of a settings file. Raises `OptionError`."""
    if not isinstance(table, dict):
        raise BadValue("keys", table, ('a [keys] section with lines such as draw = "z"',))
    changes: Changes = {}
    for spelling, value in table.items():
        action = plain(spelling)
        if action not in CHANGEABLE:
            raise UnknownOption(f"keys.{spelling}", CHANGEABLE)
        keys = tuple(_key(action, each) for each in (value if isinstance(value, list) and value else [value]))
        if changes.setdefault(action, keys) != keys:
            raise Contradiction(f"keys.{action}")
    return _checked(changes, list(changes))


def _key(action: str, typed: object) -> str:
    if isinstance(typed, str):
        word = (typed.strip() or typed).lower()
        word = _BY_LABEL.get(word, word)
        for name in word, word.replace("-", "+"), plain(word).replace("_", ""):
            if name in _NAMED:
                return name
        character = word if len(word) == 1 else character_of(plain(word))
        if character and len(character) == 1 and character.isprintable():
            return _character_to_key(character)
    raise NoSuchKey(action, typed)


def _checked(changes: Changes, actions: Sequence[str]) -> Changes:
    keys: Mapping[str, tuple[str, ...]] = Keymap(changes).keys
    for action in actions:
        for key in keys[action]:
            for holder in keys:
                if holder != action and key in keys[holder]:
                    raise KeyTaken(action, key, holder)
    return changes
