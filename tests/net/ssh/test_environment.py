import pytest

from net.ssh.environment import guest_terminal


@pytest.mark.parametrize("term", ["../x", "a b", "x" * 100, "xterm\n"])
def test_an_odd_terminal_name_is_replaced(term):
    assert guest_terminal(term, {}).variables["TERM"] == "xterm"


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
    terminal = guest_terminal("xterm", sent)
    assert terminal.encoding == encoding and not sent.keys() & terminal.variables.keys()


def test_a_missing_terminal_name_stays_missing():
    assert "TERM" not in guest_terminal("", {}).variables


@pytest.mark.parametrize(("locale", "language"), [("sr_RS.UTF-8", "sr"), ("C", None), ("../x_y", None)])
def test_a_locale_gives_its_language(locale, language):
    assert guest_terminal("xterm", {"LANG": locale}).variables.get("LANGUAGE") == language


def test_empty_or_unknown_color_settings_are_left_out():
    assert guest_terminal("xterm", {"NO_COLOR": "", "COLORTERM": "\0"}) == guest_terminal("xterm", {})
