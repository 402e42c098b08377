"""The manual stays true to the product."""

import re
from pathlib import Path

import pytest

from engine.game.rules import OPTIONS, PRESETS
from tui.text.rules import value_name

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def test_the_table_of_presets_is_the_engines():
    rows = re.findall(
        r"^\| `(\w+)` \|.*\| (\S+) \| (\S+) \| (\S+) \| (\S+) \| (\S+) \|$",
        (ROOT / "docs/rules.md").read_text(),
        re.M,
    )
    assert rows == [
        (name, *(value_name(getattr(rules, name)) for rules in PRESETS.values())) for name in OPTIONS
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_source_path_leads_somewhere(page):
    text = page.read_text()
    links = [page.parent / link for link in re.findall(r"\]\((?!http)([^)#]+)", text)]
    paths = [ROOT / path for path in re.findall(r"`((?:engine|net|tui|tests|scripts)/[\w/.]*)`", text)]
    assert [path for path in links + paths if not path.exists()] == []
