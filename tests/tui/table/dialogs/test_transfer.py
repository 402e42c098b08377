import pytest
from msgspec.structs import replace

from engine.table.commands import AnswerOffer
from engine.table.connection import LocalConnection, ask
from engine.table.updates import Invite, Transfer, TransferStage
from tests.tui.player import playing
from tests.tui.table.test_network import hosted
from tests.tui.table.test_owner_menu import choose
from tui.home.screen import HomePage


async def seat_bo(ada, host="Ada", able="Bo"):
    table = ada.app.table
    LocalConnection(table, table.seating.member("Bo"))
    table.transferable, table.seating.host = True, table.seating.member(host)
    table.seating.member(able).can_host = True
    table.announce()
    await ada.press(0)
    return table


async def test_a_host_who_is_leaving_passes_the_table_on_first_and_then_leaves():
    async with playing(hosted("Bo")) as ada:
        table = await seat_bo(ada)
        await choose(ada, "Leave the table", "Pass the table on first", "Bo")
        assert table.transfer == Transfer("Bo", TransferStage.OFFERED)
        table.show_transfer(Transfer("Bo", TransferStage.SENDING))
        await ada.press(0)
        assert "moving to Bo's computer" in ada.screen and "Your turn" not in ada.screen
        table.seating.host = table.seating.member("Bo")
        table.show_transfer(Transfer("Bo", TransferStage.ARRIVED))
        await ada.press(0)
    assert ada.app.farewell.startswith("To take your seat back, run: uno join ")


async def test_the_page_that_they_come_back_to_says_that_it_worked():
    async def from_home(app):
        app.open(HomePage())
        await hosted("Bo")(app)

    async with playing(from_home) as ada:
        table = await seat_bo(ada)
        await choose(ada, "Leave the table", "Pass the table on first", "Bo")
        table.show_transfer(Transfer("Bo", TransferStage.ARRIVED))
        await ada.press(0)
        assert "Quick play" in ada.screen and "Bo hosts the table now." in ada.screen


async def test_a_host_who_is_turned_down_is_told_and_stays():
    async with playing(hosted("Bo")) as ada:
        table = await seat_bo(ada)
        await choose(ada, "Leave the table", "Pass the table on first", "Bo")
        await ask(table, table.seating.member("Bo"), AnswerOffer(False))
        await ada.press(0)
        assert ada.dialog and "Bo will not host" in ada.screen


async def test_an_offer_waits_for_the_end_of_the_turn_and_enter_alone_declines():
    async with playing(hosted("Bo")) as ada:
        table = await seat_bo(ada, host="Bo", able="Ada")
        table.show_transfer(Transfer("Ada", TransferStage.OFFERED))
        await ada.press(0, "enter")
        assert "Will you host?" in ada.screen and table.runner.match.round.moves == 1
        await ada.press(0.4, "enter")
        assert table.transfer.stage is TransferStage.DECLINED


@pytest.mark.parametrize(
    ("ssh_port", "command"), [(2222, "ssh -p 2222 Ada@192.0.2.2"), (None, "uno join 192.0.2.2:7474")]
)
async def test_an_ssh_guest_is_told_the_new_command(ssh_port, command):
    async with playing(hosted("Bo")) as ada:
        table = await seat_bo(ada)
        ada.app.context.remote, table.seating.member("Ada").rejoin = True, "BCDFGH"
        invite = replace(Invite(("192.0.2.2",), 7474), ssh_port=ssh_port)
        table.show_transfer(Transfer("Bo", TransferStage.MOVED, invite, "password"))
        await ada.press(0)
    assert command in ada.app.farewell and "BCDFGH" in ada.app.farewell
