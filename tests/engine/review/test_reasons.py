"""A reason names something that the better move does and the worse does not."""

import pytest

from engine.bots.memory import Memory
from engine.game.events import Dealt
from engine.game.rules import CLASSIC, FLIP, KORBO, NO_MERCY, OFFICIAL
from engine.review.reasons import Why, reason_for
from tests.engine.game.position import _read, position
from tui.text.lines import plain
from tui.text.people import People
from tui.text.tips import REASONS, reason_text

PEOPLE = People(["Ada", "Bo", "Cy", "Di"], 0)
FOUR = "blue-1 blue-2 blue-3 blue-4"
TWO_SIDED = "red-flip/pink-1 red-1/pink-2 red-2/pink-3 | blue-1/teal-1 blue-2/teal-2 blue-3/teal-3"
FLIP_TABLE = {"rules": FLIP, "top": "red-5/teal-5", "draw": "yellow-1/teal-9 " * 9}


def told(hands, better, worse, *before, rules=CLASSIC, **options):
    """The sentence for two moves of seat 0, after the moves `before`."""
    game, memory = position(hands, rules, **options), Memory()
    memory.observe([Dealt(1, game.top)])
    for move in before:
        memory.observe(game.after(move).events)
    moves = [game.match.check(0, _read(f"0 {move}")[1]) for move in (better, worse)]
    return plain(reason_text(reason_for(game.view(0), memory, *moves), PEOPLE))


CASES = {
    Why.GOES_OUT: lambda: (told(f"red-1 | {FOUR}", "red-1", "draw"), "It empties your hand."),
    Why.SHEDS_CARD: lambda: (
        told(f"red-1 blue-7 blue-8 | {FOUR}", "red-1", "draw"),
        "It leaves you with 2 cards instead of 4.",
    ),
    Why.KEEPS_WILD: lambda: (
        told(f"red-1 wild blue-7 | {FOUR}", "red-1", "wild color=blue"),
        "It saves Wild for the finish, when it counts most.",
    ),
    Why.HITS_LEADER: lambda: (
        told("red-1 red-draw2 blue-7 | blue-1", "red-draw2", "red-1"),
        "It hits Bo, who is down to 1 card.",
    ),
    Why.PASSES_OVER_LEADER: lambda: (
        told(f"red-1 red-reverse blue-7 | blue-1 | {FOUR}", "red-reverse", "red-1"),
        "It keeps the turn from Bo, who is down to 1 card.",
    ),
    Why.PLAYS_AGAIN: lambda: (
        told(f"red-1 red-skip blue-7 | {FOUR}", "red-skip", "red-1"),
        "The turn comes back to you, and you have a card that fits.",
    ),
    Why.MAKES_DRAW: lambda: (
        told(f"red-1 red-draw2 blue-7 | {FOUR} | {FOUR}", "red-draw2", "red-1"),
        "It makes Bo draw 2 cards.",
    ),
    Why.SKIPS: lambda: (
        told(f"red-1 red-skip blue-7 | {FOUR} | {FOUR}", "red-skip", "red-1"),
        "It costs Bo a turn.",
    ),
    Why.KEEPS_ACTION: lambda: (
        told(f"red-1 red-skip blue-7 | {FOUR} | {FOUR}", "red-1", "red-skip"),
        "It saves Red Skip for a better moment.",
    ),
    Why.LONGER_COLOR: lambda: (
        told(f"wild blue-7 blue-8 green-1 | {FOUR}", "wild color=blue", "wild color=green"),
        "It leaves play in blue, where you hold 2, not 1.",
    ),
    Why.DREW_ON_COLOR: lambda: (
        told(
            f"red-1 red-2 green-1 green-7 | {FOUR}",
            "red-2",
            "green-1",
            "0 red-1",
            "1 draw",
            "1 pass",
            draw="blue-9",
        ),
        "Bo drew on red earlier, so may be short of it.",
    ),
    Why.AVOIDS_CHOSEN_COLOR: lambda: (
        told(
            f"red-1 wild green-1 blue-7 | wild {FOUR}",
            "wild color=green",
            "wild color=blue",
            "0 red-1",
            "1 wild color=blue",
        ),
        "Bo chose blue, and probably holds more of it.",
    ),
    Why.SCARCER_COLOR: lambda: (
        told(f"wild red-7 blue-7 | {FOUR}", "wild color=red", "wild color=blue"),
        "Less red than blue is left for the others to hold.",
    ),
    Why.KEEPS_FACE: lambda: (
        told(f"red-1 red-2 blue-1 | {FOUR}", "red-1", "red-2"),
        "It keeps Red 2, so that more numbers fit your hand.",
    ),
    Why.NOTHING_STANDS_OUT: lambda: (
        told(f"red-1 red-2 blue-7 | {FOUR}", "red-1", "red-2"),
        "No one thing stands out: the bot prefers what it leaves.",
    ),
    Why.AVOIDS_DRAW_NEXT: lambda: (
        told(
            f"red-1 red-9 red-skip red-2 | draw-next {FOUR}",
            "red-skip",
            "red-9",
            "0 red-1",
            "1 draw-next",
            rules=KORBO,
        ),
        "The Draw Next would make you draw 9 cards for Red 9.",
    ),
    Why.PASSES_STACK: lambda: (
        told(
            f"red-1 blue-draw2 red-2 | red-draw2 {FOUR}",
            "blue-draw2",
            "accept",
            "0 red-1",
            "1 red-draw2",
            rules=KORBO,
        ),
        "It sends the stack on to someone else.",
    ),
    Why.DODGES_SKIP: lambda: (
        told(
            f"red-1 blue-skip red-2 | red-skip {FOUR}",
            "blue-skip",
            "accept",
            "0 red-1",
            "1 red-skip",
            rules=KORBO,
        ),
        "It answers the skip, and sheds a card as well.",
    ),
    Why.SHEDS_MORE: lambda: (
        told(f"red-1 blue-1 red-2 | {FOUR}", "red-1 blue-1", "red-2", same_number=True),
        "It sheds 2 cards in one turn, instead of 1.",
    ),
    Why.MAY_BE_BLUFF: lambda: (
        told(
            f"red-1 red-2 | wild-draw4 {FOUR}",
            "challenge",
            "accept",
            "0 red-1 uno",
            "1 wild-draw4 color=blue",
            rules=OFFICIAL,
        ),
        "Challenge Bo, who holds 4 cards and may be bluffing.",
    ),
    Why.NO_SIGN_OF_BLUFF: lambda: (
        told(
            f"red-1 red-2 | wild-draw4 {FOUR}",
            "accept",
            "challenge",
            "0 red-1 uno",
            "1 wild-draw4 color=blue",
            rules=OFFICIAL,
        ),
        "If Bo was not bluffing, a challenge costs 2 more cards.",
    ),
    Why.TAKES_HAND: lambda: (
        told(f"red-7 red-1 {FOUR} | blue-1", "red-7 target=1", "red-1", seven_zero=True),
        "It gets you the hand of Bo, who holds 1 card.",
    ),
    Why.REFUSES_HAND: lambda: (
        told(f"red-7 red-1 | {FOUR}", "red-1", "red-7 target=1", rules=NO_MERCY),
        "Red 7 would land you with Bo's 4 cards.",
    ),
    Why.SPARES_PARTNER: lambda: (
        told(
            f"override red-draw2 red-1 | {FOUR} | {FOUR} | {FOUR}",
            "override red-draw2 target=1",
            "override red-draw2 target=2",
            rules=KORBO,
            teams="on",
        ),
        "Red +2 would hit Cy, your partner.",
    ),
    Why.AVOIDS_BACKFIRE: lambda: (
        told(f"override red-draw2 red-1 | {FOUR}", "red-1", "override red-draw2 target=0", rules=KORBO),
        "Red +2 would come back on you, for 2 cards.",
    ),
    Why.HIGHER_NUMBER: lambda: (
        told(f"war red-9 red-1 | {FOUR}", "do=pick card=red-9", "do=pick card=red-1", "0 war", rules=KORBO),
        "Red 9 is higher, and the lower pick draws.",
    ),
    Why.AVOIDS_GAMBLE: lambda: (
        told(f"lottery red-9 red-1 | {FOUR}", "red-9", "lottery", rules=KORBO),
        "Lottery is a gamble that can make you draw.",
    ),
    Why.STAYS_IN: lambda: (
        told(
            f"red-1 blue-draw2 {FOUR} {FOUR} blue-9 | red-draw2 {FOUR}",
            "blue-draw2",
            "accept",
            "0 red-1",
            "1 red-draw2",
            stacking="all",
            mercy=12,
        ),
        "It keeps you under the limit that would knock you out.",
    ),
    Why.SAVES_ANSWER: lambda: (
        told(
            f"red-1 blue-draw2 red-2 | red-draw2 {FOUR}",
            "accept",
            "blue-draw2",
            "0 red-1",
            "1 red-draw2",
            rules=KORBO,
        ),
        "It saves Blue +2 for a better moment.",
    ),
    Why.AVOIDS_CHALLENGE: lambda: (
        told(f"wild wild-draw4 red-1 | {FOUR}", "wild color=red", "wild-draw4 color=red", rules=OFFICIAL),
        "You hold red, so Wild +4 could be challenged.",
    ),
    Why.SUITS_PARTNER: lambda: (
        told(
            f"wild red-1 | {FOUR} | green-1 green-2 | {FOUR}",
            "wild color=green",
            "wild color=red",
            teams="open",
        ),
        "Cy, your partner, holds 2 cards in green.",
    ),
    Why.TAKES_CARD: lambda: (
        told(
            f"trade red-1 | red-skip {FOUR}",
            "do=trade take=red-skip give=red-1",
            "do=trade take=blue-1 give=red-1",
            "0 trade",
            rules=KORBO,
        ),
        "It gets you Red Skip, which they can then no longer use.",
    ),
    Why.SOONER_COLOR: lambda: (
        told(
            f"red-1 red-2 red-3 | roulette {FOUR}",
            "do=color color=green",
            "do=color color=red",
            "0 red-1",
            "1 roulette",
            rules=NO_MERCY,
        ),
        "More green than red is unseen, so it should come sooner.",
    ),
    Why.DRAWS_TO_COLOR: lambda: (
        told(f"roulette red-1 red-2 | {FOUR} | {FOUR}", "roulette", "red-1", rules=NO_MERCY),
        "It makes Bo draw until a color turns up.",
    ),
    Why.SLOWS_RIVAL: lambda: (
        told(f"red-1 red-reverse blue-7 | {FOUR} | {FOUR} {FOUR}", "red-reverse", "red-1"),
        "It keeps the turn from Bo, who holds only 4 cards.",
    ),
    Why.SETS_DRAW_NEXT: lambda: (
        told(f"draw-next red-1 red-2 | {FOUR}", "draw-next", "red-1", rules=KORBO),
        "It makes the next number card cost as many cards.",
    ),
    Why.GAMBLES_EARLY: lambda: (
        told(f"lottery red-9 red-1 | {FOUR}", "lottery", "red-9", rules=KORBO),
        "Lottery can make you draw, so it is a poor last card.",
    ),
    Why.FLIPS: lambda: (told(TWO_SIDED, "red-flip", "red-1", **FLIP_TABLE), "It turns every hand over."),
    Why.AVOIDS_FLIP: lambda: (told(TWO_SIDED, "red-1", "red-flip", **FLIP_TABLE), "It keeps this side up."),
    Why.KEEPS_COLOR: lambda: (
        told(f"red-1 blue-5 blue-1 green-1 | {FOUR}", "draw", "red-1"),
        "It keeps your last red card, so you can follow red.",
    ),
    Why.KEEPS_CARD: lambda: (
        told(f"red-1 red-2 blue-1 | {FOUR}", "draw", "red-1"),
        "It saves Red 1 for later.",
    ),
}


@pytest.mark.parametrize("why", CASES, ids=lambda why: why.name)
def test_the_reason_is_what_differs(why):
    found, expected = CASES[why]()
    assert found == expected


def test_what_both_moves_do_is_no_reason():
    hand = f"red-draw2 blue-draw2 blue-7 blue-8 | blue-1 | {FOUR}"
    assert "hits" in told(
        hand, "red-draw2", "draw", "0 draw", "0 pass", "1 draw", "1 pass", "2 draw", "2 pass"
    )
    both = told("wild-draw4 red-draw2 blue-7 | blue-1", "wild-draw4 color=blue", "wild-draw4 color=red")
    assert "hits" not in both


def test_every_reason_has_words_and_a_case():
    assert set(CASES) == {why for why in Why if why <= Why.NOTHING_STANDS_OUT}
    assert set(REASONS) == set(Why)
