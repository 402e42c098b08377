"""Tables of the other editions and of house rules, at a chosen position."""

from engine.game.rules import CLASSIC, FLIP, NO_MERCY, deck_of
from tests.tui.player import at_table

OTHER = "blue-1 blue-2 green-3 yellow-4 yellow-7"
FLIP_HAND = (
    "red-flip/pink-8 green-skip/purple-4 yellow-3/pink-draw5 green-2/teal-skip-everyone blue-9/purple-flip "
    "green-6/wild-draw-color wild-draw2/orange-4"
)
OWN_CARDS = {
    "meteor": {"name": "Meteor", "others_draw": 3, "again": True},
    "potato": {"name": "Grandma's extremely hot potato of doom", "colored": True, "hands": "rotate"},
    "star": {"name": "流星", "draw": 3},
    "swap-hands": 1,
    "shuffle-hands": 1,
}


def flip(seats=4, mine=FLIP_HAND, each=7, **options):
    """Enter plays a Flip, which turns up a teal 5."""
    rest = [card for card in deck_of(FLIP).cards if card not in mine.split()]
    rest = [rest[place * 37 % len(rest)] for place in range(len(rest))]
    others = [" ".join(rest[seat * each :][:each]) for seat in range(seats - 1)]
    draw = " ".join(rest[(seats - 1) * each :])
    return at_table(" | ".join([mine, *others]), FLIP, "red-5/teal-5", draw, **options)


def no_mercy(mine, *others, **options):
    return at_table(" | ".join([mine, *(others or [OTHER] * 3)]), NO_MERCY, **options)


def house(mine, *others, **options):
    return at_table(" | ".join([mine, *(others or [OTHER] * 3)]), CLASSIC, **options)
