"""Games a second on one core: two random bots under classic, beside RLCard's UNO where it is installed.

    pip install . rlcard==1.2.0
    python -m scripts.bench.engine_speed

The two take turns in one process and are timed in CPU seconds, so that other load falls on both alike.
"""

import argparse
from collections.abc import Callable
from importlib.metadata import version
from importlib.util import find_spec
from statistics import median
from time import process_time

from engine.game.rules import CLASSIC
from engine.simulation.game import Simulation, play_game

Game = Callable[[int], object]


def our_game() -> Game:
    plan = Simulation(CLASSIC, ("random", "random"), seed=1)
    return lambda number: play_game(plan, number)


def rlcard_game() -> Game:
    import rlcard
    from rlcard.agents import RandomAgent

    env = rlcard.make("uno", config={"seed": 1})
    env.set_agents([RandomAgent(env.num_actions) for _ in range(env.num_players)])
    return lambda _: env.run(is_training=True)  # its faster mode: agents work out no probabilities


def games_a_second(game: Game, numbers: range) -> float:
    start = process_time()
    for number in numbers:
        game(number)
    return len(numbers) / (process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=500, help="in each turn")
    parser.add_argument("--turns", type=int, default=11)
    args = parser.parse_args()

    games = {"uno-tui": our_game()}
    if find_spec("rlcard"):
        games[f"rlcard {version('rlcard')}"] = rlcard_game()
    rates: dict[str, list[float]] = {name: [] for name in games}
    for turn in range(args.turns):
        for name, game in games.items():
            rates[name].append(games_a_second(game, range(turn * args.games, (turn + 1) * args.games)))

    for name, rate in rates.items():
        print(f"{name:14}{median(rate):7,.0f} games/s (median; {min(rate):,.0f} to {max(rate):,.0f})")
    if len(rates) == 1:
        print("rlcard is not installed, so there is nothing to compare with")
    else:
        ratios = [ours / theirs for ours, theirs in zip(*rates.values(), strict=True)]
        print(f"{'ratio':14}{median(ratios):7.2f} (median; {min(ratios):.2f} to {max(ratios):.2f})")


if __name__ == "__main__":
    main()
