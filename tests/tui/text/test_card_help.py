from msgspec.structs import replace

from engine.game.cards import Card
from engine.game.rules import CLASSIC, FLIP, KORBO, NO_MERCY, deck_of
from tui.text.card_help import explain, what_it_does


def when(card, rules):
    return dict(explain(card, rules))["When"]


def test_an_override_names_the_cards_of_this_deck_that_it_can_aim():
    text = when(Card.OVERRIDE, replace(KORBO, cards={"war": 0, "wild-draw10": 1}))
    assert ("Wild +10" in text, "War" in text) == (True, False)


def test_a_card_that_cannot_be_the_last_says_so():
    rules = replace(CLASSIC, last_card="number")
    assert when(Card.WILD, rules) == "On any card. Not if it would empty your hand."
    assert when(Card.RED_5, rules) == "On red, or on any 5."


def test_a_reverse_that_lands_on_its_player_promises_no_extra_turn():
    assert "go again" not in what_it_does(Card("wild-reverse-draw4"), NO_MERCY)
    assert "go again" in what_it_does(Card.RED_REVERSE, NO_MERCY)


def test_a_draw_is_said_to_be_answerable_only_if_some_card_answers_it():
    card = Card("wild-draw-color")
    assert "unless they answer" in what_it_does(card, replace(FLIP, stacking="same"))
    assert "unless they answer" not in what_it_does(card, replace(FLIP, stacking="up"))


def test_only_cards_that_can_be_challenged_say_so():
    cards = dict.fromkeys(["wild-draw2", "wild-draw-color", "wild-reverse-draw4"], 1) | {"own": {"draw": 4}}
    rules = replace(CLASSIC, challenge=True, cards=cards)
    told = {card for card in deck_of(rules).faces if "challenge" in what_it_does(card, rules)}
    assert told == {"wild-draw2", "wild-draw4", "wild-draw-color"}
