from random import Random

import pytest

from engine.bots.bot import Bot
from engine.simulation.entrants import BrokenModule, NoModule, NotABot, UnknownBot, entrant
from tests.engine.simulation import guests


@pytest.mark.parametrize("name", ["random", "easy", "normal", "Hard", guests.PREFIX + "Jumps"])
def test_a_name_gives_a_bot(name):
    assert isinstance(entrant(name)(Random(1)), Bot)


@pytest.mark.parametrize(
    ("name", "error"),
    [
        *[(name, UnknownBot) for name in ("", "clever", ":Bot", "mine:", ".mine:Bot", "a/b:Bot", "a:b:c")],
        ("no_such_module:Bot", NoModule),
        ("no_such_package.module:Bot", NoModule),
        (guests.PREFIX + "Missing", NotABot),
        (guests.PREFIX + "Card", NotABot),
        (guests.PREFIX + "PREFIX", NotABot),
    ],
)
def test_a_bad_name(name, error):
    with pytest.raises(error):
        entrant(name)


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        ("def (", "SyntaxError"),
        ("import not_installed", "ModuleNotFoundError"),
        ("raise SystemExit", "SystemExit"),
    ],
)
def test_a_module_that_fails_to_import_is_named_with_its_line(source, kind, tmp_path, monkeypatch):
    (tmp_path / "broken.py").write_text(f"\n{source}\n")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(BrokenModule) as broken:
        entrant("broken:Bot")
    raised = broken.value.raised
    assert (raised.kind, raised.file, raised.line) == (kind, str(tmp_path / "broken.py"), 2)
