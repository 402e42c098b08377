from engine.game.rules import CLASSIC
from engine.table.updates import Invite, TableInfo, Transfer, TransferStage
from tui.text.lines import dim
from tui.text.transfer import stage_text, stayed_text, transfer_lines


def test_the_player_who_is_offered_the_table_is_spoken_to():
    table = TableInfo(
        CLASSIC, (), "Ada", True, 0, True, host="Ada", transfer=Transfer("Bo", TransferStage.OFFERED)
    )
    assert transfer_lines(None, table, "Bo") == [[dim("Ada asks you to host the table")]]
    assert transfer_lines(None, table, "Cy") == [[dim("Bo is asked to host the table")]]


def test_an_offer_that_was_taken_is_not_told_as_a_new_one():
    assert stage_text(Transfer("Bo", TransferStage.OFFERED, Invite(("192.0.2.2",), 7474))).startswith(
        "Checking"
    )


def test_the_host_is_told_who_would_be_left_behind_and_what_to_do():
    def told(names):
        return stayed_text(Transfer("Bo", TransferStage.UNREACHABLE, cut_off=tuple(names.split())))

    assert told("Cy Di").startswith("Cy and Di cannot reach Bo's computer") and "Ask another" in told("Cy")
    assert told("Cy Di Ed Flo Gus").startswith("Cy and 4 others cannot reach")
