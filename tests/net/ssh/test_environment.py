import pytest

from net.ssh.environment import child_environment


@pytest.mark.parametrize("term", ["../x", "a b", "x" * 100, "xterm\n"])
def test_an_odd_terminal_name_is_replaced(term):
    assert child_environment(term, {})["TERM"] == "xterm"


@pytest.mark.parametrize(
    ("sent", "encoding"),
    [
        ({}, "utf-8"),
        ({"LANG": "C"}, "utf-8"),
        ({"LANG": "en_GB.utf8"}, "utf-8"),
        ({"LANG": "sr_RS.UTF-8@latin"}, "utf-8"),
        ({"LANG": "ru_RU.KOI8-R", "LC_CTYPE": "UTF-8"}, "utf-8"),
        ({"LANG": "ru_RU.KOI8-R", "LC_ALL": ""}, "ascii"),
    ],
)
def test_a_locale_gives_its_character_set(sent, encoding):
    environment = child_environment("xterm", sent)
    assert environment["PYTHONIOENCODING"] == encoding and not sent.keys() & environment.keys()


def test_a_missing_terminal_name_stays_missing():
    assert "TERM" not in child_environment("", {})


@pytest.mark.parametrize(("locale", "language"), [("sr_RS.UTF-8", "sr"), ("C", None), ("../x_y", None)])
def test_a_locale_gives_its_language(locale, language):
    assert child_environment("xterm", {"LANG": locale}).get("LANGUAGE") == language


def test_empty_or_unknown_color_settings_are_left_out():
    assert child_environment("xterm", {"NO_COLOR": "", "COLORTERM": "\0"}) == child_environment("xterm", {})
