import re
import string
from pathlib import Path

import pytest
from textual.keys import _character_to_key

from tui.keys import BINDINGS, Keymap, key_label
from tui.storage.key_bindings import KeyTaken, read_keys, rebound

DOCS = Path(__file__).parents[3] / "docs"


def test_a_new_key_replaces_the_letter_and_keeps_the_arrow():
    assert rebound({}, "left", "Z") == {"left": ("z", "left")}


def test_the_usual_key_is_no_change():
    assert rebound({"draw": ("z",)}, "draw", "d") == rebound({"draw": ("z",)}, "draw", None) == {}


def test_the_usual_key_cannot_be_taken_back_from_another_action():
    with pytest.raises(KeyTaken):
        rebound({"draw": ("z",), "tip": ("d",)}, "draw", None)


def test_a_file_can_swap_two_keys():
    assert read_keys({"draw": "t", "tip": "d"}) == {"draw": ("t",), "tip": ("d",)}


@pytest.mark.parametrize(
    ("typed", "key", "label"),
    [(";", "semicolon", ";"), ("Ctrl-D", "ctrl+d", "ctrl+d"), ("F2", "f2", "f2"), ("é", "é", "é")],
)
def test_keys_are_read_as_people_write_them(typed, key, label):
    keymap = Keymap(read_keys({"draw": typed}))
    assert (keymap.action(key), keymap.label("draw")) == ("draw", label)


def test_every_sign_is_shown_as_itself():
    assert "".join(key_label(_character_to_key(sign)) for sign in string.punctuation) == string.punctuation


def test_every_usual_key_can_be_written_by_its_name_or_its_label():
    usual = {action: binding.keys for action, binding in BINDINGS.items() if not binding.fixed}
    assert read_keys({action: list(keys) for action, keys in usual.items()}) == usual
    assert read_keys({action: Keymap({}).labels(action).split() for action in usual}) == usual


def test_the_manual_lists_every_key_as_it_is():
    rows = re.findall(r"^\| `(.+)` \| (.+) \| (.+) \|$", (DOCS / "keys.md").read_text("utf-8"), re.MULTILINE)
    assert sorted(rows) == sorted(
        (
            Keymap({}).labels(action).replace(" ", "` `"),
            binding.description,
            "fixed" if binding.fixed else f"`{action}`",
        )
        for action, binding in BINDINGS.items()
    )


@pytest.mark.parametrize(
    ("table", "loser"),
    [({"draw": "p"}, "purple"), ({"tip": "f2", "draw": "t"}, "teal"), ({"up": "up", "uno": "k"}, "pink")],
)
def test_a_key_that_a_player_chose_before_there_were_dark_colors_stays_theirs(table, loser):
    keymap = Keymap(read_keys(table))
    assert all(keymap.action(key) == action for action, key in table.items())
    assert (keymap.keys[loser], keymap.label(loser), keymap.keys["orange"]) == ((), "", ("o",))


def test_a_dark_color_cannot_take_a_key_that_is_in_use():
    for changes, key in ({}, "d"), ({"draw": ("p",)}, None):
        with pytest.raises(KeyTaken):
            rebound(changes, "purple", key)


@pytest.mark.parametrize(("table", "review"), [({"tip": "v"}, "e"), ({"tip": "v", "draw": "e"}, "m")])
def test_the_review_moves_to_a_free_key_if_a_player_has_chosen_its_own(table, review):
    keymap = Keymap(read_keys(table))
    assert (keymap.action("v"), keymap.action(review)) == ("tip", "review")


def test_every_letter_that_was_free_in_version_1_can_still_be_chosen():
    for letter in "emnpvz":
        assert Keymap(read_keys({"draw": letter})).action(letter) == "draw"
