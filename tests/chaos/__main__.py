"""python -m tests.chaos --rounds 1000"""

import asyncio
import shutil
import tempfile
from pathlib import Path

import click

from tests.chaos.club import ClubStorm
from tests.chaos.lan import LanStorm
from tests.chaos.weather import Weather

# Each with its share of the rounds, and its tables at a time.
STORMS = {"club": (ClubStorm, 0.8, 40), "lan": (LanStorm, 0.2, 8)}


@click.command()
@click.option("--rounds", default=1000, show_default=True)
@click.option("--only", type=click.Choice(list(STORMS)), help="Play them all at a club, or at LAN tables.")
@click.option("--seed", default=1, show_default=True)
def main(rounds, only, seed):
    """Play network rounds through cuts, stalls, kills and hand-overs, and check them against the records."""
    folder = Path(tempfile.mkdtemp(prefix="uno-chaos-"))
    click.echo(f"If this fails, its files stay in {folder}")
    for name in [only] if only else STORMS:
        kind, share, tables = STORMS[name]
        storm = kind(folder, seed, Weather())
        try:
            asyncio.run(storm.run(rounds if only else rounds * share, tables))
        finally:
            click.echo(f"\n{name}:")
            for what, number in sorted(storm.counts.items()):
                click.echo(f"{number:9,} {what}")
    shutil.rmtree(folder)


main()
