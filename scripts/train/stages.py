"""The stages of training: where each practises, how fast it learns, and what holding back costs in it."""

from collections.abc import Iterator
from typing import NamedTuple

from scripts.train.tables import LATER_SHARES, SHARES, Shares

# Hoarding cards wins more rounds but makes them tedious, so holding back a playable card has a price.
# It is for each card in hand, against each of `OPPONENTS`.
Prices = tuple[float, float, float]


class Stage(NamedTuple):
    lessons: int
    progress: tuple[float, float]  # at its start and its end. Learning slows to a stop as this nears 1
    shares: Shares
    two_sides: Prices  # hoarding pays most between two sides, and more as the model learns
    more_sides: Prices


STAGES = (
    Stage(984, (0, 0.2733), SHARES, (0.0016, 0.0012, 0.0004), (0.0016, 0.0012, 0.0004)),
    Stage(617, (0.2733, 0.4447), SHARES, (0.00272, 0.00204, 0.00068), (0.00096, 0.00072, 0.00024)),
    Stage(832, (0.4447, 0.6758), LATER_SHARES, (0.00272, 0.00204, 0.00068), (0.00096, 0.00072, 0.00024)),
    Stage(1167, (0.6758, 1), LATER_SHARES, (0.0032, 0.0024, 0.0008), (0.00096, 0.00072, 0.00024)),
)
LESSONS = sum(stage.lessons for stage in STAGES)


def schedule(lessons: int = LESSONS) -> Iterator[tuple[Stage, float]]:
    """Each lesson's stage and progress. With another number of lessons, every stage keeps its share."""
    whole = [
        (stage, stage.progress[0] + (stage.progress[1] - stage.progress[0]) * lesson / stage.lessons)
        for stage in STAGES
        for lesson in range(stage.lessons)
    ]
    return (whole[lesson * LESSONS // lessons] for lesson in range(lessons))
