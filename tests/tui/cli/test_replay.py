import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.engine.history.matches import LOCAL, NETWORK, quick
from tests.tui.cli.processes import Computers
from tui.cli import uno


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (b"\x89PNG\r\n", "line 1: This is not a game record"),
        (quick().replace(b'"play"', b'"\\u001b[2J"'), "line 4: This line cannot be read"),
        (quick().splitlines()[0], "before the first deal"),
    ],
)
def test_a_bad_file_gets_one_line(tmp_path, content, cause):
    path = tmp_path / "bad.jsonl"
    if content:
        path.write_bytes(content)
    result = CliRunner().invoke(uno, ["replay", str(path)])
    [line] = result.stderr.splitlines()
    assert result.exit_code == 1 and str(path) in line and cause in line and line.isprintable()


def test_one_file_opens_in_the_viewer_and_several_in_a_list(tmp_path):
    with Computers(tmp_path) as computers:
        one, both = computers.run("a", "replay", LOCAL), computers.run("b", "replay", NETWORK, LOCAL)
        computers.see(one, "Replay · as Ada · Classic")
        computers.see(both, "network: Bo")
        both.type("\r")
        computers.see(both, "Replay · as Ada · Korbo")
        one.type("q")
        computers.see(one, "Quit")
        one.type("\x1b[F\r")
        assert computers.exit_status(one) == 0


def test_the_manuals_example_replays(tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "records.md").read_text()
    (path := tmp_path / "example.jsonl").write_text(manual.split("```json\n")[1].split("```")[0])
    position = json.loads(CliRunner().invoke(uno, ["replay", "--json", str(path)]).stdout)
    assert (position["hands"], position["error"]) == ([["green-8"], ["red-4", "wild"]], None)
