"""Work of Textual's that tests can skip with no change to what is drawn."""

from textual.css.stylesheet import Stylesheet

_parse_rules, _parsed = Stylesheet._parse_rules, {}


def _parse_rules_once(stylesheet, *source, **options):
    """Every test's application has the same style sheets, and one of a few themes."""
    key = source, *options.items(), *stylesheet._variables.items()
    if key not in _parsed:
        _parsed[key] = _parse_rules(stylesheet, *source, **options)
    return _parsed[key]


def take_shortcuts():
    Stylesheet._parse_rules = _parse_rules_once
