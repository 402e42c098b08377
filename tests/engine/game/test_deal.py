from random import Random

from msgspec.structs import replace

from engine.game.cards import Kind
from engine.game.deal import new_deal
from engine.game.rules import CLASSIC, KORBO, deck_of


def test_classic_opens_on_a_number():
    assert {new_deal(CLASSIC, 2, 0, Random(seed)).top.kind for seed in range(100)} == {Kind.NUMBER}


def test_the_official_opening_takes_any_colored_card_or_a_wild():
    kinds = {new_deal(KORBO, 2, 0, Random(seed)).top.kind for seed in range(300)}
    assert kinds == {Kind.NUMBER, Kind.SKIP, Kind.REVERSE, Kind.DRAW2, Kind.WILD}


def test_with_no_card_left_that_could_open_it_deals_again():
    class NumbersFirst(Random):
        """The first shuffle deals out every number card."""

        keys = iter([float(card.number is None) for card in deck_of(CLASSIC).cards])

        def random(self):
            return next(self.keys, super().random())

    deal = new_deal(replace(CLASSIC, hand_size=10), 10, 0, NumbersFirst(1))
    assert deal.top.kind is Kind.NUMBER
    assert sorted([deal.top, *deal.draw, *sum(deal.hands, ())]) == sorted(deck_of(CLASSIC).cards)
