"""How often each thing goes wrong, and the short matches that are played meanwhile."""

import math
from dataclasses import dataclass

from msgspec.structs import replace

from engine.bots.levels import Level
from engine.game.rules import PRESETS, why_unplayable
from net.protocol import Create
from tests.engine.game.explorer import random_rules


@dataclass(frozen=True)
class Weather:
    cuts: float = 0.01  # this and the next two are chances for each chunk of bytes
    delays: float = 0.05
    stalls: float = 0.002
    longest_stall: float = 12  # past the patience of both client and server
    client_kills: float = 0.01  # this and the next are chances for each update
    catches: float = 0.1  # a catch holds its table for 1.5 s
    moves_between_kills: int = 400  # of the club's server
    most_kills: float = math.inf
    longest_round: int = 40
    hand_overs: int = 4  # of each LAN table, unless its match ends first
    hand_over_kills: float = 0.5  # the chance for each of the two sides

    def table(self, rng, owner, people):
        """A preset, or any rules that can be dealt, in a short match."""
        bots = tuple(rng.choices(list(Level), k=rng.choice([0, 0, 1, 2, 6])))
        long_matches = self.longest_round > 20
        rules = replace(
            rng.choice([*PRESETS.values()]) if rng.random() < 0.3 else random_rules(rng),
            hand_size=rng.randint(1, 5),
            target_score=rng.choice([0, 0, 30, 80]) * long_matches,
            target_wins=rng.choice([0, 0, 0, 2]) * long_matches,
            move_limit=rng.randint(10, self.longest_round),
        )
        if why_unplayable(rules, people + len(bots)):
            return self.table(rng, owner, people)
        return Create(owner, rules, bots, timer=rng.choice([0, 0, 2, 60]))


def kinds_of(rules):
    """What a match under `rules` is counted as."""
    family = rules.changes().keys() - {"hand_size", "target_score", "target_wins", "move_limit"}
    kinds = {
        "under family rules" if family else f"under the preset {rules.preset}": True,
        f"with the {rules.deck} deck": True,
        "in teams": rules.teams != "off",
        "with a changed deck": rules.cards,
        "with cards of one's own": any(not isinstance(card, int) for card in rules.cards.values()),
    }
    return [f"matches {kind}" for kind, holds in kinds.items() if holds]
