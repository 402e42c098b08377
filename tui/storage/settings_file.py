"""settings.toml. It holds only what the player has chosen, so defaults and flags never get into it."""

import getpass
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from engine.game.options import OptionError, read_options
from engine.table.denials import Denied
from engine.table.player_text import clean_name, stored_name
from tui.storage import toml_file
from tui.storage.settings import Settings

_HEADER = "# Settings for uno. Edit them here, or on its Settings screen.\n"


@dataclass
class BadName(OptionError):
    value: object


def load(path: Path) -> Settings:
    """Raises `BadFile`."""
    exists = os.path.exists(path)  # noqa: PTH110 - Path.exists raises for a folder that is closed to us
    chosen = toml_file.read(path, chosen_in) if exists else {}
    return Settings(**{"name": _login_name(), **chosen})


def save(path: Path, old: Settings, new: Settings) -> None:
    """Write what differs between the two, and leave the rest of the file alone. Raises `BadFile`."""
    changes = _differences(msgspec.to_builtins(old), msgspec.to_builtins(new))
    if changes:
        toml_file.change(path, changes, chosen_in, _HEADER)


def chosen_in(pairs: dict[str, Any]) -> dict[str, Any]:
    """The settings that `pairs` name, checked. Raises `OptionError`."""
    chosen = read_options(pairs.items(), Settings)
    if "name" in chosen:
        chosen["name"] = _name(chosen["name"])
    if "keys" in chosen:
        from tui.storage.key_bindings import read_keys

        chosen["keys"] = read_keys(chosen["keys"])
    return chosen


def _name(value: object) -> str:
    with suppress(Denied):
        if type(value) in (str, int):
            return stored_name(str(value), _login_name())
    raise BadName(value)


def _login_name() -> str:
    with suppress(Denied, OSError, KeyError, ImportError):  # getuser's errors differ by system and version
        return clean_name(getpass.getuser())
    return Settings().name


def _differences(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    return {
        name: _differences(old[name], value) if isinstance(value, dict) else value
        for name, value in {**dict.fromkeys(old), **new}.items()
        if value != old.get(name)
    }
