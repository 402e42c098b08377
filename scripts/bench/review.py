"""Whether the review is honest, on games that no training has seen; and how long it takes.

    python -m scripts.bench.review [chances] [order] [mistakes] [speed]

chances   the chance before each decision of `hard`, against who then won
order     the mean loss, accuracy and luck of each level
mistakes  for each decision marked as a mistake, both moves are played out by `hard` on the same new deals
speed     the processor time for a four-player round, with graphs
"""

import argparse
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random
from statistics import fmean, stdev
from time import process_time

from engine.bots.hard import HardBot
from engine.game.chance import Fresh
from engine.game.events import seen_by
from engine.game.match import Match
from engine.game.moves import Call, Move
from engine.game.round import Round
from engine.game.rules import PRESETS
from engine.review.findings import CLEAR_LOSS, Review, TurningPoint
from engine.review.match import Reviewer, review_of
from engine.review.redeal import redealt
from engine.simulation.game import Simulation, play_game

PARTS = ("chances", "order", "mistakes", "speed")
LEVELS = ("hard", "normal", "easy", "random")
BANDS = 10
LEAST_IN_BAND = 0.01  # a smaller share of the decisions says little about its band
STRIDE = 4  # one mistake in so many is played out, since those of one game are much alike
BATCH = 50  # pairs of playouts
CERTAIN = 3  # standard errors, at which the playouts of a mistake stop early


def records(preset: str, bots: Sequence[str], seed: int) -> Iterator[bytes]:
    plan = Simulation(PRESETS[preset], tuple(bots), seed, recording=True)
    return (play_game(plan, number).record for number in count())


def in_full(record: bytes, most: int = Reviewer.most_turning_points) -> Review:
    reviewer = Reviewer(record, in_full=True)
    reviewer.most_turning_points = most
    deque(reviewer.reading(), maxlen=0)
    return reviewer.review


def print_chances(preset: str, seats: int, games: int, seed: int) -> None:
    pairs = [
        (decision.chance, decision.seat in review.rounds[0].winners)
        for review in map(review_of, islice(records(preset, ["hard"] * seats, seed), games))
        for decision in review.decisions
    ]
    bands = defaultdict(list)
    for chance, won in pairs:
        bands[min(int(chance * BANDS), BANDS - 1)].append(won - chance)
    mean = sum(abs(sum(errors)) for errors in bands.values()) / len(pairs)
    worst = max(abs(fmean(errors)) for errors in bands.values() if len(errors) > LEAST_IN_BAND * len(pairs))
    brier = fmean((won - chance) ** 2 for chance, won in pairs)
    print(
        f"{preset:9}{seats} hard, {len(pairs)} decisions: Brier score {brier:.4f};",
        f"calibrated within {100 * mean:.1f} points on average, and {100 * worst:.1f} in the worst tenth",
        flush=True,
    )


def print_order(preset: str, games: int, seed: int) -> None:
    losses, accuracy, luck, mistakes = (defaultdict[str, list[float]](list) for _ in range(4))
    for review in map(review_of, islice(records(preset, LEVELS, seed), games)):
        for seat, (level, each) in enumerate(zip(review.header.players, review.seats, strict=True)):
            losses[level] += [decision.loss for decision in each.decisions]
            accuracy[level] += [] if each.accuracy is None else [each.accuracy]
            luck[level].append(review.account(seat).luck)
            mistakes[level].append(each.mistakes)
    for level in LEVELS:
        print(
            f"{preset:9}{level:7}loses {100 * fmean(losses[level]):.2f} points a decision;",
            f"accuracy {fmean(accuracy[level]):.0f}%, {fmean(mistakes[level]):.2f} mistakes a round,",
            f"luck {100 * fmean(luck[level]):+.1f} ± {100 * stdev(luck[level]) / games**0.5:.1f}",
            flush=True,
        )


def wins_with(move: Move, point: TurningPoint, dealt: Round, seed: int) -> bool:
    """Everyone calls UNO, and nobody jumps in."""
    seat, rng = point.decision.seat, Random(seed)
    match, chance = Match(dealt.rules, dealt.seats), Fresh(rng)
    match.round = round = dealt.copy()
    bots = [HardBot(rng) for _ in range(round.seats)]
    events = [*point.events, *match.apply(seat, move, chance)]
    while not match.result:
        for place, bot in enumerate(bots):
            bot.observe(seen_by(place, events))
        mover = round.exposed[0] if round.exposed else match.waiting_for[0]
        events = match.apply(
            mover, Call() if round.exposed else bots[mover].choose(match.view(mover)), chance
        )
    return seat in match.result.winners


def played_out(point: TurningPoint, most: int, rng: Random) -> list[int]:
    """For each deal of the unseen cards: 1 if only the better move wins, and -1 if only the other does."""
    gains: list[int] = []
    while len(gains) < most:
        for _ in range(BATCH):
            dealt, seed = redealt(point.round, point.decision.seat, point.clues, rng), rng.getrandbits(64)
            better, worse = (
                wins_with(move, point, dealt, seed) for move in (point.decision.best, point.worse)
            )
            gains.append(better - worse)
        if abs(fmean(gains)) > CERTAIN * stdev(gains) / len(gains) ** 0.5:
            break
    return gains


def print_mistakes(preset: str, seats: int, mistakes: int, playouts: int, seed: int) -> None:
    """Those of `normal`, `easy` and `random` in turn, so that the crudest are not most of them."""
    rng, agreed, named, measured = Random(seed), 0, [], []
    found = [islice(_mistakes_of(level, preset, seats, seed), 0, None, STRIDE) for level in LEVELS[1:]]
    for number in range(mistakes):
        point = next(found[number % len(found)])
        gains = played_out(point, playouts, rng)
        agreed += sum(gains) > 0
        print(
            f"  {point.reason.why.name.lower():20}{100 * point.gap:5.1f} points by the review,",
            f"{100 * fmean(gains):+5.1f} in {len(gains)} pairs",
            flush=True,
        )
        named.append(point.gap)
        measured.append(fmean(gains[:BATCH]))  # the rest depend on these, by the early stop
    print(
        f"{preset:9}{seats} players: playouts agree on {agreed / mistakes:.0%} of {mistakes} mistakes.",
        f"From {100 * CLEAR_LOSS:.0f} points up, their mean loss is {100 * fmean(named):.1f} by the review",
        f"and {100 * fmean(measured):.1f} ± {100 * stdev(measured) / mistakes**0.5:.1f} in playouts",
        flush=True,
    )


def _mistakes_of(level: str, preset: str, seats: int, seed: int) -> Iterator[TurningPoint]:
    for record in records(preset, [level] + ["hard"] * (seats - 1), seed):
        if any(decision.mistake for decision in review_of(record).decisions):
            for seat in in_full(record, most=len(record)).seats:
                yield from (point for point in seat.turning_points if point.decision.mistake)


def print_speed(seed: int) -> None:
    for preset in PRESETS:
        seconds = []
        for record in islice(records(preset, LEVELS, seed), 15):
            start = process_time()
            in_full(record)
            seconds.append(process_time() - start)
        print(f"{preset:9}a four-player round takes {fmean(seconds):.3f} s, and {max(seconds):.3f} s at most")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--rules", choices=PRESETS, default="classic")
    parser.add_argument(
        "--players", type=int, choices=range(2, 11), default=2, help="for chances and mistakes"
    )
    parser.add_argument("--games", type=int, default=4000, help="for chances and order")
    parser.add_argument("--mistakes", type=int, default=48)
    parser.add_argument("--playouts", type=int, default=300, help="the most pairs for one mistake")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    parts = args.parts or PARTS
    if not set(parts) <= set(PARTS) or min(args.games, args.mistakes, args.playouts) < 2:
        parser.error(f"the parts are {', '.join(PARTS)}, and each number is at least 2")

    if "chances" in parts:
        print_chances(args.rules, args.players, args.games, args.seed)
    if "order" in parts:
        print_order(args.rules, args.games, args.seed)
    if "mistakes" in parts:
        print_mistakes(args.rules, args.players, args.mistakes, args.playouts, args.seed)
    if "speed" in parts:
        print_speed(args.seed)


if __name__ == "__main__":
    main()
