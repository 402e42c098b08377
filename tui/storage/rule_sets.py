"""Rule files: any that is named by its path, and the sets that are saved by name."""

import re
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from engine.game.cards.definition import Definition
from engine.game.options import plain
from engine.game.rules import OPTIONS, Rules, make_rules, preset_named
from engine.table.player_text import RULES_NAME_CHARACTERS, clean_rules_name, printable
from tui.storage import toml_file

# Any script, but of ASCII's signs only those that mean nothing in a path on any system.
# No character fits both alternatives, or a refusal would try every way to match those before it.
_NAME = re.compile(r"\w(?:[A-Za-z0-9_ '!&()+,\-]|[^\x00-\xa0])*")
_APOSTROPHES = re.compile("['`\u00b4\u02bc\u2018\u2019\uff07]")
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[\d¹²³]", re.IGNORECASE)  # no file's name on Windows
_HEADER = "# Rules for uno: a preset, and the options that differ from it.\n"


class RuleSet(NamedTuple):
    rules: Rules
    name: str | None = None  # as it was saved; a preset has none, and nor has a mix that is not saved


def read(path: Path) -> Rules:
    """Raises `BadFile`."""
    return toml_file.read(path, _rules)


def saved(folder: Path) -> list[Path]:
    with suppress(OSError):
        files = [path for path in folder.iterdir() if path.suffix.lower() == ".toml" and path.is_file()]
        return sorted(files, key=lambda path: (plain(path.stem), path.name))
    return []


def find(folder: Path, name: str) -> Path | None:
    """By looking through the folder, so that a name cannot lead out of it."""
    alike = [path for path in saved(folder) if _name_key(path.stem) == _name_key(name)]
    return min(alike, key=lambda path: plain(path.stem) != plain(name), default=None)


def read_saved(path: Path) -> RuleSet:
    """Raises `BadFile`."""
    return RuleSet(read(path), clean_rules_name(path.stem))


def load(folder: Path, name: str) -> RuleSet | None:
    """None if there is no set of that name that can be read."""
    with suppress(toml_file.BadFile):
        if path := find(folder, name):
            return read_saved(path)
    return None


def well_formed(name: str) -> bool:
    return len(name) <= RULES_NAME_CHARACTERS and _NAME.fullmatch(name) is not None


def reserved(name: str) -> bool:
    return preset_named(name) is not None or _DEVICE.fullmatch(name.strip()) is not None


def save(folder: Path, name: str, rules: Rules) -> Path:
    """Replaces the set of that name, unless its file has a mistake. Raises `BadFile`."""
    assert well_formed(name) and not reserved(name)
    path = find(folder, name) or folder / f"{name}.toml"
    changes = {"preset": rules.preset, **dict.fromkeys(OPTIONS), **rules.changes()}
    changes["cards"] = _card_changes(read(path) if path.exists() else rules, rules)
    toml_file.change(path, changes, _rules, _HEADER)
    return path


def _card_changes(before: Rules, rules: Rules) -> dict[str, Any] | None:
    """What turns the file's `[cards]` into that of `rules`. None removes a name."""
    blank = dict.fromkeys(Definition.__struct_fields__)
    cards = {
        key: entry if isinstance(entry, int) else blank | msgspec.to_builtins(entry)
        for key, entry in rules.cards.items()
    }
    return dict.fromkeys(before.cards) | cards if cards else None


def _rules(pairs: dict[str, Any]) -> Rules:
    return make_rules(pairs.items())


def _name_key(name: str) -> str:
    """The same however case, accents and apostrophes were typed, or the file system stores them."""
    return plain(unicodedata.normalize("NFKC", _APOSTROPHES.sub("", printable(name))).casefold())
