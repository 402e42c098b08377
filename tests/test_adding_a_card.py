"""Each step of "Adding a card", in docs/architecture.md, that mypy and the other tests would not name."""

import re
from functools import cache
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
from msgspec.structs import replace

from engine.game import events
from engine.game.cards import Card, Kind, names_of
from engine.game.cards.definition import KNOWN
from engine.game.effects import EFFECTS
from engine.game.rules import Rules
from engine.table.moments import moments_of
from net.client import validate_updates
from tests.engine.game.explorer import Explorer
from tests.engine.game.position import position
from tui.drawing.face_design import design_of
from tui.drawing.pictures import pictures
from tui.table.moments.motions import motion
from tui.table.moments.stills import still
from tui.text.card_help import what_it_does
from tui.text.lines import plain
from tui.text.people import People
from tui.text.previews import preview

RULES_PAGE = (Path(__file__).parents[1] / "docs/rules.md").read_text()
CARDS = [Card(names_of(key, does)[0]) for key, does in KNOWN.items() if not key.isdigit()]
WITH_OWN_EFFECT = [card for card in CARDS if not card.definition.properties and card != Card.WILD]
EVENTS = get_args(events.Event)
SHOWN_EVENTS = [kind for kind in EVENTS if not issubclass(kind, events.Secret | events.Passed)]
AMOUNTS = {"round", "count", "kept", "direction", "roll", "place", "points"}
ONLY_THE_COLOR = re.compile(r": (you name|keeps|changes) the color[\w ]*\.")


def named(value):
    return getattr(value, "face", None) or value.__name__


@cache
def examples():
    """One event of each kind, with a view of its table."""
    games = (Explorer(seed).to_end() for seed in range(100))
    return {type(event): (event, game.match.view(0)) for game in games for event in game.events}


@pytest.mark.parametrize("kind", Kind)
def test_a_kind_has_a_card_and_an_effect(kind):
    assert kind in (Kind.NUMBER, Kind.OTHER, *KNOWN), "give it an entry in a deck's file"
    assert kind in EFFECTS, "add it to EFFECTS, in engine/game/effects/__init__.py"


@pytest.mark.parametrize("card", CARDS, ids=named)
def test_a_card_is_in_the_manual(card):
    assert card.face == "flip" or f"`{card.face}`" in RULES_PAGE, "list its key in docs/rules.md"


@pytest.mark.parametrize("card", WITH_OWN_EFFECT, ids=named)
def test_a_card_without_properties_has_a_kind_and_a_picture(card):
    assert card.kind is not Kind.OTHER, "add a member of Kind whose value is its key"
    assert design_of(card).symbol in pictures().keys() - {"star"}, (
        "draw it in pictures.py, and name that in face_design.py"
    )


@pytest.mark.parametrize("card", WITH_OWN_EFFECT, ids=named)
def test_a_card_without_properties_has_words(card):
    rules = Rules()
    assert what_it_does(card, rules) not in (what_it_does(each, rules) for each in (Card.WILD, Card.RED_1)), (
        "give it help in tui/text/card_help.py"
    )
    view = position("red-1 red-2 | red-3 | red-4").view(0)
    view = replace(view, hand=(card, Card.RED_2), leads=(card,))
    line = plain(preview(view, [card], People("ABC", 0)))
    assert not ONLY_THE_COLOR.search(line), "give it a line in tui/text/previews.py"


@pytest.mark.parametrize("kind", SHOWN_EVENTS, ids=named)
def test_a_public_event_takes_time_and_is_seen(kind):
    assert kind in examples(), "the property tests never met it"
    event, view = examples()[kind]
    [moment] = moments_of([event], ())
    assert moment.seconds or kind is events.Drew, "give it a time in engine/table/moments.py"
    people = People([f"P{seat}" for seat in range(view.seats)], 0, view.rules)
    frame = still(moment, view, people, animated=True)
    assert frame.stamps or frame.sprites or list(motion(moment, view, view, people)), (
        "show it in stills.py or motions.py, in tui/table/moments/"
    )


@pytest.mark.parametrize("kind", EVENTS, ids=named)
def test_a_client_checks_each_seat_that_an_event_names(kind):
    numbers = {name for name, hint in get_type_hints(kind).items() if int in (hint, *get_args(hint))}
    assert not numbers - validate_updates._SEAT_FIELDS - AMOUNTS, (
        "add a seat to _SEAT_FIELDS in net/client/validate_updates.py, or an amount to AMOUNTS here"
    )
