"""Finds a bot by the name that `--bots` gives: one of ours, or `module:Class`."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from importlib import import_module
from importlib.machinery import PathFinder
from pathlib import Path
from random import Random

from engine.bots.bot import Bot
from engine.bots.levels import Level, make_bot
from engine.bots.random_bot import RandomBot
from engine.simulation.faults import Raised

Entrant = Callable[[Random], Bot]

BUILT_IN: dict[str, Entrant] = {
    "random": RandomBot,
    **{level.value: partial(make_bot, level) for level in Level},
}


@dataclass
class BadEntrant(Exception):
    name: str


class UnknownBot(BadEntrant):
    """Neither one of ours nor of the form `module:Class`."""


class NoModule(BadEntrant):
    pass


class NotABot(BadEntrant):
    """The module has no subclass of `Bot` by that name."""


class ModuleNameTaken(BadEntrant):
    """The module is in the current folder, but its name imports another."""


@dataclass
class BrokenModule(BadEntrant):
    raised: Raised


@cache
def entrant(name: str) -> Entrant:
    if name.lower() in BUILT_IN:
        return BUILT_IN[name.lower()]
    module_name, _, class_name = name.partition(":")
    if not all(part.isidentifier() for part in (*module_name.split("."), class_name)):
        raise UnknownBot(name)
    try:
        found = getattr(import_module(module_name), class_name, None)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(f"{error.name}."):
            raise (ModuleNameTaken if _is_shadowed(module_name) else NoModule)(name) from None
        raise BrokenModule(name, Raised.of(error)) from None
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise (ModuleNameTaken if _is_shadowed(module_name) else NotABot)(name)
    return found


def _is_shadowed(module_name: str) -> bool:
    package = module_name.partition(".")[0]
    here, imported = PathFinder.find_spec(package, [str(Path.cwd())]), sys.modules.get(package)
    if here is None or imported is None:
        return False
    return here.origin != getattr(imported, "__file__", "built in")
