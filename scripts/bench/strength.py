"""Win rates of the bots, and the time that hard takes to decide.

    pip install . rlcard==1.2.0
    python -m scripts.bench.strength [random] [normal] [easy] [rlcard] [speed]

Each part but the last is named for the opponents. One bot or team plays a table of them, through
`uno simulate`'s own games: seats rotate, and no deal was seen in training.
RLCard's rule agent takes part where it is installed.
"""

import argparse
from collections.abc import Sequence
from importlib.util import find_spec
from random import Random
from time import process_time

from msgspec.structs import replace

from engine.bots.bot import Bot
from engine.bots.evaluation.network import trained
from engine.bots.hard import HardBot
from engine.game import legal
from engine.game.cards import COLORS, Card, Color
from engine.game.events import Event
from engine.game.moves import DECLINES, Move, Play
from engine.game.rules import CLASSIC, PRESETS
from engine.game.view import View
from engine.simulation.game import FinishedGame, Simulation, play_game
from engine.simulation.tally import Tally

Pairing = tuple[str, int, str, str]  # a name in `RULES`, seats, the bot measured, and its opponents

RULES = PRESETS | {
    "teams": replace(CLASSIC, teams="on"),
    "party": replace(CLASSIC, seven_zero=True, jump_in=True, stacking="all"),
}
AGAINST_NORMAL = [
    *((name, seats) for name in (*PRESETS, "party") for seats in (2, 4)),
    ("teams", 4),
    ("classic", 10),
]
PAIRINGS: dict[str, list[Pairing]] = {
    "random": [("classic", seats, "hard", "random") for seats in (2, 4)],
    "normal": [(name, seats, "hard", "normal") for name, seats in AGAINST_NORMAL],
    "easy": [(name, seats, "normal", "easy") for name in PRESETS for seats in (2, 4)],
    "rlcard": [("classic", seats, "hard", "rlcard") for seats in (2, 4)],
}
PARTS = (*PAIRINGS, "speed")
GUESTS = {"rlcard": f"{__name__}:RuleAgent", "timed": f"{__name__}:TimedBot"}
TIMED_GAMES = 200


class RuleAgent(Bot):
    """RLCard's agent under classic. As in its own engine, a +4 is a last resort and a draw is never free."""

    def __init__(self, rng: Random) -> None:
        import numpy
        from rlcard.models.uno_rule_models import UNORuleAgentV1

        numpy.random.seed(rng.getrandbits(32))  # the agent has no generator of its own
        self.agent = UNORuleAgentV1()

    def choose(self, view: View) -> Move:
        leads = [card for card in view.leads if card is not Card.WILD_DRAW4] or view.leads
        if not leads:
            return DECLINES[view.may[0]]
        plays = [Play((card,)) for card in leads if card.color]
        wilds = {card for card in leads if legal.needs_color((card,))}
        plays += [Play((card,), color) for card in wilds for color in COLORS]
        actions = [_rlcard_name(play.cards[0], play.color) for play in plays]
        hand = [_rlcard_name(card, None) for card in view.hand]
        action = self.agent.step({"raw_legal_actions": actions, "raw_obs": {"hand": hand}})
        return plays[actions.index(action)]


def _rlcard_name(card: Card, named: Color | None) -> str:
    color = card.color or named or Color.RED  # its wilds have a color even in the hand
    return f"{color[0]}-{card.face.replace('-', '_').replace('draw', 'draw_')}"


class TimedBot(HardBot):
    seconds = 0.0
    decisions = 0

    def observe(self, events: Sequence[Event]) -> None:
        start = process_time()
        super().observe(events)
        TimedBot.seconds += process_time() - start

    def choose(self, view: View) -> Move:
        start = process_time()
        move = super().choose(view)
        TimedBot.seconds += process_time() - start
        TimedBot.decisions += 1
        return move


def play(pairing: Pairing, games: int, seed: int) -> Tally:
    name, seats, bot, other = pairing
    bots = [bot if place in RULES[name].team(0, seats) else other for place in range(seats)]
    plan, tally = Simulation(RULES[name], tuple(GUESTS.get(bot, bot) for bot in bots), seed), Tally(seats)
    for number in range(games):
        game = play_game(plan, number)
        assert isinstance(game, FinishedGame), game
        tally.add(game)
    return tally


def print_win_rates(pairings: list[Pairing], games: int, seed: int) -> None:
    for pairing in pairings:
        tally = play(pairing, games, seed)
        name, seats, *_ = pairing
        share, par = tally.wins[0] / games, len(RULES[name].team(0, seats)) / seats
        low, high = tally.interval(tally.wins[0])
        print(
            "{:9}{:2} players  {:6} against {:7}".format(*pairing),
            f"{share:.1%} ({low:.1%} to {high:.1%}), {share / par:.2f} times par,",
            f"{tally.mean_moves:.1f} moves a round",
            flush=True,
        )


def print_speed(seed: int) -> None:
    trained()
    for name, seats in AGAINST_NORMAL:
        TimedBot.seconds = TimedBot.decisions = 0
        play((name, seats, "timed", "normal"), TIMED_GAMES, seed)
        each = 1000 * TimedBot.seconds / TimedBot.decisions
        print(f"{name:9}{seats:2} players  hard takes {each:.3f} ms of CPU a decision, watching included")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--games", type=int, default=20_000, help="at each table")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    parts = args.parts or PARTS
    if not set(parts) <= set(PARTS) or args.games < 1:
        parser.error(f"the parts are {', '.join(PARTS)}, and --games is at least 1")

    for part in parts:
        if part == "speed":
            print_speed(args.seed)
        elif part == "rlcard" and not find_spec("rlcard"):
            print("rlcard is not installed, so its agent does not play")
        else:
            print_win_rates(PAIRINGS[part], args.games, args.seed)


if __name__ == "__main__":
    main()
