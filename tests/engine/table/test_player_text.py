import pytest

from engine.table.denials import Denial, Denied
from engine.table.player_text import clean_name, printable


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("\x1b[31mAda\x07", "[31mAda"),
        ("A\u202eda\u200d", "Ada"),
        (" Ada\r\n\tLovelace\u2028", "Ada Lovelace"),
        ("[b]Ada[/]", "[b]Ada[/]"),
        ("Zoe\u0308\udc80\x9b", "Zoë"),
        ("👍🏽❤\ufe0f", "👍❤"),
    ],
)
def test_text_comes_out_as_one_plain_line(typed, plain):
    assert printable(typed) == plain == printable(plain)


def test_a_name_may_fill_twenty_cells():
    assert [clean_name(name) for name in ("x" * 20, "界" * 10)] == ["x" * 20, "界" * 10]


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("x" * 21, Denial.NAME_TOO_LONG),
        ("界" * 11, Denial.NAME_TOO_LONG),
        ("x" + "\u0316" * 200, Denial.NAME_TOO_LONG),
        (" \u200b", Denial.NAME_EMPTY),
        ("\u0316", Denial.NAME_EMPTY),
    ],
)
def test_a_name_is_refused(typed, why):
    with pytest.raises(Denied) as denied:
        clean_name(typed)
    assert denied.value.reason is why
