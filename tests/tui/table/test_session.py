import pytest

from engine.game.moves import Play
from engine.table.commands import AddBot, Leave, Say, Start
from engine.table.connection import LocalConnection
from tests.engine.table.sitting import Person, cards, deal, sit
from tests.tui.player import playing, sit_down

CHANGES = {
    "join": lambda table, ada, cy: Person(table, table.join("Di")),
    "leave": lambda table, ada, cy: cy.send(Leave()),
    "bot": lambda table, ada, cy: ada.send(AddBot()),
}


def visiting(table, member):
    async def opening(app):
        sit_down(app, LocalConnection(table, member))

    return playing(opening)


@pytest.mark.parametrize(("change", "watch"), [*((change, False) for change in CHANGES), ("join", True)])
async def test_the_last_result_stays_up_when_the_seats_change(change, watch):
    table, _, ada, cy = sit("Ada Cy")
    member = table.join("Bo", watch)
    deal(table, *["red-1", "red-2", "red-3"][: 3 - watch])
    async with visiting(table, member) as bo:
        ada.move(Play(cards("red-1")))
        await bo.settle()
        CHANGES[change](table, ada, cy)
        ada.send(Say("well played"))
        await bo.settle()
        assert "Ada wins the round!" in bo.screen and "well played" in bo.screen
        await bo.press(1, "enter")
        assert "Lobby" in bo.screen and bo.app.page.session.update.table == table.info()


async def test_a_rematch_with_other_seats_takes_over_from_the_result():
    table, _, ada = sit("Ada")
    member = table.join("Bo")
    deal(table, "red-1", "red-2")
    async with visiting(table, member) as bo:
        ada.move(Play(cards("red-1")))
        ada.send(AddBot())
        await bo.settle()
        ada.send(Start())
        await bo.settle()
        assert "Pixel" in bo.screen and "Round over" not in bo.screen
