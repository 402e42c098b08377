from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.game.rules import CLASSIC, KORBO, make_rules
from tui.storage import rule_sets
from tui.storage.toml_file import BadFile

FIXTURE = Path(__file__).parents[2] / "fixtures/version-1/config/rules/Friday night.toml"
MIX = replace(KORBO, hand_size=5, jump_in=True, catch_window="open")


def test_the_first_versions_file_still_opens():
    assert rule_sets.read(FIXTURE) == MIX


@pytest.mark.parametrize(
    "respell",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        str.upper,
        str.title,
        lambda text: text.replace("_", "-"),
        lambda text: text.replace('"', "").replace("true", "on"),
        lambda text: "\n".join(reversed(text.splitlines())),
    ],
)
def test_spelling_and_order_make_no_difference(tmp_path, respell):
    (tmp_path / "mix.toml").write_bytes(respell(FIXTURE.read_text()).encode())
    assert rule_sets.read(tmp_path / "mix.toml") == MIX


def test_a_set_is_found_and_replaced_however_its_name_is_typed(tmp_path):
    path = rule_sets.save(tmp_path, "Friday Night", MIX)
    assert rule_sets.find(tmp_path, " friday-night") == path
    assert rule_sets.save(tmp_path, "FRIDAY_NIGHT", CLASSIC) == path
    assert rule_sets.saved(tmp_path) == [path]
    assert rule_sets.read(path) == CLASSIC


def test_a_set_with_a_mistake_is_not_replaced(tmp_path):
    (tmp_path / "mix.toml").write_text("hand_size = 99")
    with pytest.raises(BadFile):
        rule_sets.save(tmp_path, "mix", MIX)
    assert (tmp_path / "mix.toml").read_text() == "hand_size = 99"


@pytest.mark.parametrize("name", ["", "..", "../up", "/root", "a\\b", "c:", ".hidden", "-x", "a.b", "x" * 25])
def test_a_name_is_never_a_path(name):
    assert not rule_sets.well_formed(name)


@pytest.mark.parametrize("name", ["Korbo", "con", "NUL", "com1", "LPT9"])
def test_presets_and_devices_are_reserved(name):
    assert rule_sets.reserved(name)


def test_a_name_finds_nothing_outside_the_folder(tmp_path):
    rule_sets.save(tmp_path, "outside", MIX)
    rule_sets.save(tmp_path / "rules", "Été 2", MIX)
    assert rule_sets.find(tmp_path / "rules", "../outside") is None


def test_changed_cards_are_saved_and_those_taken_back_are_removed(tmp_path):
    first = {
        "wild-draw10": 2,
        "skip": 0,
        "big-bang": {"name": 'The "Bang"', "draw": 3, "again": True},
        "plain": {},
    }
    for cards in first, {"wild-draw10": 1, "big-bang": {"hands": "swap"}}, {}:
        rules = make_rules([("preset", "no-mercy"), ("mercy", 30 if cards else 25), ("cards", cards)])
        assert rule_sets.read(rule_sets.save(tmp_path, "ours", rules)) == rules


@pytest.mark.parametrize("name", ["no-mercy", "No Mercy", "FLIP"])
def test_a_new_presets_name_is_reserved(name):
    assert rule_sets.reserved(name)


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Mum's rules", "MUM\u2019S  RULES"),
        ("Mum\u2019s rules", "mum's rules"),
        ("Mum's rules", "mums-rules"),
        ("\u00c9t\u00e9 (Bo & Cy)", "e\u0301te\u0301 (bo & cy)"),
        ("माँ के नियम", "माँ के नियम"),
        ("กฎของแม่", "กฎของแม่"),
    ],
)
def test_a_name_can_have_apostrophes_and_be_in_any_script(tmp_path, name, typed):
    assert rule_sets.well_formed(name)
    rule_sets.save(tmp_path, name, MIX)
    assert rule_sets.load(tmp_path, typed) == (MIX, name)


@pytest.mark.parametrize("sign", '<>:"/\\|?*.\0')
def test_a_name_has_no_sign_that_a_file_system_refuses(sign):
    assert not rule_sets.well_formed(f"a{sign}b")


def test_sets_whose_names_were_once_told_apart_are_each_found(tmp_path):
    for name in "Maße", "Masse":
        (tmp_path / f"{name}.toml").touch()
    assert [rule_sets.find(tmp_path, name).stem for name in ("maße", "masse")] == ["Maße", "Masse"]
