"""One line for each thing that can be wrong with a settings file or a rules file."""

import unicodedata
from collections.abc import Sequence

from engine.game.options import OptionError
from engine.game.rules import PRESETS
from engine.table.player_text import NAME_CELLS, RULES_NAME_CHARACTERS, printable
from tui.storage.settings_file import BadName
from tui.storage.toml_file import MAX_BYTES, BadFile, TooLarge, TypographicCharacter
from tui.text.errors import option_error, quoted
from tui.text.lines import listed

BAD_SET_NAME = (
    f"Use up to {RULES_NAME_CHARACTERS} letters, digits, spaces and ' - _ ! & + , ( ). "
    "Begin with a letter or a digit."
)
NO_HOME = "there is no home folder to keep settings and games in; set HOME to the full path of a folder"
RESERVED_SET_NAME = "That name belongs to a preset or to the system. Choose another."


def file_error(error: BadFile) -> str:
    return f"{printable(str(error.path))}: {_cause(error.cause)}"


def not_saved(error: BadFile) -> str:
    """The file comes last, since a narrow screen may cut its path off."""
    return f"Not saved: {_cause(error.cause)} ({printable(str(error.path))})"


def no_such_rules(typed: str, saved: Sequence[str]) -> str:
    choices = listed([*PRESETS, *map(printable, saved), "the path of a TOML file"], "or")
    return f"there is no preset, saved set or file {quoted(typed)}; use {choices}"


def _cause(cause: Exception) -> str:
    from tui.storage.key_bindings import KeyTaken, NoSuchKey

    match cause:
        case OSError():
            return str(cause.strerror)
        case TooLarge():
            return f"the file can be at most {MAX_BYTES // 2**10} KiB"
        case RecursionError():
            return "its keys or lists are nested too deeply"
        case UnicodeError():
            return "this is not UTF-8 text; save it as UTF-8"
        case TypographicCharacter(line, found, plain):
            kind = "a curly quote" if plain in "\"'" else f"a {unicodedata.name(found).lower()}"
            return f"line {line} has {kind} ({found}); type {plain.strip() or 'a plain space'} in its place"
        case BadName():
            return f"name cannot be {quoted(cause.value)}; use 1 to {NAME_CELLS} visible characters"
        case NoSuchKey():
            examples = "one character, or a name such as space, tab, f2 or ctrl+d"
            return f"keys.{cause.action} cannot be {quoted(cause.typed)}; use {examples}"
        case KeyTaken():
            taken = f"{quoted(cause.key)}, which is the key of {cause.holder}"
            return f"keys.{cause.action} cannot be {taken}; use a key that no other action has"
        case OptionError():
            return option_error(cause)
    return f'{printable(str(cause))[:160]}; write each option once, on a line of its own, as option = "value"'
