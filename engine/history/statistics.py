"""How a player has done: in all, under each rule set, and against each opponent."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from engine.bots.levels import Level
from engine.game.rules import Rules
from engine.history.summary import Summary


class Opponent(NamedTuple):
    """All bots of one level, or a person."""

    level: Level | None
    name: str = ""  # without letter case


def opponents(summary: Summary) -> dict[Opponent, str]:
    """With their names as they were written."""
    players = summary.players
    return {
        Opponent(seat.bot, "" if seat.bot else seat.name.casefold()): seat.name
        for place, seat in enumerate(players.seats)
        if players.mine is None or place not in summary.team(players.mine)
    }


@dataclass
class Statistics:
    played: int = 0
    won: int = 0
    streak: int = 0  # wins since the last loss
    best_streak: int = 0
    catches: int = 0
    caught: int = 0
    biggest_stack: int = 0

    def add(self, match: Summary) -> None:
        self.played += 1
        self.streak = self.streak + 1 if match.won else 0
        self.won += self.streak > 0
        self.best_streak = max(self.best_streak, self.streak)
        self.catches += match.my_facts.catches
        self.caught += match.my_facts.caught
        self.biggest_stack = max(self.biggest_stack, match.my_facts.biggest_stack)


class StatisticsByGroup:
    def __init__(self, oldest_first: Iterable[Summary]) -> None:
        """Counts the finished matches in which the player had a seat."""
        self.overall = Statistics()
        self.by_rules: dict[Rules, Statistics] = defaultdict(Statistics)
        self.by_opponent: dict[Opponent, Statistics] = defaultdict(Statistics)
        self.names: dict[Opponent, str] = {}
        for match in oldest_first:
            if match.played_out:
                self.overall.add(match)
                self.by_rules[match.rules].add(match)
                met = opponents(match)
                self.names |= met
                for opponent in met:
                    self.by_opponent[opponent].add(match)
