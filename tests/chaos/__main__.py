"""python -m tests.chaos --rounds 1000"""

import asyncio
import shutil
import tempfile
from pathlib import Path

import click

from tests.chaos.storm import Storm, Weather


@click.command()
@click.option("--rounds", default=1000, show_default=True)
@click.option("--tables", default=40, show_default=True, help="At a time.")
@click.option("--seed", default=1, show_default=True)
def main(rounds, tables, seed):
    """Play network rounds through cuts, stalls and kills, and check them against the records."""
    folder = Path(tempfile.mkdtemp(prefix="uno-chaos-"))
    click.echo(f"If this fails, its files stay in {folder}")
    storm = Storm(folder, seed, Weather())
    try:
        asyncio.run(storm.run(rounds, tables))
    finally:
        for name, number in sorted(storm.counts.items()):
            click.echo(f"{number:9,} {name}")
    shutil.rmtree(folder)


main()
