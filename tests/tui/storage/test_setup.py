from pathlib import Path

import pytest

from engine.bots.levels import Level
from tests.tui.storage.test_rule_sets import MIX
from tui.storage.setup import Setup, load


def test_the_first_versions_file_still_opens():
    fixture = Path(__file__).parents[2] / "fixtures/version-1/data/setup.json"
    assert load(fixture) == Setup(MIX, ("Bo",), (Level.EASY, Level.HARD))


@pytest.mark.parametrize("data", [b"", b"\xff", b"[]", b'{"bots": ["god"]}', b'{"friends": [" "]}'])
def test_a_file_that_cannot_be_used_counts_as_none(tmp_path, data):
    (tmp_path / "setup.json").write_bytes(data)
    assert load(tmp_path / "setup.json") == Setup()


def test_the_seats_always_make_a_table_that_can_start():
    assert Setup(friends=("Bo",), bots=()).seats("Ada") == (["Ada", "Bo"], ())
    assert Setup(friends=("Bo",), bots=()).seats("bo") == (["bo"], (Level.NORMAL,))
    assert Setup(friends=("Bo",), bots=(Level.EASY,) * 20).seats("Ada") == (["Ada", "Bo"], (Level.EASY,) * 8)


def test_a_friend_whose_name_only_the_first_version_allowed_keeps_a_seat(tmp_path):
    (tmp_path / "setup.json").write_text('{"friends": ["Bo", "You"], "bots": ["hard"]}')
    assert load(tmp_path / "setup.json") == Setup(friends=("Bo", "Player 3"), bots=(Level.HARD,))
