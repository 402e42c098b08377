"""What a terminal can do, judged by its name. Over SSH, the name is usually all that arrives."""

import re

_TRUECOLOR = {
    "alacritty",
    "contour",
    "direct",
    "foot",
    "ghostty",
    "iterm",
    "iterm2",
    "kitty",
    "konsole",
    "mintty",
    "rio",
    "truecolor",
    "24bit",
    "24bits",
    "vscode",
    "vte",
    "wezterm",
}
_256_COLORS = {"256color", "gnome", "mlterm", "ms", "nsterm", "putty", "st", "terminator", "tmux"}
_FEW_COLORS = {"16color", "8color", "88color", "mono", "m"}
_ERASE_IN_COLOR = {"alacritty", "foot", "konsole", "linux", "tmux", "vte", "wezterm", "xterm"}
_DIRECT_COLOR = re.compile(r"direct\d+")
_SEPARATOR = re.compile(r"[-+.]")


def can_draw(term: str) -> bool:
    """Whether the terminal named by that `TERM` can move its cursor."""
    return term.strip().lower().partition("-")[0] not in ("", "dumb", "unknown")


def erases_in_color(term: str) -> bool:
    """Whether an erased cell takes the current background. Under GNU Screen, for one, it turns blank."""
    return _SEPARATOR.split(term.strip().lower())[0] in _ERASE_IN_COLOR


def color_system(term: str, colorterm: str) -> str:
    """Rich's name for the colors of a terminal with that `TERM` and `COLORTERM`."""
    words = set(_SEPARATOR.split(_DIRECT_COLOR.sub("direct", term.strip().lower())))
    if colorterm.strip().lower() in ("truecolor", "24bit"):
        return "truecolor"
    if words & _FEW_COLORS:
        return "standard"
    if words & _TRUECOLOR and "256color" not in words:
        return "truecolor"
    return "256" if words & _256_COLORS else "standard"
