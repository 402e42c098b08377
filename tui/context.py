"""The outside world as the application sees it. Tests pass their own."""

from dataclasses import dataclass, field
from pathlib import Path
from random import Random, SystemRandom

from engine.table.pace import PACES
from engine.table.world import Clock, LoopClock, World
from tui.look.palette import Depth
from tui.settings import Settings


@dataclass(frozen=True)
class Folders:
    config: Path  # settings and named rule sets
    data: Path

    @property
    def records(self) -> Path:
        return self.data / "records"

    @property
    def network(self) -> Path:
        """Tokens, and the tables that this computer hosts."""
        return self.data / "network"


@dataclass
class Context:
    settings: Settings = field(default_factory=Settings)
    folders: Folders | None = None  # None for an SSH guest, who may touch no file
    depth: Depth | None = None  # None asks the terminal
    clock: Clock = field(default_factory=LoopClock)
    seed: int | None = None
    remote: bool = False  # over SSH, where animation costs too much

    def world(self) -> World:
        rng = SystemRandom() if self.seed is None else Random(self.seed)
        return World(
            self.folders.records if self.folders else None, PACES[self.settings.pace], rng, self.clock
        )
