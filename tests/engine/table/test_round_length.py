from msgspec.structs import replace

from engine.game.rules import CLASSIC
from engine.table.round_length import RoundLength


def simulated(rules, players):
    length = RoundLength(rules, players)
    for _ in length.simulate():
        pass
    return length


def test_larger_hands_make_longer_rounds():
    small, large = (simulated(replace(CLASSIC, hand_size=size), 4) for size in (2, 10))
    assert 2 * small.moves / small.rounds < large.moves / large.rounds
    assert (large.unfinished, large.cut_short) == (0, False)


def test_a_low_move_limit_is_told_from_rounds_that_do_not_end():
    length = simulated(replace(CLASSIC, move_limit=10), 4)
    assert (length.unfinished, length.moves, length.cut_short) == (length.rounds, 10 * length.rounds, True)
