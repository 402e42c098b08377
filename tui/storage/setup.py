"""The set-up of the last new game, which the next one starts from."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from engine.bots.levels import Level
from engine.game.rules import CLASSIC, MAX_PLAYERS, MIN_PLAYERS, Rules
from engine.records.safe_write import write_private
from engine.table.denials import Denied
from engine.table.player_text import clean_rules_name, same_name, stored_name

DEFAULT_BOTS = 3


class Setup(Struct, frozen=True):
    rules: Rules = CLASSIC
    friends: tuple[str, ...] = ()  # at the same keyboard; the player's own name is a setting
    bots: tuple[Level, ...] = (Level.NORMAL,) * DEFAULT_BOTS
    rules_name: str | None = None  # of the saved set that `rules` came from
    order: tuple[int, ...] = ()  # who has each seat, counting the player, then the friends, then the bots

    def seats(self, player: str) -> tuple[list[str], tuple[Level, ...]]:
        """People and bots for a table that can start, even if the player has taken a friend's name."""
        people = [player]
        for friend in self.friends[: MAX_PLAYERS - 1]:
            if not any(same_name(friend, person) for person in people):
                people.append(friend)
        bots = self.bots or (Level.NORMAL,) * (MIN_PLAYERS - len(people))
        return people, bots[: MAX_PLAYERS - len(people)]


def load(path: Path) -> Setup:
    """Nobody writes this file by hand, so one that cannot be used counts as none."""
    with suppress(OSError, ValueError, RecursionError, Denied):
        setup = msgspec.json.decode(path.read_bytes(), type=Setup)
        friends = (stored_name(name, f"Player {seat}") for seat, name in enumerate(setup.friends, 2))
        rules_name = clean_rules_name(setup.rules_name)
        return msgspec.structs.replace(setup, friends=tuple(friends), rules_name=rules_name)
    return Setup()


def save(path: Path, setup: Setup) -> None:
    """A failure is ignored: the table already says that this folder cannot be written."""
    with suppress(OSError):
        write_private(path, msgspec.json.format(msgspec.json.encode(setup)) + b"\n")
