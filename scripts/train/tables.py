"""The tables that the learner practises at."""

from random import Random

from msgspec.structs import replace

from engine.game.rules import CLASSIC, KORBO, MAX_PLAYERS, OFFICIAL, Rules

# The share of rounds for each preset and number of seats. The rest get house rules.
SHARES = {
    (CLASSIC, 2): 27,
    (CLASSIC, 4): 48,
    (OFFICIAL, 2): 6,
    (OFFICIAL, 4): 5,
    (KORBO, 2): 5,
    (KORBO, 4): 3,
    None: 6,
}
SWITCHES = ("challenge", "deflect", "multi_play", "korbo_cards", "seven_zero", "jump_in")
RARE_SWITCHES = ("draw_until_playable", "force_play")
MOVE_LIMIT = 250  # a round that drags on teaches little


def pick_table(rng: Random) -> tuple[Rules, int]:
    [table] = rng.choices(list(SHARES), list(SHARES.values()))
    rules, seats = table or (house_rules(rng), rng.choice((2, 2, 3, 3, 4, 5, rng.randint(6, MAX_PLAYERS))))
    return replace(rules, move_limit=MOVE_LIMIT), seats


def house_rules(rng: Random) -> Rules:
    return replace(
        rng.choice((CLASSIC, OFFICIAL)),
        stacking=rng.choice(("off", "same", "all")),
        **{name: rng.random() < 0.35 for name in SWITCHES},
        **{name: rng.random() < 0.15 for name in RARE_SWITCHES},
    )
