"""Every card, option, refusal and event has its words."""

from random import Random

import pytest

from engine.bots.random_bot import RandomBot
from engine.game.cards import Card
from engine.game.chance import Fresh
from engine.game.events import RoundWon, seen_by
from engine.game.match import Match
from engine.game.options import choices_of
from engine.game.refusals import Reason
from engine.game.rules import CLASSIC, KORBO, NO_MERCY, OFFICIAL, OPTIONS, Rules, deck_of, make_rules
from engine.review.coach import Coach
from engine.table.denials import Denial
from tests.engine.game.explorer import Explorer
from tests.engine.game.position import position
from tui.text.card_help import explain
from tui.text.cards import card_name, find_card, label
from tui.text.lines import plain
from tui.text.narration import narrate
from tui.text.people import People
from tui.text.previews import preview
from tui.text.prompts import task, waiting
from tui.text.refusals import refusal_text
from tui.text.rules import OPTION_HELP, describe
from tui.text.tips import tip_line

PEOPLE = People(["Ada", "Bo", "Cy"], 0)


def test_every_refusal_has_a_sentence_that_is_no_prompt():
    for refusal in *Reason, *Denial:
        assert refusal_text(refusal).endswith(".") and "Your turn" not in refusal_text(refusal)


def test_every_card_is_found_by_the_name_that_it_is_shown_under():
    assert [find_card(f" {card_name(card).upper()} ") for card in Card] == list(Card)


@pytest.mark.parametrize("option", OPTIONS)
def test_every_option_has_help_and_changes_the_description(option):
    other = next(value for value in choices_of(Rules)[option] if value != getattr(CLASSIC, option))
    assert option in OPTION_HELP and describe(make_rules([(option, other)])) != describe(CLASSIC)


@pytest.mark.parametrize(
    ("options", "heading", "words"),
    [
        ({"teams": "on"}, "The aim", "the team whose hands have the fewest points wins"),
        ({"teams": "on", "mercy": 12}, "Mercy", "The last team left wins"),
        ({"deck": "flip", "opening": "official"}, "The deal", "colored plus card"),
        ({"deck": "flip", "stacking": "same"}, "Stacks and skips", "Taking a stack costs your turn."),
        ({"stacking": "all", "korbo_cards": True}, "Stacks and skips", "all of it came from Korbo's cards."),
        ({"deflect": True, "cards": {"rain": {"others_draw": 1}}}, "Stacks and skips", "everyone else draw."),
    ],
)
def test_the_description_holds_for_teams_and_for_every_deck(options, heading, words):
    assert words in dict(describe(Rules(**options)))[heading]


@pytest.mark.parametrize(("teams", "winners"), [("off", "Cy"), ("on", "You and Cy")])
def test_the_log_names_all_who_won_the_round(teams, winners):
    people = People(["Ada", "Bo", "Cy", "Di"], 0, Rules(teams=teams))
    assert [plain(line) for *_, line in narrate([RoundWon(2, 9)], people)] == [
        f"{winners} won the round: 9 points"
    ]


@pytest.mark.parametrize("narrow", [False, True])
def test_no_two_own_cards_share_a_label(narrow):
    cards = {f"hot{number}": {"name": "Hot Potato"} for number in range(18)}
    cards |= {"three": {"draw": 3}, "trio": {"draw": 3}}
    deck = deck_of(Rules(cards=cards))
    labels = {label(deck.card(key), narrow) for key in cards}
    assert len(labels) == 20 and max(map(len, labels)) == 4 - narrow
    assert {"+3*", "HP*" if narrow else "HoP*"} <= labels


def test_a_cards_help_follows_the_rules():
    classic, official, korbo = (str(explain(Card.WILD_DRAW4, rules)) for rules in (CLASSIC, OFFICIAL, KORBO))
    assert ("challenge" in classic, "challenge" in official) == (False, True)
    assert ("As an answer" in official, "As an answer" in korbo) == (False, True)


@pytest.mark.parametrize(
    ("card", "words"),
    [
        (Card.GREEN_REVERSE, "Green Reverse: sends the stack back to Cy and turns play around."),
        (Card.BLUE_SKIP, "Blue Skip: passes the stack on to Bo."),
        (Card.WILD_DRAW4, "Wild +4: puts 6 on Bo, and you name the color."),
        (Card.RED_1, "Red 1: it does not answer what you are facing."),
    ],
)
def test_a_preview_says_what_a_card_would_do_to_a_stack(card, words):
    game = position("red-2 green-reverse blue-skip wild-draw4 red-1 | red-3 red-4 | red-draw2 red-9", KORBO)
    view = game.after("0 red-2", "1 red-3", "2 red-draw2").match.view(0)
    assert plain(preview(view, [card], PEOPLE)) == words


def test_whole_games_can_be_told_and_previewed():
    rng = Random(1)
    for _ in range(6):
        match, bot = Match(make_rules([("seven_zero", True), ("move_limit", 80)], KORBO), 3), RandomBot(rng)
        told = [line for *_, line in narrate(match.deal(match.next_deal(rng)), PEOPLE)]
        while waiting := match.waiting_for:
            view = match.view(0)
            assert all(
                plain(preview(view, [card], PEOPLE)).startswith(card_name(card)) for card in set(view.hand)
            )
            events = match.apply(waiting[0], bot.choose(match.view(waiting[0])), Fresh(rng))
            told += [line for *_, line in narrate(seen_by(0, events), PEOPLE)]
        assert "Round 1 opens" in plain(told[0]) and "won the round" in plain(told[-1])


@pytest.mark.parametrize(("first", "warned"), [("0 red-2", True), ("0 override red-draw2 target=2", False)])
def test_a_bluff_is_pointed_out_only_when_it_could_be_challenged(first, warned):
    game = position("red-2 override red-draw2 red-9 | wild-draw4 red-3 red-4 | blue-1 blue-2", KORBO).after(
        first
    )
    assert ("A bluff" in plain(preview(game.match.view(1), [Card.WILD_DRAW4], PEOPLE))) == warned


@pytest.mark.parametrize("seed", range(40))
def test_every_deck_and_option_has_words_for_all_that_happens(seed):
    game, coach = Explorer(seed), Coach()
    people = People([f"P{seat}" for seat in range(game.match.seats)], 0)
    for seat, _ in game:
        view = game.match.view(seat)
        assert plain(task(view, people) if view.may else waiting(view, people))
        assert all(
            plain(preview(view, [card], people)).startswith(card_name(card)) for card in set(view.hand)
        )
        assert not view.may or tip_line(coach.tip(view), people)
    assert all(plain(line) for *_, line in narrate(seen_by(0, game.events), people))
    rules = game.match.rules
    for card in game.match.deck.faces:
        assert explain(card, rules) and find_card(card_name(card), rules) == card
        assert len(label(card)) <= 9 and len(label(card, narrow=True)) <= 3
    assert describe(rules)


@pytest.mark.parametrize(
    ("hands", "words"),
    [
        (
            "wild-reverse-draw4 red-1 | red-2",
            "Wild Reverse +4: puts 4 on you. It lands on you!",
        ),
        (
            "wild-reverse-draw4 red-1 | red-2 | red-3",
            "Wild Reverse +4: turns play around, and puts 4 on Cy.",
        ),
        ("red-discard-all red-1 blue-1 | red-2", "Red Discard All: sheds 1 more red card."),
        ("red-discard-all blue-1 | red-2", "Red Discard All: keeps the color red."),
        ("red-skip-everyone red-1 | red-2 | red-3", "Red Skip Everyone: you play again."),
        ("roulette red-1 | red-2", "Color Roulette: Bo names a color, and draws until it comes."),
    ],
)
def test_a_preview_follows_from_a_cards_properties(hands, words):
    view = position(hands, NO_MERCY).view(0)
    assert plain(preview(view, view.hand[:1], PEOPLE)) == words
