import pickle
from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from engine.game.cards import Card, Color
from engine.game.cards.definition import Definition
from engine.game.options import OptionError
from engine.game.refusals import Reason
from engine.game.rules import CLASSIC, FLIP, KORBO, NO_MERCY, Rules, deck_of, make_rules, why_unplayable
from tests.engine.game.position import position
from tui.text.errors import option_error


def test_the_editions_have_their_cards_and_points():
    assert [len(deck_of(rules).cards) for rules in (NO_MERCY, FLIP)] == [168, 112]
    assert [
        deck_of(rules).card(name).points
        for rules in (NO_MERCY, FLIP)
        for name in ("wild", "red-skip-everyone")
    ] == [50, 20, 40, 30]


def test_a_bot_that_goes_through_the_enums_meets_only_what_it_always_did():
    assert (len(Card), list(Color)) == (62, ["red", "yellow", "green", "blue"])


def test_copies_are_for_each_color_and_zero_takes_a_card_out():
    rules = replace(KORBO, cards={"war": 0, "draw5": 1, "gale": {"colored": True}, "wild-draw10": 3})
    copies = Counter(card.face for card in deck_of(rules).cards)
    assert [copies[key] for key in ("war", "draw5", "gale", "wild-draw10", "trade")] == [0, 4, 8, 3, 2]


def test_two_tables_can_give_one_key_different_properties():
    games = [position("meteor red-1 | red-2", cards={"meteor": {"draw": draw}}) for draw in (3, 5)]
    assert [game.after("0 meteor color=red").counts for game in games] == [(1, 4), (1, 6)]


def test_a_deal_cannot_hold_a_card_that_its_rules_do_not_know():
    for hands in "meteor | red-1", "pink-1 | red-1", "red-flip | red-1", "red-1/pink-3 | red-1":
        with pytest.raises(Exception, match=Reason.BAD_DEAL):
            position(hands)


def test_single_entries_can_be_typed_on_top_of_a_rule_set():
    base = replace(CLASSIC, cards={"meteor": {"draw": 3}})
    typed = [(" Cards.Wild_Draw10", " 2"), ("cards.meteor.Again", "yes"), ("cards.meteor", "4")]
    assert make_rules(typed, base).cards == {"wild-draw10": 2, "meteor": Definition(4, draw=3, again=True)}


def test_a_new_key_is_not_taken_for_a_known_one_with_fewer_dashes():
    assert list(replace(CLASSIC, cards={"skip-": {}, "wild--draw4": {}}).cards) == ["skip-", "wild--draw4"]


@pytest.mark.parametrize(
    ("typed", "name"),
    [(" Big \t Bang", "Big Bang"), ("Zoe\u0308", "Zoë"), ("\u2604\ufe0f 👩\u200d🚀", "\u2604 👩🚀")],
)
def test_a_name_is_cleaned_as_a_players_is(typed, name):
    assert replace(CLASSIC, cards={"meteor": {"name": typed}}).cards["meteor"].name == name


def test_rules_and_cards_reach_a_worker_process_whole():
    for rules in replace(NO_MERCY, cards={"meteor": {"draw": 3}}), replace(NO_MERCY, deck="classic", mercy=0):
        assert pickle.loads(pickle.dumps(rules)) == rules
    card = deck_of(replace(CLASSIC, cards={"meteor": {"draw": 3}})).card("meteor")
    assert pickle.loads(pickle.dumps(card)).definition.draw == 3


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        (3, "must be a table"),
        ({"wild": 21}, "from 0 to 20"),
        ({"wlid": 1}, "did you mean wild"),
        ({"wild": {"draw": 1}}, "the game has a card 'wild'"),
        ({"flip": 1}, "only with the Flip deck"),
        ({"pink-panther": {}}, "cannot be a card's key"),
        ({"7up": {}}, "cannot be a card's key"),
        ({"x" * 21: {}}, "cannot be a card's key"),
        ({"gale": {"draw": 0}}, "in the card 'gale', draw cannot be '0'"),
        ({"gale": {"points": 101}}, "from 0 to 100"),
        ({"gale": {"aimable": True}}, "no option 'aimable'"),
        ({"gale": {"name": "\x1b[2J"}}, "the name of the card"),
        ({"gale": {"name": ["a"]}}, "the name of the card"),
        ({f"c{number}": {} for number in range(21)}, "at most 20"),
    ],
)
def test_a_bad_card_is_named_in_a_file_and_refused_from_the_network(cards, words):
    with pytest.raises(OptionError) as bad:
        make_rules([("cards", cards)])
    assert words in option_error(bad.value)
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert({"cards": cards}, Rules)


@pytest.mark.parametrize(
    ("rules", "players", "reason"),
    [
        (replace(CLASSIC, teams="on"), 2, Reason.TEAM_COUNT),
        (replace(CLASSIC, teams="open"), 5, Reason.TEAM_COUNT),
        (replace(CLASSIC, teams="on"), 6, None),
        (replace(FLIP, korbo_cards=True), 2, Reason.FLIP_WITH_OTHER_CARDS),
        (replace(FLIP, cards={"wild": 1}), 2, Reason.FLIP_WITH_OTHER_CARDS),
        (replace(NO_MERCY, mercy=0), 2, Reason.MERCY_NEEDED),
        (replace(CLASSIC, cards=dict.fromkeys("12345", 20)), 2, Reason.DECK_TOO_LARGE),
        (replace(CLASSIC, cards=dict.fromkeys("01234567", 0)), 2, Reason.TOO_FEW_NUMBERS),
        (replace(CLASSIC, hand_size=10, cards={"skip": 0}), 10, Reason.DECK_TOO_SMALL),
    ],
)
def test_an_impossible_combination_is_named(rules, players, reason):
    assert why_unplayable(rules, players) is reason
