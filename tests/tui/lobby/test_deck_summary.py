import pytest
from msgspec.structs import replace

from engine.game.rules import CLASSIC, FLIP, KORBO, NO_MERCY, deck_of
from tui.lobby.deck_summary import sample_cards


@pytest.mark.parametrize(
    ("rules", "faces"),
    [
        (CLASSIC, "skip reverse draw2 wild wild-draw4"),
        (NO_MERCY, "discard-all wild-draw10 roulette"),
        (FLIP, "flip draw5 wild-draw-color"),
        (replace(KORBO, cards={"zap": {"draw": 3}}), "zap war"),
    ],
)
def test_the_sample_shows_what_is_special_in_a_deck(rules, faces):
    cards = sample_cards(deck_of(rules))
    assert len(cards) in (7, 8) and {card.face for card in cards} >= set(faces.split())
