import pytest

from engine.game.events import seen_by
from engine.game.rules import CLASSIC, KORBO, OFFICIAL
from engine.table.updates import Change, Changed
from tests.engine.game.position import position
from tui.text.lines import plain
from tui.text.narration import narrate
from tui.text.people import People
from tui.text.recap import last_move, new_cards, recaps

PEOPLE = People(["Ada", "bo", "Cy"], 0)
REST = "green-1 green-2"


def recent(hands, rules, *moves, **options):
    game = position(hands, rules, **options)
    events = list(game.events)
    for move in moves:
        events += game.after(move).events
    return seen_by(0, events), game.view(0)


def said(*arguments, **options):
    return [*map(plain, recaps(*recent(*arguments, **options), PEOPLE))]


def test_nothing_is_said_when_nothing_was_done():
    assert said(f"red-1 {REST} | red-2 {REST}", CLASSIC, "0 red-1", "1 red-2") == []


def test_it_names_the_last_card_and_each_hit_and_has_shorter_forms():
    hands = f"red-1 {REST} | red-draw2 red-skip {REST}"
    assert said(hands, CLASSIC, "0 red-1", "1 red-draw2", "1 red-skip") == [
        "Since your Red 1: bo's Red +2 cost you 2 cards; bo's Red Skip skipped you.",
        "bo's Red +2 cost you 2 cards; bo's Red Skip skipped you.",
        "bo's Red +2 cost you 2 cards; bo's Red Skip skipped you.",
        "bo's Red +2 cost you 2 cards; bo's Red Skip skipped you.",
        "You drew 2 cards; you were skipped.",
    ]


@pytest.mark.parametrize(
    ("hands", "rules", "moves", "line"),
    [
        (
            f"red-draw2 {REST} | red-reverse {REST}",
            KORBO,
            ["0 red-draw2", "1 red-reverse"],
            "bo passed the stack on to you.",
        ),
        (
            f"wild-draw4 red-1 {REST} | {REST}",
            OFFICIAL,
            ["0 wild-draw4 color=blue", "1 challenge"],
            "bo called your bluff, which cost you 4 cards.",
        ),
        (
            f"red-1 green-1 | {REST}",
            CLASSIC,
            ["0 red-1", "1 do=catch target=0"],
            "bo caught you without UNO, which cost you 2 cards.",
        ),
        (
            f"lottery {REST} | {REST}",
            KORBO,
            ["0 lottery roll=3"],
            "Your Lottery cost you 4 cards (a roll under 10 backfires).",
        ),
        (
            f"explosive | {REST}",
            KORBO,
            ["0 explosive"],
            "Your Improvised Explosive cost you 4 cards (a last card's own draw comes before going out).",
        ),
    ],
)
def test_it_says_who_did_what(hands, rules, moves, line):
    assert said(hands, rules, *moves)[1] == line


def test_it_explains_a_rainbow_that_sets_off_draw_next():
    hands = f"draw-next rainbow {REST} | wild {REST}"
    moves = "0 draw-next", "1 wild color=red", "0 rainbow color=blue", "1 accept"
    events, view = recent(hands, KORBO, *moves, draw="red-1 blue-3 " + "yellow-1 " * 9)
    why = "(the Rainbow's Blue 3 counts as your play)"
    assert plain(recaps(events, view, PEOPLE)[1]) == f"Draw Next cost you 3 cards {why}."
    assert why in plain([*narrate(events, PEOPLE)][-1].line)


def test_cards_are_new_until_the_next_play_or_draw():
    hands, moves = f"red-1 red-3 {REST} | red-draw2 red-2 {REST}", ["0 red-1", "1 red-draw2", "1 red-2"]

    def new(*more):
        events, _ = recent(hands, CLASSIC, *moves, *more)
        return new_cards(events[last_move(events, 0) :], 0)

    assert (new(), new("0 draw"), new("0 red-3")) == ({"yellow-1": 2}, {"yellow-1": 1}, {})


def test_the_log_says_when_a_bot_moved_for_someone():
    events = position(f"red-draw2 {REST} | {REST}").after("0 red-draw2").events
    assert [
        plain(line) for *_, line in narrate([Changed("Ada", Change.BOT_MOVED), *seen_by(0, events)], PEOPLE)
    ] == [
        "For you, a bot played Red +2",
        "bo drew 2 cards",
    ]


def test_a_skip_that_was_laid_before_the_last_move_is_blamed_on_its_own_card():
    hands = f"red-1 red-skip {REST} | red-skip blue-skip {REST}"
    moves = "0 red-1", "1 red-skip blue-skip", "0 red-skip", "1 accept", "0 accept"
    assert said(hands, KORBO, *moves)[1] == "bo's Blue Skip skipped you."


def test_passing_the_hands_on_oneself_is_no_news():
    assert said(f"red-0 {REST} | red-2 red-3 {REST}", CLASSIC, "0 red-0", seven_zero=True) == []


def test_a_stack_that_was_passed_on_is_not_blamed_on_the_card_that_carried_it():
    hands, moves = f"red-draw2 {REST} | red-skip {REST}", ["0 red-draw2", "1 red-skip", "0 accept"]
    assert said(hands, KORBO, *moves)[0] == "Since your Red +2: the stack from bo cost you 2 cards."


def test_the_shortest_form_keeps_a_change_of_hands():
    hands, moves = f"red-1 {REST} | red-skip red-7 {REST}", ["0 red-1", "1 red-skip", "1 red-7 target=0"]
    assert said(hands, CLASSIC, *moves, seven_zero=True)[-1] == "You have another hand; you were skipped."
