import pytest

from tui.widgets.field import Field


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("left left x", "good gaxme"),
        ("home delete G", "Good game"),
        ("backspace end !", "good gam!"),
        ("ctrl+w", "good "),
        ("left ctrl+u", "e"),
    ],
)
def test_editing(keys, text):
    field = Field("good game")
    assert all(field.press(key, key if len(key) == 1 else None) for key in keys.split())
    assert field.text == text


def test_a_paste_is_one_printable_line_within_the_limit():
    field = Field(limit=8)
    field.insert("a\nb\x1b[2J" + "c" * 10**6)
    assert field.text == "a b[2Jc"
