"""Rule files: any that is named by its path, and the sets that are saved by name."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from engine.game.cards.definition import Definition
from engine.game.options import plain
from engine.game.rules import OPTIONS, Rules, make_rules, preset_named
from tui.storage import toml_file

NAME_LENGTH = 24
_NAME = re.compile(rf"\w[\w -]{{0,{NAME_LENGTH - 1}}}")
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[\d¹²³]", re.IGNORECASE)  # no file's name on Windows
_HEADER = "# Rules for uno: a preset, and the options that differ from it.\n"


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
    return next((path for path in saved(folder) if plain(path.stem) == plain(name)), None)


def well_formed(name: str) -> bool:
    return _NAME.fullmatch(name) is not None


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
