"""Lets applications share the style sheets that they have parsed. Textual has each parse its own."""

from typing import Any

from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet

_parse_rules = Stylesheet._parse_rules
_parsed: dict[object, list[RuleSet]] = {}


def _parse_rules_once(stylesheet: Stylesheet, *source: Any, **options: Any) -> list[RuleSet]:
    key = source, *options.items(), *stylesheet._variables.items()
    if key not in _parsed:
        _parsed[key] = _parse_rules(stylesheet, *source, **options)
    return _parsed[key]


def share_parsed_styles() -> None:
    """Among the later applications of this process and of its forks, wherever their theme is the same."""
    Stylesheet._parse_rules = _parse_rules_once  # type: ignore[method-assign,assignment]
