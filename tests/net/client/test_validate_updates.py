from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from engine.bots.levels import Level
from engine.game.events import Drew, Played, Rolled, WarFought, seen_by
from engine.game.moves import Action
from engine.game.phases import AwaitingWar, FacingStack
from engine.game.rules import KORBO
from engine.game.stack import Stack
from engine.table.commands import Configure, Start
from engine.table.updates import Said, SeatInfo, Update
from net.client.safe_text import safe_listing
from net.client.validate_updates import safe_update
from net.failures import Failure
from net.protocol import Listing, TableListing
from tests.engine.game.explorer import Explorer
from tests.engine.table.sitting import Person, cards, deal, fake_world, sit


@pytest.fixture
def update():
    table, _, ada, _ = sit("Ada Bo")
    deal(table, "red-1 red-2", "red-3")
    return ada.update


@pytest.mark.parametrize("seed", range(8))
def test_whatever_a_table_sends_passes_unchanged(seed):
    chance = Random(seed)
    house = {
        name: chance.random() < 0.5 for name in ("jump_in", "seven_zero", "draw_until_playable", "force_play")
    }
    rules = replace(KORBO, target_score=1, move_limit=150, **house)
    table, clock, ada = sit("Ada", *[Level.EASY] * (1 + seed), rules=rules, world=fake_world(seed=seed))
    wes = Person(table, table.join("Wes", watch=True))
    ada.send(Configure(timer=1))
    ada.send(Start())
    clock.advance(5000)
    ada.connect()
    assert not table.playing
    for update in ada.updates + wes.updates:
        assert safe_update(update) == update


@pytest.mark.parametrize(
    "changes",
    [
        {"turn": 2},
        {"turn": -1},
        {"seat": 1},
        {"direction": 0},
        {"counts": (2,)},
        {"counts": (2, 10**5)},
        {"exposed": (7,)},
        {"hand": ()},
        {"out": (0, 1)},
        {"out": (1,)},
        {"knocked_out": (1,)},
        {"side": "dark"},
        {"stacks": (None, Stack(2, "\x1b[2J"))},
        {"leads": cards("wild")},
        {"leads": ()},
        {"may": (Action.TRADE,)},
        {"phase": AwaitingWar(0, 5), "may": ()},
        {"phase": FacingStack(), "may": (Action.ACCEPT,)},
    ],
    ids=str,
)
def test_an_impossible_view_is_refused(update, changes):
    with pytest.raises(Failure):
        safe_update(replace(update, view=replace(update.view, **changes)))


@pytest.mark.parametrize(
    "changes",
    [
        {"view": None},
        {"hand_over": 0},
        {"seconds_left": -1},
        {"events": (Played(0, ()),)},
        {"events": (WarFought(0, 1, (None, None), ()),)},
        {"events": (Rolled(0, 21),)},
        {"events": (Drew(9, 1, "turn"),)},
    ],
    ids=str,
)
def test_an_impossible_update_is_refused(update, changes):
    with pytest.raises(Failure):
        safe_update(replace(update, **changes))


def test_no_text_from_a_host_keeps_its_control_characters(update):
    text = "\x1b[2J" + "x" * 1000
    invite = replace(update.table.invite, hosts=(text,), code=text, ssh_fingerprint=text, ssh_problem=text)
    seats, names = (SeatInfo(text),) * 2, (text,)
    table = replace(
        update.table, seats=seats, owner=text, watching=names, asking=names, invite=invite, unsaved=text
    )
    safe = safe_update(replace(update, table=table, name=text, rejoin=text, events=(Said(text, text),)))
    listing = safe_listing(Listing(True, (TableListing("id", text, text, 1, 0, False, False),)))
    assert "\\x1b" not in repr((safe, listing)) and "x" * 301 not in repr((safe, listing))
    assert safe.name == "[2Jxxxxxxx"


@pytest.mark.parametrize("seed", range(25))
def test_any_game_passes_and_its_cards_arrive_with_their_properties(update, seed):
    game = Explorer(seed)
    table = replace(update.table, seats=(SeatInfo("Ada"),) * game.match.seats, rules=game.match.rules)
    told = 0
    for seat, _ in game:
        events, told = tuple(seen_by(seat, game.events[told:])), len(game.events)
        sent = replace(update, table=table, seat=seat, view=game.match.view(seat), events=events)
        safe = safe_update(msgspec.json.decode(msgspec.json.encode(sent), type=Update))
        assert safe == sent
        assert [card.definition for card in safe.view.hand] == [card.definition for card in sent.view.hand]


def test_every_string_of_a_table_is_made_plain(update):
    evil = "a\x1b[2J\u202e" + "b" * 500
    seats = tuple(replace(seat, name=evil, asked_by=(evil,)) for seat in update.table.seats)
    table = replace(update.table, seats=seats, rules_name=evil, unsaved=evil)
    safe = msgspec.json.encode(safe_update(replace(update, table=table))).decode()
    assert "\\u001b" not in safe and "\u202e" not in safe and "b" * 100 not in safe
