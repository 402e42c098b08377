"""A child's environment: a few facts about the guest's terminal, and what Python needs to start."""

import os
import re
from collections.abc import Mapping

from net.ssh.config import GuestTerminal

_LOCALE = "LC_ALL", "LC_CTYPE", "LANG"  # the first that is set counts
FROM_GUEST = "COLORTERM", "NO_COLOR", *_LOCALE
_FROM_SERVER = (
    "LD_LIBRARY_PATH",
    "PYTHONDONTWRITEBYTECODE",
    "PYTHONHOME",
    "PYTHONPATH",
    "PYTHONPYCACHEPREFIX",
    "PYTHONUSERBASE",
)
_TERMINAL_NAME = re.compile(r"\w[\w.+-]{0,63}", re.ASCII)
_LANGUAGE = re.compile(r"[a-z]{2}(?=_)")


def python_environment() -> dict[str, str]:
    return {name: os.environ[name] for name in _FROM_SERVER if name in os.environ} | {"PYTHONUTF8": "1"}


def guest_terminal(term: str, sent: Mapping[str, str]) -> GuestTerminal:
    """A locale can name a file, so the guest's is only read for its language and character set."""
    variables = {}
    if term:
        variables["TERM"] = term if _TERMINAL_NAME.fullmatch(term) else "xterm"
    if sent.get("COLORTERM") in ("truecolor", "24bit"):
        variables["COLORTERM"] = "truecolor"
    if sent.get("NO_COLOR"):
        variables["NO_COLOR"] = "1"
    locale = next(filter(None, map(sent.get, _LOCALE)), "")
    if language := _LANGUAGE.match(locale):
        variables["LANGUAGE"] = language[0]  # a hint at the keyboard's layout
    charset = locale.partition(".")[2].lower()
    legacy = charset and not charset.startswith(("utf-8", "utf8"))
    return GuestTerminal(variables, "ascii" if legacy else "utf-8")
