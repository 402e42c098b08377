from engine.game.rules import CLASSIC
from engine.table.updates import TableInfo, Transfer, TransferStage
from tui.text.lines import dim
from tui.text.transfer import transfer_lines


def test_the_player_who_is_offered_the_table_is_spoken_to():
    table = TableInfo(
        CLASSIC, (), "Ada", True, 0, True, host="Ada", transfer=Transfer("Bo", TransferStage.OFFERED)
    )
    assert transfer_lines(None, table, "Bo") == [[dim("Ada asks you to host the table")]]
    assert transfer_lines(None, table, "Cy") == [[dim("Bo is asked to host the table")]]
