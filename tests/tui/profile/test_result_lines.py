import pytest

from tests.engine.history.matches import quick, store
from tui.profile.folder import FolderProfile
from tui.profile.result_lines import result_lines
from tui.text.lines import plain


def won(started, after=b""):
    return quick(bots=[None, "normal"], started=started) + after


@pytest.mark.parametrize(
    ("record", "lines"),
    [
        (won(9), ["Your rating: 1554? (+27)"]),
        (won(9, b'{"note": "tip", "seat": 0}\n'), ["Not rated, as you asked for a tip."]),
        (quick(started=9), []),
        (b"junk", []),
    ],
    ids=["rated", "tip", "shared keyboard", "no record"],
)
async def test_the_lines_for_the_second_match_of_a_folder(tmp_path, record, lines):
    store(tmp_path / "records", won(1), record)
    profile = FolderProfile(tmp_path / "settings", tmp_path / "records", tmp_path / "index")
    assert list(map(plain, await result_lines(profile, record))) == lines
    assert await result_lines(profile, won(5)) == await result_lines(None, record) == []
