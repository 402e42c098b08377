import pytest
from msgspec.structs import replace

from engine.game.options import choices_of
from engine.game.rules import CLASSIC, KORBO, OPTIONS, Rules
from tui.lobby.option_text import GROUPS, option_help, option_value, why_no_effect


def test_every_option_is_in_one_group():
    assert sorted(name for names in GROUPS.values() for name in names) == sorted([*OPTIONS, "cards"])


@pytest.mark.parametrize("name", OPTIONS)
def test_each_value_has_its_own_name_and_help_that_fits_the_smallest_screen(name):
    games = [replace(CLASSIC, **{name: value}) for value in choices_of(Rules)[name][:5]]
    assert len({option_value(rules, name) for rules in games}) == len(games)
    assert max(len(option_help(rules, name)) for rules in games) <= 64


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("target_score", {"target_wins": 3}),
        ("play_on", {"teams": "on"}),
        ("catch_window", {"catch_penalty": 0}),
        ("korbo_once", {"korbo_cards": False}),
        ("challenge", {"deck": "no-mercy"}),
        ("stacking", {"korbo_cards": False, "cards": {"draw2": 0, "wild-draw4": 0}}),
        ("seven_zero", {"cards": {"0": 0, "7": 0}}),
    ],
)
def test_an_option_says_when_it_has_no_effect(name, options):
    assert why_no_effect(KORBO, name) is None
    assert why_no_effect(replace(KORBO, **options), name).startswith("No effect")


def test_korbos_once_says_what_happens_without_it():
    assert "are shuffled back in" in option_help(replace(CLASSIC, korbo_once=False), "korbo_once")


def test_a_match_to_a_number_of_wins_is_not_called_one_round():
    assert option_value(CLASSIC, "target_score") == "one round"
    assert option_value(replace(CLASSIC, target_wins=3), "target_score") == "off"
