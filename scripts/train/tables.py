"""The tables that the learner practises at: rules, a number of seats, and who sits in the others."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from engine.game.cards.changes import ADDABLE
from engine.game.cards.definition import Definition
from engine.game.rules import (
    CLASSIC,
    FLIP,
    KORBO,
    MAX_PLAYERS,
    NO_MERCY,
    OFFICIAL,
    PRESETS,
    Rules,
    why_unplayable,
)

Shares = dict[tuple[Rules | None, int | None], tuple[float, float, float]]

OPPONENTS = ("hard", "normal", "random")
PARTY = replace(CLASSIC, seven_zero=True, jump_in=True, stacking="all")
TEAMS = replace(CLASSIC, teams="on")
# How many rounds are played against each of `OPPONENTS`, for rules and a number of seats. None is any.
SHARES: Shares = {
    (CLASSIC, 2): (7, 3, 14),
    (CLASSIC, 4): (4, 7, 18),
    (CLASSIC, 10): (0.7, 1, 0),
    (CLASSIC, None): (1, 0.5, 0.5),
    (OFFICIAL, 2): (1, 1, 0),
    (OFFICIAL, 4): (1, 2, 0),
    (KORBO, 2): (0.7, 0.5, 0.3),
    (KORBO, 4): (0.7, 0.5, 0),
    (NO_MERCY, 2): (2, 2, 0),
    (NO_MERCY, 4): (1.5, 2, 0),
    (FLIP, 2): (1.5, 2, 0),
    (FLIP, 4): (1.5, 2, 0),
    (TEAMS, 4): (1.5, 2, 0),
    (PARTY, 2): (1, 1, 0),
    (PARTY, 4): (1, 1.5, 0),
    (None, None): (4, 2, 0.5),
}
# Once every game is learned, most practice goes to those in which a small edge is hardest to find.
LATER_SHARES = SHARES | {
    (CLASSIC, 2): (7, 4, 35),
    (CLASSIC, 4): (3, 10, 110),
    (CLASSIC, 10): (0.7, 2.5, 0),
    (NO_MERCY, 4): (0.7, 1, 0),
    (FLIP, 4): (1.2, 4, 0),
    (TEAMS, 4): (1.5, 3, 0),
    (PARTY, 4): (1, 4, 0),
}
SELF_PLAY_SHARES: Shares = {table: (share, 0, 0) for table, (share, _, _) in SHARES.items()}
SWITCHES = ("challenge", "deflect", "multi_play", "korbo_cards", "seven_zero", "jump_in")
RARE_SWITCHES = ("draw_until_playable", "force_play", "same_number")
MOVE_LIMIT = 400  # a round that drags on teaches little
ROUNDS_AT_A_TABLE = 6  # new rules take about as long to set up as a round takes to play


class Table(NamedTuple):
    rules: Rules
    seats: int
    opponent: str


def tables(shares: Shares, rng: Random) -> Iterator[Table]:
    """One for each round, without end."""
    kinds = [(*table, opponent) for table in shares for opponent in OPPONENTS]
    weights = [share for row in shares.values() for share in row]
    while True:
        [(rules, seats, opponent)] = rng.choices(kinds, weights)
        seats = seats or rng.choice((2, 2, 3, 3, 4, 4, 5, 6, rng.randint(6, MAX_PLAYERS)))
        rules = replace(rules or _house_rules(rng, seats), move_limit=MOVE_LIMIT)
        yield from [Table(rules, seats, opponent)] * ROUNDS_AT_A_TABLE


def _house_rules(rng: Random, seats: int) -> Rules:
    while True:
        rules = rng.choice(list(PRESETS.values()))
        rules = replace(
            rules,
            hand_size=rng.choice((7, 7, 7, rng.randint(3, 10))),
            stacking=rng.choice((rules.stacking, "off", "same", "up", "all")),
            teams=rng.choice(("off", "off", "on", "open")),
            last_card="number" if rng.random() < 0.1 else "any",
            mercy=rng.randint(12, 30) if rng.random() < 0.1 else rules.mercy,
            cards=_own_cards(rng) if rng.random() < 0.5 else {},
            **{name: not getattr(rules, name) for name in SWITCHES if rng.random() < 0.25},
            **{name: not getattr(rules, name) for name in RARE_SWITCHES if rng.random() < 0.12},
        )
        if not why_unplayable(rules, seats):
            return rules


def _own_cards(rng: Random) -> dict[str, object]:
    """A few made-up cards, and other numbers of a few known ones."""
    cards: dict[str, object] = {key: rng.randint(0, 3) for key in rng.sample(sorted(ADDABLE), 2)}
    for number in range(rng.randint(1, 3)):
        properties = {
            "discard_color": True,
            "reverse": True,
            "hands": rng.choice(("swap", "rotate", "shuffle")),
            "draw": rng.randint(1, 8),
            "draw_to_color": True,
            "others_draw": rng.randint(1, 4),
            "self_draw": rng.randint(1, 3),
            "again": True,
        }
        chosen = dict(rng.sample(list(properties.items()), rng.randint(1, 3)))
        colored = rng.random() < 0.5
        cards[f"own{number}"] = Definition(rng.randint(1, 2 if colored else 4), colored=colored, **chosen)
    return cards
