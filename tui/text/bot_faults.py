"""One line for each way in which someone's own bot can fail in `uno simulate`."""

import re
import sys
from importlib.util import find_spec
from pathlib import Path

import msgspec

from engine.game.cards import in_order
from engine.simulation.entrants import BUILT_IN, BadEntrant, BrokenModule, ModuleNameTaken, NoModule, NotABot
from engine.simulation.faults import NotAMove, Raised, RefusedMove
from engine.simulation.game import Abandoned
from tui.text.errors import quoted
from tui.text.refusals import refusal_text

_MESSAGE_LENGTH = 200


def bad_entrant_text(error: BadEntrant) -> str:
    module, _, name = map(quoted, error.name.partition(":"))
    match error:
        case NoModule():
            return (
                f"there is no module {module}; put its .py file in this folder, and name it without the .py"
            )
        case ModuleNameTaken():
            taken = quoted(re.split("[.:]", error.name)[0])
            return f"the name {taken} belongs to another module, which was imported instead; rename yours"
        case NotABot():
            return f"module {module} needs a class {name} that extends engine.bots.bot.Bot"
        case BrokenModule():
            return f"importing {module} {_raised(error.raised)}"
    return f"there is no bot {quoted(error.name)}; use {', '.join(BUILT_IN)} or module:Class"


def _raised(raised: Raised) -> str:
    message = f": {raised.message[:_MESSAGE_LENGTH]}" if raised.message else ""
    advice = f"; {_how_to_install()}" if raised.kind == ModuleNotFoundError.__name__ else ""
    return f"raised {raised.kind}{message} ({Path(raised.file).name}, line {raised.line}){advice}"


def _how_to_install() -> str:
    """A bot runs in uno's own environment, where each installer has its own way to add a package."""
    environment = Path(sys.prefix)
    if (environment / "pipx_metadata.json").exists():
        command = "pipx inject uno-tui PACKAGE"
    elif (environment / "uv-receipt.toml").exists():
        command = "uv tool install --with PACKAGE . (in uno's folder)"
    elif find_spec("pip"):
        command = f"{sys.executable} -m pip install PACKAGE"
    else:
        command = f"uv pip install --python {sys.executable} PACKAGE"
    return f"install what the bot needs beside uno, with: {command}"


def abandoned_text(game: Abandoned, number: int, seed: int) -> str:
    """Cards and moves go by their names in code, which is what a bot's author works with."""
    match game.fault:
        case Raised():
            what = f"{_raised(game.fault)}."
        case NotAMove(returned):
            what = f"returned {returned[:_MESSAGE_LENGTH]}, which is no move from engine.game.moves."
        case RefusedMove(move, reason):
            what = f"made the illegal move {msgspec.json.encode(move).decode()}. {refusal_text(reason)}"
    view = game.view
    position = (
        f"seat {view.seat}",
        f"hand {' '.join(in_order(view.hand)) or 'empty'}",
        f"top {view.top}",
        f"color {view.color or 'not named'}",
        f"may {' or '.join(view.may) or 'only wait'}",
    )
    when = f"game {number} of seed {seed}, after {view.moves} plays and draws"
    return f"bot {game.bot} {what} Position in {when}: {', '.join(position)}."
