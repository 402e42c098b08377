import pytest
from msgspec.structs import replace

from engine.bots.easy import EasyBot
from engine.bots.levels import Level
from engine.game.moves import Play
from engine.game.rules import CLASSIC
from engine.table.pace import Pace
from tests.engine.table.sitting import cards, deal, fake_world, sit


@pytest.mark.parametrize("pace", [Pace.INSTANT, Pace.NORMAL])
def test_a_bot_that_lets_a_chance_to_jump_in_pass_is_not_asked_again_until_the_next(pace, monkeypatch):
    asked = []

    def decline(bot, view):
        assert view.top not in asked
        asked.append(view.top)

    monkeypatch.setattr(EasyBot, "jump_in", decline)
    rules = replace(CLASSIC, jump_in=True)
    table, clock, ada, bo, _ = sit("Ada Bo Cy", Level.EASY, rules=rules, world=fake_world(pace=pace))
    deal(table, "red-1 blue-8 blue-9", "red-2 green-8 green-9", "red-8 red-9", "red-1 red-2 yellow-9")
    for person, card in (ada, "red-1"), (bo, "red-2"):
        assert person.move(Play(cards(card))) is None
        clock.advance(20)
    assert tuple(asked) == cards("red-1 red-2")
