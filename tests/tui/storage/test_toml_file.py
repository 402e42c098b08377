import pytest

from tui.storage import toml_file
from tui.text.files import file_error


def read(tmp_path, text):
    (path := tmp_path / "file.toml").write_text(text, encoding="utf-8")
    try:
        return toml_file.read(path, dict)
    except toml_file.BadFile as error:
        return file_error(error).removeprefix(f"{path}: ")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("a = 1\npreset = “korbo”\n", 'line 2 has a curly quote (“); type " in its place'),
        ('name = "Ada”\nb = 1\n', 'line 1 has a curly quote (”); type " in its place'),
        ('name = "O’Neil”', 'line 1 has a curly quote (”); type " in its place'),
        ("name = ‘Ada’", "line 1 has a curly quote (‘); type ' in its place"),
        ("hand_size\u00a0= 5", "line 1 has a no-break space (\u00a0); type a plain space in its place"),
        ("hand_size ＝ 5", "line 1 has a fullwidth equals sign (＝); type = in its place"),
    ],
)
def test_typographic_punctuation_is_named(text, said, tmp_path):
    assert read(tmp_path, text) == said


def test_a_curly_quote_in_a_string_or_a_comment_is_not_blamed(tmp_path):
    assert read(tmp_path, 'name = "O’Neil" # “me”\n') == {"name": "O’Neil"}
    assert read(tmp_path, 'name = 1\nname = "O’Neil" # “me”\n').startswith("Cannot overwrite")
