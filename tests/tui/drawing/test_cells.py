import pytest
from rich.cells import cell_len

from engine.game.cards import Card
from tui.drawing.cells import cells, clipped, rendered_cells, width_of, wrap
from tui.text.cards import all_named
from tui.text.lines import plain


def test_a_wide_character_takes_two_cells_and_an_accent_none():
    assert cells("a漢e\u0301") == ("a", "漢", "", "e\u0301")


@pytest.mark.parametrize(("name", "width"), [("ராஜா", 4), ("किरण", 4), ("রাহুল", 4), ("सिंह", 3)])
def test_a_spacing_mark_takes_a_cell_for_us_and_for_rich(name, width):
    assert len(cells(name)) == cell_len(name) == width and "".join(cells(name)) == name


def test_a_letter_is_not_clipped_from_its_spacing_mark():
    assert clipped("ராஜாராஜா", 4) == "ரா…"


@pytest.mark.parametrize(
    "text", ["❤\ufe0f!", "👩\u200d👧x", "👍🏽", "a\u200cb", "a\u3000b", "\u0301a", "a\x1b[m"]
)
def test_rendered_text_has_as_many_cells_as_rich_counts(text):
    assert len(rendered_cells(text)) == cell_len(text) and "".join(rendered_cells(text)).isprintable()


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
