"""Win rates of the bots, and the time that hard takes to decide.

    pip install . rlcard==1.2.0
    python -m scripts.bench.strength [targets] [ladder] [speed]

One bot plays a table of another kind, through `uno simulate`'s own games: seats rotate, and no deal
was seen in training. RLCard's rule agent takes part where it is installed.
"""

import argparse
from collections.abc import Sequence
from importlib.util import find_spec
from random import Random
from time import process_time

from engine.bots.bot import Bot
from engine.bots.hard import HardBot, trained
from engine.game import legal
from engine.game.cards import COLORS, Card, Color
from engine.game.events import Event
from engine.game.moves import DECLINES, Move, Play
from engine.game.rules import PRESETS
from engine.game.view import View
from engine.simulation.game import FinishedGame, Simulation, play_game
from engine.simulation.tally import Tally

Pairing = tuple[str, int, str, str]  # preset, seats, the bot measured, the bot in every other seat

TARGETS: list[Pairing] = [
    ("classic", 2, "hard", "random"),
    ("classic", 4, "hard", "random"),
    ("korbo", 2, "hard", "random"),
]
AGAINST_RLCARD: list[Pairing] = [("classic", seats, "hard", "rlcard") for seats in (2, 4)]
LADDER: list[Pairing] = [
    (preset, seats, *bots)
    for bots in (("hard", "normal"), ("normal", "easy"))
    for preset in PRESETS
    for seats in (2, 4)
]
PARTS = ("targets", "ladder", "speed")
GUESTS = {"rlcard": f"{__name__}:RuleAgent", "timed": f"{__name__}:TimedBot"}
TIMED_GAMES = 500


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
    preset, seats, bot, other = pairing
    names = tuple(GUESTS.get(name, name) for name in [bot] + [other] * (seats - 1))
    plan, tally = Simulation(PRESETS[preset], names, seed), Tally(seats)
    for number in range(games):
        game = play_game(plan, number)
        assert isinstance(game, FinishedGame), game
        tally.add(game)
    return tally


def print_win_rates(pairings: list[Pairing], games: int, seed: int) -> None:
    for pairing in pairings:
        tally = play(pairing, games, seed)
        low, high = tally.interval(tally.wins[0])
        print(
            "{:9}{} players  {:6} against {:7}".format(*pairing),
            f"{tally.wins[0] / games:.1%} ({low:.1%} to {high:.1%}) {tally.mean_moves:4.0f} moves a round",
            flush=True,
        )


def print_speed(seed: int) -> None:
    trained()
    for preset in PRESETS:
        for seats in 2, 4:
            TimedBot.seconds = TimedBot.decisions = 0
            play((preset, seats, "timed", "normal"), TIMED_GAMES, seed)
            each = 1000 * TimedBot.seconds / TimedBot.decisions
            print(f"{preset:9}{seats} players  hard takes {each:.3f} ms of CPU a decision, watching included")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--games", type=int, default=20_000, help="at each table")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    parts = args.parts or PARTS
    if not set(parts) <= set(PARTS) or args.games < 1:
        parser.error(f"the parts are {', '.join(PARTS)}, and --games is at least 1")

    if "targets" in parts:
        print_win_rates(TARGETS, args.games, args.seed)
        if find_spec("rlcard"):
            print_win_rates(AGAINST_RLCARD, args.games, args.seed)
        else:
            print("rlcard is not installed, so its agent does not play")
    if "ladder" in parts:
        print_win_rates(LADDER, args.games, args.seed)
    if "speed" in parts:
        print_speed(args.seed)


if __name__ == "__main__":
    main()
