import re

import pytest
from msgspec.structs import replace
from rich.style import Style
from textual.geometry import Region, Size

from engine.game.cards import Card, defined_card
from engine.game.cards.definition import KNOWN, Definition
from engine.game.rules import FLIP, KORBO, NO_MERCY, deck_of
from tui.drawing.canvas import Canvas
from tui.drawing.face_design import design_of
from tui.drawing.faces import LARGE, MEDIUM, SMALL, TINY, draw_card
from tui.drawing.palette import Depth, Look, palette
from tui.drawing.pictures import PICTURE, pictures
from tui.text.cards import label

OWN = replace(
    NO_MERCY,
    korbo_cards=True,
    cards={
        "meteor": {"name": "流星" * 20, "others_draw": 3, "again": True},
        "big": {"draw": 20},
        "potato": {"name": "Hot Potato", "colored": True, "hands": "rotate"},
        "twin": {"name": "+2", "colored": True, "draw": 2},
        "chaos": {"reverse": True, "hands": "swap", "draw": 12, "others_draw": 20, "self_draw": 20},
        "swap-hands": 1,
        "shuffle-hands": 1,
    },
)
SIZES = [Size(4, 3), TINY, Size(4, 5), Size(6, 5), SMALL, MEDIUM, LARGE]


def face(card, size, ascii=False, **options):
    """With a column to spare on each side."""
    canvas = Canvas(size.width + 2, size.height, Look(palette("dark", Depth.NONE), ascii), Style())
    draw_card(canvas, Region(1, 0, *size), card, **options)
    return tuple(strip.text for strip in canvas.strips)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_face_stays_inside_its_border(size):
    for card in *deck_of(OWN).faces, *deck_of(FLIP).faces:
        rows = face(card, size)
        assert all(row[0] == row[-1] == " " for row in rows), card
        if size.width >= TINY.width:
            for row in rows[1:-1]:
                whole_word = size.width == 6 and re.fullmatch(
                    r"[A-Z][a-z]{3}[a-z-]", row[1:-2]
                )  # covers one edge
                assert row[-2] in "│║" and (row[1] == row[-2] or whole_word), card


@pytest.mark.parametrize("ascii", [False, True])
@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("rules", [OWN, FLIP], ids=["own", "flip"])
def test_no_two_cards_of_a_deck_look_alike_even_without_color(rules, size, ascii):
    faces = deck_of(rules).faces
    assert len({face(card, size, ascii) for card in faces}) == len(faces)


def test_an_own_card_shows_its_name_and_what_it_does():
    deck = deck_of(OWN)
    meteor, potato = ("".join(face(deck.card(name), LARGE)) for name in ("meteor", "red-potato"))
    assert "流星流星" in meteor and "all+3" in meteor
    assert "Hot Potato" in potato
    assert "Pass" in "".join(face(deck.card("red-potato"), SMALL))


@pytest.mark.parametrize("ascii", [False, True])
def test_a_wild_tells_its_side_without_color(ascii):
    assert face(Card.WILD, SMALL, ascii, side="dark") != face(Card.WILD, SMALL, ascii)


@pytest.mark.parametrize("look", [("dark", Depth.FULL), ("high-contrast", Depth.FULL), ("dark", Depth.BASIC)])
def test_a_faded_wild_keeps_its_wheel(look):
    canvas = Canvas(*MEDIUM, Look(palette(*look)), Style())
    draw_card(canvas, Region(0, 0, *MEDIUM), Card.WILD, faded=True)
    grounds = {part.style.bgcolor for strip in canvas.strips for part in strip if part.text.isspace()}
    assert len(grounds - {canvas.palette.faded["wild"].bgcolor}) == 4


@pytest.mark.parametrize("ascii", [False, True])
@pytest.mark.parametrize("size", [SMALL, MEDIUM, LARGE], ids=str)
def test_korbos_cards_spell_out_their_names(size, ascii):
    for card in (card for card in deck_of(KORBO).faces if card.traits.korbo):
        letters = "".join(filter(str.isalpha, "".join(face(card, size, ascii))))
        assert letters.endswith(label(card).replace(" ", ""))


@pytest.mark.parametrize("size", [MEDIUM, LARGE], ids=str)
def test_a_long_name_takes_two_rows_and_still_leaves_room_for_the_effects(size):
    shower = {"name": "Meteoric Showers", "others_draw": 3, "again": True}
    shown = "".join(face(deck_of(replace(KORBO, cards={"shower": shower})).card("shower"), size))
    assert "Meteoric" in shown and "Showers" in shown and "all+3" in shown


def test_every_picture_is_of_one_size():
    sizes = {Size(len(row), len(rows) // 2) for rows in pictures().values() for row in rows}
    assert sizes == {PICTURE}


def test_a_word_that_is_too_long_is_hyphenated_and_leaves_no_letter_alone():
    card = deck_of(replace(KORBO, cards={"long": {"name": "Switcheroo", "hands": "swap"}})).card("long")
    shown = "".join(face(card, MEDIUM))
    assert "Switche-" in shown and "roo" in shown


def test_a_new_card_of_the_games_own_gets_a_face_from_its_properties(monkeypatch):
    monkeypatch.setitem(KNOWN, "tornado", Definition(name="Tornado", reverse=True, others_draw=1))
    assert design_of(defined_card("tornado"))[:2] == ("reverse", ("Tornado",))
