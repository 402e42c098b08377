"""Giving an action another key, on screen or in the settings file."""

from collections.abc import Iterable
from dataclasses import dataclass

from textual.keys import Keys

from engine.game.options import BadValue, Contradiction, OptionError, UnknownOption, plain
from tui.keys import BINDINGS, LABELS, Keymap, character_of, key_of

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
    """`changes` with `typed` as the key for `action`; None restores its default keys.

    Raises `NoSuchKey` or `KeyTaken`.
    """
    defaults = BINDINGS[action].keys
    others = {other: keys for other, keys in changes.items() if other != action}
    if typed is None or (key := _parse_key(action, typed)) in defaults:
        _without_conflicts({**others, action: defaults}, [action])
        return others
    # Where an action has an arrow as well as a letter, the new key replaces the letter.
    kept = [each for each in defaults if len(defaults) > 1 and len(each) > 1]
    return _without_conflicts({**others, action: (key, *kept)}, [action])


def read_keys(table: object) -> Changes:
    """The `[keys]` of a settings file. Raises `OptionError`."""
    if not isinstance(table, dict):
        raise BadValue("keys", table, ('a [keys] section with lines such as draw = "z"',))
    changes: Changes = {}
    for spelling, value in table.items():
        action = plain(spelling)
        if action not in CHANGEABLE:
            raise UnknownOption(f"keys.{spelling}", CHANGEABLE)
        keys = tuple(
            _parse_key(action, each) for each in (value if isinstance(value, list) and value else [value])
        )
        if changes.setdefault(action, keys) != keys:
            raise Contradiction(f"keys.{action}")
    return _without_conflicts(changes, changes)


def _parse_key(action: str, typed: object) -> str:
    if isinstance(typed, str):
        word = (typed.strip() or typed).lower()
        word = _BY_LABEL.get(word, word)
        for name in word, word.replace("-", "+"), plain(word).replace("_", ""):
            if name in _NAMED:
                return name
        character = word if len(word) == 1 else character_of(plain(word))
        if character and len(character) == 1 and character.isprintable():
            return key_of(character)
    raise NoSuchKey(action, typed)


def _without_conflicts(changes: Changes, actions: Iterable[str]) -> Changes:
    keys = Keymap(changes).keys
    for action in actions:
        for key in keys[action]:
            for holder in keys:
                usual_for_both = key in BINDINGS[action].keys and key in BINDINGS[holder].keys
                if holder != action and key in keys[holder] and not usual_for_both:
                    raise KeyTaken(action, key, holder)
    return changes
