import pytest

from tui.terminal.capabilities import color_system, erases_in_color

TERMS = {
    "truecolor": "xterm-ghostty xterm-kitty alacritty foot foot-extra wezterm xterm-direct tmux-direct256",
    "256": "xterm-256color screen.xterm-256color screen-256color-bce konsole-256color putty ms-terminal",
    "standard": "xterm linux vt100 screen xterm-16color konsole-16color",
}


@pytest.mark.parametrize("system", TERMS)
def test_a_terminal_is_known_by_its_name(system):
    assert [term for term in TERMS[system].split() if color_system(term, "") != system] == []


def test_colorterm_wins():
    assert color_system("xterm", "24bit") == "truecolor"


@pytest.mark.parametrize(
    ("term", "erases"),
    [("xterm-256color", True), ("tmux-256color", True), ("screen.xterm-256color", False), ("vt100", False)],
)
def test_only_terminals_known_for_it_are_trusted_to_erase_in_color(term, erases):
    assert erases_in_color(term) == erases
