import pytest

from engine.game.cards import Card
from tui.drawing.cells import cells, clipped, width_of, wrap
from tui.text.cards import all_named
from tui.text.lines import plain


def test_a_wide_character_takes_two_cells_and_an_accent_none():
    assert cells("a漢e\u0301") == ("a", "漢", "", "e\u0301")


def test_no_control_character_reaches_a_cell():
    assert "".join(cells("a\x1b[2J\x07\u202e\n")) == "a [2J   "


@pytest.mark.parametrize(("width", "shown"), [(6, "漢字名"), (5, "漢字…"), (4, "漢…"), (1, "…"), (0, "")])
def test_clipping_never_splits_a_character(width, shown):
    assert clipped("漢字名", width) == shown


def test_a_card_name_and_its_comma_stay_on_one_row():
    line = ["You drew ", *all_named([Card.YELLOW_1, Card.WILD_DRAW4, Card.RED_2])]
    assert [plain(row) for row in wrap(line, 17, indent=2)] == ["You drew", "  Yellow 1,", "  Wild +4, Red 2"]


def test_a_word_wider_than_a_row_is_broken_and_nothing_is_lost():
    rows = wrap("x" + "漢" * 20, 7)
    assert max(map(width_of, rows)) == 7 and "".join(map(plain, rows)) == "x" + "漢" * 20
