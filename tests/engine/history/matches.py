"""Records for tests: those that a table wrote, and short ones written line by line."""

import json
from pathlib import Path

from engine.history.replay import SeekableReplay

FIXTURES = Path(__file__).parents[2] / "fixtures" / "records"
LOCAL = FIXTURES / "1-local.jsonl"
NETWORK = FIXTURES / "1-network.jsonl"
UNFINISHED = FIXTURES / "1-unfinished.jsonl"
TEN_PLAYERS = FIXTURES / "1-ten-players.jsonl"
TWELVE_ROUNDS = FIXTURES / "1-twelve-rounds.jsonl"


def written(hands, *lines, players=("Ada", "Bo"), rules=None, mine=0, **about):
    """One round on a red 5. Hands are parted by `|`; a line is its fields, or a seat and a card."""
    header = {"format": "uno-record/1", "rules": rules or {"preset": "classic"}, "players": players, **about}
    dealt = [hand.split() for hand in hands.split("|")]
    deal = {"first": 0, "top": "red-5", "hands": dealt, "draw": ["yellow-1"] * 30}
    moves = [
        line if isinstance(line, dict) else {"seat": line[0], "do": "play", "cards": [line[1]]}
        for line in lines
    ]
    notes = [] if mine is None else [{"note": "mine", "seat": mine}]
    return "".join(json.dumps(line) + "\n" for line in [header, *notes, {"deal": deal}, *moves]).encode()


def quick(won=True, **details):
    """A whole match of one move or two."""
    if won:
        return written("red-1 | red-2", (0, "red-1"), **details)
    return written("red-1 red-3 | red-2", (0, "red-1"), (1, "red-2"), **details)


def store(folder, *records):
    """The oldest first."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{number:05}.jsonl" for number in range(len(records))]
    for path, record in zip(paths, records, strict=True):
        path.write_bytes(record)
    return paths


def whole(data):
    replay = SeekableReplay(data)
    list(replay.reading())
    return replay
