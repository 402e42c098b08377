import json
from pathlib import Path
from random import Random

import msgspec
import pytest

from engine.game.rules import CLASSIC, KORBO, OFFICIAL, PRESETS, Rules, deck_of, make_rules
from tests.engine.game.explorer import random_rules

RELEASED = json.loads((Path(__file__).parents[2] / "fixtures/version-1/data/setup.json").read_bytes())[
    "rules"
]


def test_the_presets():
    assert (CLASSIC.target_score, CLASSIC.opening, CLASSIC.challenge, CLASSIC.catch_window) == (
        0,
        "number",
        False,
        "open",
    )
    assert (OFFICIAL.target_score, OFFICIAL.challenge, OFFICIAL.catch_window, OFFICIAL.stacking) == (
        500,
        True,
        "next-move",
        "off",
    )
    assert (KORBO.stacking, KORBO.deflect, KORBO.multi_play, len(deck_of(KORBO).cards)) == (
        "all",
        True,
        True,
        124,
    )


def test_options_go_on_top_of_the_preset_wherever_it_is_named():
    rules = make_rules([("deflect", "no"), ("preset", "Korbo")])
    assert (rules.preset, rules.changes()) == ("korbo", {"deflect": False})


def test_without_a_preset_options_go_on_top_of_the_base():
    assert (make_rules([]), make_rules([], KORBO)) == (CLASSIC, KORBO)
    assert make_rules([("hand_size", 3)], KORBO).changes() == {"hand_size": 3}


@pytest.mark.parametrize("preset", PRESETS)
def test_in_json_a_preset_means_the_preset(preset):
    assert msgspec.convert({"preset": preset}, Rules) == PRESETS[preset]
    assert msgspec.convert({"preset": preset, "jump_in": True}, Rules).changes() == {"jump_in": True}


def test_any_rules_survive_json():
    for rules in map(random_rules, map(Random, range(300))):
        assert msgspec.json.decode(msgspec.json.encode(rules), type=Rules) == rules


def test_rules_that_use_nothing_new_have_the_json_of_the_first_release():
    rules = msgspec.convert(RELEASED, Rules)
    assert (msgspec.to_builtins(rules), rules.korbo_once, rules.fits_protocol_1) == (RELEASED, True, True)
    assert msgspec.to_builtins(CLASSIC).keys() == RELEASED.keys()
    assert not make_rules([("korbo_once", "off")], KORBO).fits_protocol_1
