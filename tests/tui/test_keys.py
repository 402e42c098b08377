import string

import pytest
from textual.keys import _character_to_key

from tui.keys import Keymap, key_of
from tui.keys.layouts import LAYOUTS, US


def actions(typed, changes=None):
    keymap = Keymap(changes or {})
    return [keymap.action(_character_to_key(character)) for character in typed]


def test_keys_have_the_names_that_textual_gives_them():
    characters = string.punctuation + "".join(LAYOUTS.values())
    assert list(map(key_of, characters)) == list(map(_character_to_key, characters))


@pytest.mark.parametrize("character", "dDвВδΔגيیกㅇდ्ｄＤ")
def test_the_d_key_draws(character):
    assert Keymap({}).canonical(_character_to_key(character)) == "d"


@pytest.mark.parametrize("language", LAYOUTS)
def test_every_key_of_a_layout_works_by_position(language, monkeypatch):
    pairs = [pair for pair in zip(LAYOUTS[language], US, strict=True) if not pair[0].isascii()]
    typed, meant = zip(*pairs, strict=True)
    wanted = [None if character in ".," else actions(character)[0] for character in meant]
    monkeypatch.setenv("LANGUAGE", f"{language}_XX.UTF-8")
    assert actions(typed) == wanted


def test_a_letter_of_one_layout_settles_the_letters_that_it_shares():
    assert actions("дљдыд") == ["right", "menu", "draw", "scores", "right"]


def test_the_russian_chat_and_help_keys_work_before_any_letter_and_no_other_sign_moves():
    moved = {sign for sign in string.punctuation if Keymap({}).canonical(key_of(sign)) != key_of(sign)}
    assert moved == {".", ","} and actions(".,") == ["chat", "help"]


def test_signs_work_by_position_on_a_known_layout():
    assert actions("в.,/?") == ["draw", "chat", "help", "chat", "help"]
    assert actions("δ;") == ["draw", "menu"]
    assert actions("ก-") == ["draw", None]
    assert actions("؟／？") == ["help", "chat", "help"]


def test_digits_of_any_script_are_digits():
    assert {Keymap({}).canonical(digit) for digit in "3３٣۳३๓"} == {"3"}


def test_a_key_that_the_player_bound_wins_and_a_moved_key_moves_on_every_layout():
    assert actions("вВd", {"tip": ("в",)}) == ["tip", "tip", "draw"]
    assert actions("яв", {"draw": ("z",)}) == ["draw", None]


@pytest.mark.parametrize("key", ["alt+d", "alt+в", "alt+enter", "é", "猫", "f5", "Z"])
def test_other_keys_stand_for_nothing(key):
    assert (Keymap({}).canonical(key), Keymap({}).action(key)) == (key, None)
