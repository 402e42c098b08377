"""Every theme can be read at every depth, and every glyph has a stand-in in ASCII."""

from itertools import combinations
from math import dist
from pathlib import Path

import pytest

import tui
from engine.game.cards import ALL_COLORS, COLORS, SIDE_COLORS
from tui.drawing.cells import ascii_cell
from tui.drawing.palette import THEMES, Depth, palette
from tui.text.cards import letter, tint

LOOKS = [(theme, Depth.FULL) for theme in THEMES] + [("dark", Depth.BASIC), ("dark", Depth.NONE)]


def contrast(style):
    """As the web's accessibility guidelines define it: 1 to 21."""

    def luminance(color):
        parts = (((part / 255 + 0.055) / 1.055) ** 2.4 if part > 10 else part / 3294 for part in color)
        return 0.05 + sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), parts, strict=True))

    darker, lighter = sorted(luminance(color.get_truecolor()) for color in (style.color, style.bgcolor))
    return lighter / darker


@pytest.mark.parametrize("theme", THEMES)
def test_text_stands_out_from_what_it_is_written_on(theme):
    colors = palette(theme, Depth.FULL)
    inks = [ink for role, ink in colors.inks.items() if role != "faint"]
    grounds = colors.page, colors.panel, colors.dark_page, colors.dark_panel
    written = [ground + ink for ground in grounds for ink in inks]
    styles = *written, *colors.fills.values(), *colors.faded.values(), colors.selected, colors.button
    least = 7 if theme == "high-contrast" else 2.9
    assert [style for style in styles if contrast(style) < least] == []


@pytest.mark.parametrize("look", LOOKS, ids=str)
def test_playable_cards_and_the_cursor_look_like_nothing_else(look):
    colors = palette(*look)
    for shade, faded in colors.faded.items():
        assert len({faded, colors.fills[shade], colors.fills["strong"]}) == 3
    if look[1] is not Depth.NONE:
        fills = {colors.fills[tint(color)].bgcolor for color in COLORS}
        assert len(fills | {colors.button.bgcolor}) == 5


@pytest.mark.parametrize("look", LOOKS[:-1], ids=str)
def test_all_eight_colors_are_distinct_and_those_of_one_side_far_apart(look):
    colors = palette(*look)
    assert len({colors.inks[tint(color)].color for color in ALL_COLORS}) == 8
    fills = {color: colors.fills[tint(color)].bgcolor.get_truecolor() for color in ALL_COLORS}
    assert len(set(fills.values())) == 8
    for side in SIDE_COLORS.values():
        assert len({colors.faded[tint(color)] for color in side}) == 4
        assert min(dist(fills[one], fills[other]) for one, other in combinations(side, 2)) > 100


def test_each_color_has_its_own_letter():
    assert "".join(map(letter, ALL_COLORS)) == "RYGBKTOP"


@pytest.mark.parametrize("look", [look for look in LOOKS[:-1] if look[0] != "light"], ids=str)
def test_the_dark_side_has_grounds_of_its_own(look):
    """The light theme shows it in the dark theme's colors."""
    colors = palette(*look)
    assert colors.dark_panel.bgcolor not in (colors.page.bgcolor, colors.panel.bgcolor)


def test_eight_colors_have_no_bold_black():
    fills = palette("dark", Depth.BASIC).fills.values()
    assert not [style for style in fills if style.bold and style.color.number == 0]


def test_every_glyph_in_the_source_has_a_stand_in():
    drawn = [path for path in Path(tui.__file__).parent.rglob("*.py") if path.name != "layouts.py"]
    glyphs = {glyph for path in drawn for glyph in path.read_text("utf-8")}
    never_shown = set("▁▂▃▅▆▇")  # the plot has ASCII bars of its own
    assert {glyph for glyph in glyphs - never_shown if ascii_cell(glyph) == "?"} == {"?"}
