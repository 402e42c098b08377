"""The command that trains the network and writes its weights."""

from pathlib import Path

import click
import msgspec

from engine.bots.evaluation.network import WEIGHTS
from scripts.train.calibration import corrections
from scripts.train.stages import LESSONS, schedule
from scripts.train.training import Training


@click.command()
@click.option("--lessons", default=LESSONS, show_default=True, type=click.IntRange(1))
@click.option("--seed", default=1, show_default=True, type=click.IntRange(0))
@click.option("--out", default=WEIGHTS, type=click.Path(dir_okay=False, writable=True, path_type=Path))
def main(lessons: int, seed: int, out: Path) -> None:
    """Train the hard bot from nothing. Without --out, replace the weights that it plays with."""
    training = Training(seed)
    with click.progressbar(schedule(lessons), lessons, "Training") as bar:
        for stage, progress in bar:
            training.lesson(stage, progress)
    out.write_bytes(msgspec.msgpack.encode(training.model.export(corrections(training.model, seed))))


if __name__ == "__main__":
    main()
