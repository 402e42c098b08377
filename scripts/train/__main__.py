"""Practise, learn, repeat; the weights are written after every lesson."""

from pathlib import Path
from random import Random

import click
import msgspec

from engine.bots.hard import WEIGHTS
from engine.bots.network import Network
from scripts.train.ppo import Trainer
from scripts.train.practice import SCALE, practise

BATCH = 500  # rounds between lessons
SAMPLE = 2000  # rounds of aimless play that show the range of each feature


@click.command()
@click.option("--rounds", default=340_000, show_default=True, type=click.IntRange(BATCH))
@click.option("--seed", default=1, show_default=True, type=click.IntRange(0))
@click.option("--out", default=WEIGHTS, type=click.Path(dir_okay=False, writable=True, path_type=Path))
def main(rounds: int, seed: int, out: Path) -> None:
    """Train the hard bot from nothing. Without --out, replace the weights that it plays with."""
    rng = Random(f"training {seed}")
    trainer = Trainer(practise(None, SAMPLE, rng), seed)
    with click.progressbar(range(0, rounds, BATCH), label="Training") as progress:
        for played in progress:
            network = Network(trainer.actor.export(SCALE))
            trainer.learn(practise(network, BATCH, rng), pace=1 - played / rounds)
            out.write_bytes(msgspec.msgpack.encode(trainer.actor.export(SCALE)))


if __name__ == "__main__":
    main()
