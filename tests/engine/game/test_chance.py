from collections import Counter
from random import Random

from engine.game.chance import Fresh, Luck, shuffled
from tests.engine.game.position import cards


def test_every_order_is_as_likely():
    rng = Random(1)
    orders = Counter(tuple(shuffled(cards("red-1 red-2 red-3"), rng)) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_the_die_has_twenty_sides():
    chance = Fresh(Random(1))
    assert {chance.roll() for _ in range(500)} == set(range(1, 21))


def test_fresh_chance_is_noted_for_the_record():
    chance, some = Fresh(Random(1)), cards("red-1 red-2 red-3")
    met = Luck(chance.roll(), (chance.shuffle(some), chance.shuffle(some)), (chance.show(some),))
    assert chance.luck == met
