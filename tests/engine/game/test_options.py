import pytest

from engine.game.options import BadValue, Contradiction, UnknownOption, read_options
from engine.game.rules import Rules


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("Jump-In", "YES", {"jump_in": True}),
        (" jump in ", False, {"jump_in": False}),
        ("hand_size", " 10", {"hand_size": 10}),
        ("target-score", 0, {"target_score": 0}),
        ("catch_window", "Next_Move", {"catch_window": "next-move"}),
        ("stacking", False, {"stacking": "off"}),
    ],
)
def test_spelling_makes_no_difference(name, value, read):
    assert read_options([(name, value)], Rules) == read


@pytest.mark.parametrize(
    ("name", "value", "choices"),
    [
        *[("hand_size", value, range(1, 11)) for value in (0, 11, "seven", 7.5, True, "", "9" * 5000, [7])],
        ("move_limit", 9, range(10, 10_001)),
        ("target_score", 5001, range(5001)),
        ("stacking", True, ("off", "same", "up", "all")),
        ("deflect", "maybe", (False, True)),
        ("deflect", None, (False, True)),
        ("preset", "mine", ("classic", "official", "korbo", "no-mercy", "flip")),
        ("mercy", 11, (0, *range(12, 51))),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_value_comes_with_the_valid_ones(name, value, choices):
    with pytest.raises(BadValue) as bad:
        read_options([(name, value)], Rules)
    assert bad.value == BadValue(name, value, choices)


def test_an_unknown_option_comes_with_the_known_ones():
    with pytest.raises(UnknownOption) as unknown:
        read_options([("Jump", True)], Rules)
    assert unknown.value.name == "Jump"
    assert "jump_in" in unknown.value.known


def test_one_option_in_two_spellings_must_agree():
    assert read_options([("jump-in", "on"), ("JUMP_IN", True)], Rules) == {"jump_in": True}
    with pytest.raises(Contradiction):
        read_options([("jump-in", "on"), ("JUMP_IN", False)], Rules)
