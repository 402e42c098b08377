"""Recorded games, each with the position that it must reach."""

import json
from pathlib import Path

import pytest

from engine.records.format import BadRecord
from engine.records.replay import Replay

CASES = [
    pytest.param(expected.with_name(f"{name}.jsonl"), want, id=name)
    for expected in sorted(Path(__file__).parent.glob("cases/*/expected.json"))
    for name, want in json.loads(expected.read_bytes()).items()
]


@pytest.mark.parametrize(("record", "want"), CASES)
def test_a_record_reaches_its_position(record, want):
    replay, error_line = Replay(record.read_bytes()), None
    try:
        replay.to_end()
    except BadRecord as bad:
        error_line = bad.line
    match = replay.match
    view = match.view(None)
    got = {
        "hands": [sorted(card.whole for card in hand) for hand in match.round.hands],
        "winner": match.result.winner if match.result else None,
        "scores": list(view.scores),
        "turn": view.turn,
        "direction": view.direction,
        "color": view.color,
        "top": view.top,
        "stacks": [stack.count if stack else 0 for stack in view.stacks],
        "marks": [len(marks) for marks in view.marks],
        "exposed": sorted(view.exposed),
        "out": list(view.out),
        "side": view.side,
        "error_line": error_line,
    }
    assert {key: got[key] for key in want} == want
