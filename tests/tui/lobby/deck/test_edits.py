import random

import pytest
from msgspec.structs import replace

from engine.game.cards.changes import MAX_OWN_CARDS
from engine.game.cards.definition import Definition
from engine.game.refusals import Reason
from engine.game.rules import CLASSIC, KORBO, NO_MERCY
from tui.lobby.deck import edits


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("Meteor", "meteor"),
        ("  Éclair Noir! ", "eclair-noir"),
        ("7 Up", "up"),
        ("Skip", "skip2"),
        ("Yellow-Belly", "yellowbelly"),
        ("x" * 40, "x" * 18),
        ("流星", "c1"),
    ],
)
def test_a_key_comes_from_the_name(name, key):
    assert edits.key_for(name, {}) == key


@pytest.mark.parametrize("seed", range(5))
def test_any_names_get_valid_keys_of_their_own(seed):
    chance, rules = random.Random(seed), CLASSIC
    names = [
        "Meteor",
        "Meteorite",
        "Метеор",
        "流星",
        "",
        "red alert",
        "x" * 40,
        "Wild",
        "draw2",
        "flip",
        "[b]",
        "a",
    ]
    for _ in range(MAX_OWN_CARDS):
        name = chance.choice(names)
        rules = edits.with_card(rules, edits.key_for(name, edits.own_cards(rules)), Definition(name=name))
    assert len(edits.own_cards(rules)) == MAX_OWN_CARDS


@pytest.mark.parametrize(
    ("rules", "key", "usual"), [(CLASSIC, "war", 0), (KORBO, "war", 2), (NO_MERCY, "0", 2)]
)
def test_a_count_that_is_put_back_leaves_no_change(rules, key, usual):
    changed = edits.with_copies(rules, key, 5)
    assert changed.cards == {key: 5} and edits.copies_in(changed)[key] == 5
    assert edits.with_copies(changed, key, usual) == rules


def test_a_deck_that_is_past_a_limit_can_be_mended_step_by_step():
    large = replace(CLASSIC, cards=dict.fromkeys("12345", 20))
    assert edits.broken_limit(large, edits.with_copies(large, "1", 19)) is None
    assert edits.broken_limit(large, edits.with_copies(large, "6", 3)) is Reason.DECK_TOO_LARGE
