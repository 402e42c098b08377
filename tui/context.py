"""The outside world as the application sees it. Tests pass their own."""

import os
import sys
from collections.abc import Callable
from datetime import date
from functools import cached_property
from pathlib import Path
from random import Random, SystemRandom
from typing import TYPE_CHECKING, NamedTuple

import platformdirs
from msgspec import Struct, field
from msgspec.structs import replace

from engine.game.rules import Rules
from engine.table.pace import PACES
from engine.table.world import Clock, LoopClock, World
from tui.drawing.palette import Depth
from tui.storage.settings import Settings
from tui.storage.setup import Setup

if TYPE_CHECKING:
    from net.discovery.interface import Discovery
    from tui.profile.interface import Profile

_APP = "uno-tui"


class Folders(Struct, frozen=True):
    config: Path
    data: Path

    @property
    def settings(self) -> Path:
        return self.config / "settings.toml"

    @property
    def rule_sets(self) -> Path:
        return self.config / "rules"

    @property
    def setup(self) -> Path:
        return self.data / "setup.json"

    @property
    def records(self) -> Path:
        return self.data / "records"

    @property
    def history_index(self) -> Path:
        return self.data / "history.index"

    @property
    def network(self) -> Path:
        """Tokens, and the tables that this computer hosts."""
        return self.data / "network"


class NoHomeFolder(Exception):
    """Neither the environment nor the system says where this user's files go."""


def user_folders() -> Folders:
    """Raises `NoHomeFolder`."""
    try:
        config, data = platformdirs.user_config_path(_APP, False), platformdirs.user_data_path(_APP, False)
    except RuntimeError:
        raise NoHomeFolder from None
    if os.path.expanduser("~") == "~":  # noqa: PTH111 - only the XDG variables are set
        os.environ["HOME"] = str(data)  # asyncssh cannot start without one
    return Folders(_where_files_are(config), _where_files_are(data))


def _where_files_are(folder: Path) -> Path:
    """On macOS, platformdirs follows the XDG variables only since 4.6. Files stored earlier stay in use."""
    if sys.platform == "darwin" and not os.path.isdir(folder):  # noqa: PTH112 - never raises
        library = os.path.expanduser(f"~/Library/Application Support/{_APP}")  # noqa: PTH111
        if os.path.isdir(library):  # noqa: PTH112
            return Path(library)
    return folder


class Lan(NamedTuple):
    """Where the home screen's Host and Join go."""

    discovery: "Discovery"
    bind: str
    port: int


class Context(Struct, dict=True):  # for its cached property
    settings: Settings = field(default_factory=Settings)
    folders: Folders | None = None  # None for an SSH guest, who may touch no file
    depth: Depth | None = None  # None asks the terminal
    clock: Clock = field(default_factory=LoopClock)
    seed: int | None = None
    remote: bool = False  # over SSH
    lan: Callable[[], Lan] | None = None  # asked only when needed, since it imports the network
    setup: Setup = field(default_factory=Setup)  # the remembered one
    draft: Setup | None = None  # left in New game without dealing
    rules: Rules | None = None  # from flags: they stand in for the set-up's, for this run
    rules_name: str | None = None  # of the saved set that the flags named

    @property
    def next_game(self) -> Setup:
        """What Quick play deals."""
        return replace(self.setup, rules=self.rules, rules_name=self.rules_name) if self.rules else self.setup

    def world(self) -> World:
        rng = SystemRandom() if self.seed is None else Random(self.seed)
        return World(
            self.folders.records if self.folders else None, PACES[self.settings.pace], rng, self.clock
        )

    def today(self) -> date:
        return date.fromtimestamp(self.clock.date())

    @cached_property
    def profile(self) -> "Profile | None":
        """Where the player's settings and matches are kept. A club sets its own, for the visit."""
        from tui.profile.folder import FolderProfile  # the first frame needs none

        folders = self.folders
        return FolderProfile(folders.settings, folders.records, folders.history_index) if folders else None

    def save_settings(self, settings: Settings) -> str | None:
        """Store where they differ from those in force. Returns why that failed, if it did."""
        return self.profile.save_settings(self.settings, settings) if self.profile else None
