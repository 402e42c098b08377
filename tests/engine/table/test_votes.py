from msgspec.structs import replace

from engine.bots.levels import Level
from engine.game.events import Caught, Played
from engine.game.moves import Catch, Play
from engine.game.rules import CLASSIC
from engine.table import bot_players
from engine.table.commands import Hurry
from engine.table.denials import Denial
from tests.engine.table.sitting import Person, cards, deal, sit

BOTS = Level.EASY, Level.EASY
REDS = "red-3 red-3 red-3 red-3", "red-4 red-4 red-4 red-4"


def test_it_lasts_until_the_players_next_decision():
    table, clock, ada = sit("Ada", *BOTS)
    deal(table, "red-1 red-2 red-6 red-7", *REDS)
    assert ada.send(Hurry()) is Denial.LATE
    ada.move(Play(cards("red-1")))
    ada.send(Hurry())
    assert ada.update.table.hurried
    clock.advance(0)
    assert (len(ada.events(Played)), ada.view.turn, ada.update.table.hurried) == (3, 0, False)
    ada.move(Play(cards("red-2")))
    clock.advance(0.7)
    assert ada.view.turn == 1


def test_every_player_who_is_here_must_ask():
    table, clock, ada, bo, cy = sit("Ada Bo Cy", *BOTS)
    deal(table, *["red-1 red-2 red-6"] * 3, *REDS)
    watcher = Person(table, table.join("Wes"))
    for person in ada, bo, cy:
        person.move(Play(cards("red-1")))
    cy.drop()
    assert (watcher.send(Hurry()), ada.send(Hurry())) == (Denial.NOT_SEATED, None)
    clock.advance(0.5)
    assert bo.view.turn == 3 and [seat.name for seat in bo.update.table.seats if seat.hurrying] == ["Ada"]
    bo.send(Hurry())
    clock.advance(0)
    assert bo.view.turn == 0


def test_it_never_shortens_a_chance_to_catch(monkeypatch):
    monkeypatch.setitem(bot_players.FORGETS_TO_CALL, Level.EASY, 1)
    monkeypatch.setitem(bot_players.NOTICES_EXPOSURE, Level.EASY, 1)
    table, clock, ada = sit("Ada", *BOTS)
    deal(table, "red-1 red-2 red-6", "red-3 red-3", REDS[1])
    ada.move(Play(cards("red-1")))
    for _ in range(20):
        ada.send(Hurry())
        clock.advance(0.1)
    assert (ada.view.turn, ada.move(Catch(1)), ada.events(Caught)) == (2, None, [Caught(1, 0)])


def test_it_stops_at_a_chance_to_jump_in_until_asked_again():
    table, clock, ada = sit("Ada", *BOTS, rules=replace(CLASSIC, jump_in=True))
    deal(table, "red-1 red-3 red-6", "red-3 green-8 green-9", "red-4 green-8 green-9")
    ada.move(Play(cards("red-1")))
    ada.send(Hurry())
    clock.advance(2.5)
    assert (ada.view.turn, ada.view.leads) == (2, cards("red-3"))
    ada.send(Hurry())
    clock.advance(0)
    assert ada.view.turn == 0
