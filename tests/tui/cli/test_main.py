"""What holds for every command, in unusual surroundings."""

import io
import pwd
import sys

import click
import pytest

from tui.cli import main, rules
from tui.text.files import NO_HOME

LOOPBACK = "--bind 127.0.0.1 --port 0"


@pytest.fixture
def uno(monkeypatch):
    def run(words, encoding="utf-8"):
        monkeypatch.setattr(sys, "argv", ["uno", *words.split()])
        monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(output := io.BytesIO(), encoding))
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code or 0, output.getvalue().decode(encoding)

    return run


@pytest.mark.parametrize("encoding", ["cp1252", "ascii", "latin-1", "cp932"])
def test_reports_survive_a_legacy_encoding(encoding, uno):
    status, report = uno("simulate --bots random,random --games 4 --seed 1", encoding)
    assert status == 0 and "###" in report and "?" not in report
    assert uno("rules --rules korbo", encoding) == uno("rules --rules korbo")


def test_a_character_that_the_encoding_lacks_stops_no_command(uno, monkeypatch):
    monkeypatch.setattr(rules.command, "callback", lambda **_: click.echo("Zoë and Ян"))
    assert uno("rules", "cp1252") == (0, "Zoë and ??\n")


@pytest.mark.parametrize(
    "words",
    ["", "play", f"host {LOOPBACK}", "join 127.0.0.1:1", f"serve {LOOPBACK}", "simulate", "rules --rules x"],
)
def test_no_home_folder_gets_one_line(words, capsys, uno, monkeypatch):
    for variable in "HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME":
        monkeypatch.delenv(variable)
    monkeypatch.setattr(pwd, "getpwuid", {}.__getitem__)
    assert uno(words) == (1, "")
    assert capsys.readouterr().err == f"uno: {NO_HOME}\n"


def test_a_mistyped_command_gets_a_suggestion(capsys, uno):
    assert uno("simlate") == (2, "")
    assert (
        capsys.readouterr().err
        == "uno: No such command 'simlate'. Did you mean 'simulate'? See 'uno --help'.\n"
    )
