import json

import pytest
from click.testing import CliRunner

from tests.engine.history.matches import LOCAL, NETWORK, UNFINISHED, quick
from tests.tui.cli.processes import Computers
from tui.cli import uno


def review(*arguments):
    return CliRunner().invoke(uno, ["review", *map(str, arguments)])


def test_json_is_a_line_a_file():
    result = review("--json", LOCAL, NETWORK, UNFINISHED)
    assert result.exit_code == 0
    for path, printed in zip((LOCAL, NETWORK, UNFINISHED), result.stdout.splitlines(), strict=True):
        figures, lines = json.loads(printed), [None, *map(json.loads, path.read_text().splitlines())]
        assert list(figures) == ["seats", "decisions"] and figures["decisions"]
        assert [list(seat) for seat in figures["seats"]] == [["accuracy", "luck"]] * len(lines[1]["players"])
        for decision in figures["decisions"]:
            assert list(decision) == ["line", "seat", "chance", "loss", "best"]
            assert lines[decision["line"]]["seat"] == decision["seat"] and "do" in decision["best"]
            assert 0 <= decision["loss"] <= decision["chance"] <= 1


def test_json_goes_on_after_a_bad_file(tmp_path):
    (bad := tmp_path / "bad.jsonl").write_bytes(quick().replace(b'["red-1"]}', b'["blue-1"]}'))
    (good := tmp_path / "good.jsonl").write_bytes(quick())
    result = review("--json", bad, tmp_path / "missing", good)
    first, second, third = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1 and len(result.stderr.splitlines()) == 2
    assert (first["error"]["line"], second["error"]["line"]) == (4, None)
    assert third == {
        "seats": [{"accuracy": 100, "luck": 0.5}, {"accuracy": None, "luck": -0.5}],
        "decisions": [
            {"line": 4, "seat": 0, "chance": 1, "loss": 0, "best": {"do": "play", "cards": ["red-1"]}}
        ],
    }


@pytest.mark.parametrize(
    ("files", "cause"),
    [([UNFINISHED], "Only a finished match"), (["missing"], "No such file"), (["--json"], "needs a FILE")],
)
def test_what_cannot_be_shown_gets_its_cause(files, cause):
    result = review(*files)
    assert result.exit_code and cause in result.stderr


def test_a_file_opens_on_the_review_page(tmp_path):
    with Computers(tmp_path) as computers:
        ada = computers.run("a", "review", LOCAL)
        computers.see(ada, "Review · as Ada · Classic")
        ada.type("\x1b")
        assert computers.exit_status(ada) == 0


def test_with_no_file_history_opens(tmp_path):
    with Computers(tmp_path) as computers:
        computers.see(computers.run("a", "review"), "No matches yet")
