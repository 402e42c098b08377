from engine.game.cards import Card, Color
from engine.game.events import Called, Caught, Cause, Challenged, Dealt, Drew, RoundWon
from engine.table.highlights import SHOWN, Feat, Highlight, Highlights


def best(*moves):
    """Each move is its events, followed by the sizes of the hands."""
    highlights = Highlights()
    for *happened, sizes in moves:
        highlights.observe(happened, [[None] * size for size in sizes])
    return highlights.best


def deal(number):
    return Dealt(number, Card("red-5")), (7, 7)


def test_a_quiet_round_has_none():
    assert best(deal(1), (Drew(0, 2, Cause.STACK), (9, 7)), (RoundWon(1, 40), (3, 0))) == ()


def test_the_draws_of_one_move_add_up_and_the_greatest_is_kept():
    rainbow = Drew(1, 4, Cause.STACK), Drew(1, 5, Cause.RAINBOW), (7, 16)
    assert best(deal(1), rainbow, deal(2), (Drew(0, 8, Cause.STACK), (15, 7))) == (
        Highlight(Feat.BIG_DRAW, 1, 9, 1),
    )


def test_a_comeback_counts_only_the_round_that_was_won():
    swollen = Drew(0, 1, Cause.TURN), (12, 7)
    assert best(deal(1), swollen, (RoundWon(0, 9), (0, 1))) == (Highlight(Feat.COMEBACK, 0, 12, 1),)
    assert best(deal(1), swollen, deal(2), (RoundWon(0, 9), (0, 1))) == ()


def test_the_most_remarkable_come_first_and_only_a_few():
    found = best(
        deal(1),
        (Caught(0, by=1), Drew(0, 2, Cause.CAUGHT), (3, 7)),
        (Challenged(0, 1, Color.RED, guilty=True), Drew(1, 4, Cause.CHALLENGE), (3, 11)),
        (Called(1), (12, 1)),
        (RoundWon(1, 120), (12, 0)),
    )
    assert len(found) == SHOWN
    assert [(each.feat, each.seat) for each in found[:3]] == [
        (Feat.NEAR_MISS, 0),
        (Feat.BLUFFS_CALLED, 0),
        (Feat.COMEBACK, 1),
    ]
