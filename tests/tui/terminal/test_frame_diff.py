from random import Random

import pyte
import pytest
from rich.segment import Segment
from rich.style import Style
from textual._compositor import LayoutUpdate
from textual.geometry import Offset, Region
from textual.strip import Strip

from tui.drawing.canvas import Canvas
from tui.drawing.palette import Depth, Look, palette
from tui.terminal.frame_diff import FrameDiff

WIDTH, HEIGHT = 30, 4
WORDS = "a", "red seven", "漢字", "x漢y", " " * 8, "a".ljust(13) + "b", "╭──╮", "é"


def frame(canvas):
    return LayoutUpdate([[canvas.strips[y]] for y in range(HEIGHT)], canvas.area)


def scribbled(look, strokes):
    canvas = Canvas(WIDTH, HEIGHT, look, look.palette.page)
    for stroke in strokes:
        canvas.put(*stroke)
    return canvas


def terminal(*outputs, screen=None):
    screen = screen or pyte.Screen(WIDTH, HEIGHT)
    pyte.Stream(screen).feed("\x1b[?7l" + "".join(outputs))
    return [[seen(screen.buffer[y][x]) for x in range(WIDTH)] for y in range(HEIGHT)]


def seen(cell):
    plain_space = cell.data == " " and not (cell.reverse or cell.underscore)
    return cell._replace(fg="default", bold=False) if plain_space else cell


@pytest.mark.parametrize("erases", [False, True])
@pytest.mark.parametrize("depth", Depth)
def test_the_changes_add_up_to_the_whole_frame(depth, erases):
    rng, look, frame_diff = Random(1), Look(palette("dark", depth)), FrameDiff(erases_in_color=erases)
    styles = [*look.palette.inks.values(), *look.palette.fills.values(), look.palette.selected, Style()]
    strokes, screen = [], pyte.Screen(WIDTH, HEIGHT)
    for _ in range(150):
        stroke = rng.randrange(-2, WIDTH), rng.randrange(HEIGHT), rng.choice(WORDS), rng.choice(styles)
        strokes = [*strokes[-12:], stroke]
        canvas = scribbled(look, strokes)
        change = frame_diff.changes(frame(canvas))
        whole = "".join(
            f"\x1b[{y + 1}H" + "".join(style.render(text) for text, style, _ in canvas.strips[y])
            for y in range(HEIGHT)
        )
        assert terminal(change.output if change else "", screen=screen) == terminal(whole)


def test_only_what_differs_is_written_until_it_forgets():
    look, frame_diff = Look(palette("dark", Depth.NONE)), FrameDiff()
    before, after = (scribbled(look, [(0, 1, f"Bo has {count} cards", Style())]) for count in (7, 6))
    frame_diff.changes(frame(before))
    assert frame_diff.changes(frame(before)) is None
    assert frame_diff.changes(frame(after)).output == "\x1b[2;8H6"
    frame_diff.forget()
    assert "Bo has 6 cards" in frame_diff.changes(frame(after)).output


def row(text, style=None):
    strip = Strip([Segment(text, style)])
    return LayoutUpdate([[strip]], Region(0, 0, strip.cell_length, 1))


@pytest.mark.parametrize("attribute", sorted(set(Style.STYLE_ATTRIBUTES.values())))
def test_every_attribute_is_written_as_rich_writes_it(attribute):
    style = Style.parse(f"{attribute} #102030 on bright_red")
    assert style.render("x") in FrameDiff().changes(row("x", style)).output


@pytest.mark.parametrize(
    ("system", "written"),
    [("truecolor", "[38;2;254;0;0mx"), ("256", "[38;5;196mx"), ("standard", "[31mx"), (None, "Hx")],
)
def test_colors_are_reduced_to_those_of_the_terminal(system, written):
    assert written in FrameDiff(system).changes(row("x", Style(color="#fe0000"))).output


def test_what_follows_a_name_is_in_its_column_even_where_spacing_marks_take_no_cell():
    frame_diff = FrameDiff()
    outputs = [frame_diff.changes(row(text)).output.replace("ா", "") for text in ("abcd 7", "ராஜா 6")]
    assert "".join(cell.data for cell in terminal(*outputs)[0][:6]) == "ர ஜ  6"


def test_the_cursor_is_shown_moved_and_hidden_though_no_cell_changes():
    frame_diff = FrameDiff()
    frame_diff.changes(row("ab"))
    changes = [frame_diff.changes(row("ab"), at) for at in (Offset(0, 0), Offset(0, 0), Offset(1, 0), None)]
    assert [change and change.output for change in changes] == ["\x1b[?25h", None, "", "\x1b[?25l"]


@pytest.mark.parametrize("system", ["truecolor", "256"])
def test_a_numbered_color_that_textual_made_rgb_is_written_by_its_number(system):
    assert "38;5;252m" in FrameDiff(system).changes(row("x", Style(color="#d0d0d0"))).output


def test_each_pen_is_set_once_however_often_it_alternates():
    red, blue = Style(color="red"), Style(color="blue")
    strip = Strip([Segment("r", red), Segment("b", blue)] * 5)
    output = FrameDiff().changes(LayoutUpdate([[strip]], Region(0, 0, 10, 1))).output
    assert output.count("31m") == output.count("34m") == 1


@pytest.mark.parametrize(
    ("style", "shows"),
    [("bold red on blue", False), ("red on green", True), ("reverse on blue", True), ("u on blue", True)],
)
def test_a_space_is_written_again_only_if_it_would_look_different(style, shows):
    frame_diff = FrameDiff()
    frame_diff.changes(row("  ", Style.parse("white on blue")))
    assert bool(frame_diff.changes(row("  ", Style.parse(style)))) == shows


@pytest.mark.parametrize(
    ("x", "y", "jump"),
    [
        (20, 0, "\x1b[9C"),
        (10, 1, "\v\b"),
        (11, 1, "\v"),
        (2, 1, "\v\x1b[3G"),
        (10, 2, "\v\v\b"),
        (0, 1, "\v\r"),
        (2, 3, "\x1b[4;3H"),
    ],
)
def test_the_next_change_is_reached_by_the_shortest_way(x, y, jump):
    look, frame_diff = Look(palette("dark", Depth.NONE)), FrameDiff()
    frame_diff.changes(frame(scribbled(look, [])))
    after = scribbled(look, [(10, 0, "a", Style()), (x, y, "b", Style())])
    assert frame_diff.changes(frame(after)).output == f"\x1b[1;11Ha{jump}b"


@pytest.mark.parametrize(
    ("erases", "style", "written"),
    [
        (True, "on blue", "a\x1b[12X\x1b[12Cb\x1b[8X"),
        (True, "reverse", f"a{' ' * 12}b{' ' * 8}"),
        (False, "on blue", f"a{' ' * 12}b{' ' * 8}"),
    ],
)
def test_many_spaces_are_erased_where_that_looks_the_same(erases, style, written):
    update = row(f"a{' ' * 12}b{' ' * 8}", Style.parse(style))
    assert written in FrameDiff(erases_in_color=erases).changes(update).output


def test_a_strip_that_was_shown_before_is_written_again_once_another_has_covered_part_of_it():
    frame_diff, under = FrameDiff(), row("abcd")
    frame_diff.changes(under)
    assert frame_diff.changes(under) is None
    frame_diff.changes(LayoutUpdate([[Strip([Segment("X")])]], Region(2, 0, 1, 1)))
    assert frame_diff.changes(under).output == "\x1b[1;3Hc"
    frame_diff.forget()
    assert "abcd" in frame_diff.changes(under).output


@pytest.mark.parametrize("erases", [False, True])
def test_a_new_background_is_erased_in_where_the_terminal_can(erases):
    look, frame_diff = Look(palette("dark", Depth.FULL)), FrameDiff(erases_in_color=erases)
    light, dark = (Canvas(WIDTH, HEIGHT, look, each) for each in (look.palette.page, look.palette.dark_page))
    for canvas in light, dark:
        canvas.put(3, 1, "red seven", look.palette.fills["red"])
        canvas.write(3, 2, "Bo   has   two")
    first, second = (frame_diff.changes(frame(canvas)).output for canvas in (light, dark))
    assert terminal(first, second) == terminal(FrameDiff().changes(frame(dark)).output)
    assert ("\x1b[J" in first, "\x1b[J" in second) == (False, erases)
