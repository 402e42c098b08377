"""The words of the home screen, and of the games that it offers."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from engine.bots.levels import Level
from engine.game.rules import Rules
from engine.records import notes
from engine.records.locks import Held
from engine.table.player_text import clean_rules_name, printable
from tui.text.errors import record_error
from tui.text.lines import Inked, Line, count, dim, listed
from tui.text.rules import preset_name, rules_name

if TYPE_CHECKING:
    from tui.storage.saved_games import SavedGame

DAILY = "Daily deal"
HELP = {
    "Quick play": "Deal at once. New game changes the players and the rules.",
    "Continue": "Every move is saved, so a match that you leave will be waiting here.",
    "New game": "Choose the bots, the friends at this keyboard, and the rules.",
    "Host": "Open a table for friends on this network.",
    "Join": "Find a table on this network, or type its address.",
    DAILY: "The same cards for everyone today. Can you do better with them than hard?",
    "Learn": "Short lessons, and what every card does.",
    "History": "Past matches, your rating and statistics, replays and reviews.",
    "Settings": "Your name, the pace, the colors and the keys.",
    "Quit": "Back to the terminal.",
}
NOTHING_SAVED = "there is no unfinished match to continue; start one with: uno play"


def game_summary(
    rules: Rules, people: Sequence[str], bots: Sequence[Level], saved_as: str | None = None
) -> str:
    return f"{rules_name(rules, saved_as)} · {', '.join(_company(people, bots))}"


def saved_summary(game: "SavedGame") -> str:
    name = _saved_as(game) or preset_name(game.header.rules)
    return f"{name} · {_stage(game)}{count(len(game.header.players), 'player')}"


def saved_age(game: "SavedGame", now: float) -> str:
    started = notes.about(game.header).started
    return "" if started is None else _ago(now - started)


def saved_help(game: "SavedGame", now: float) -> str:
    when = f", begun {age}" if (age := saved_age(game, now)) else ""
    name = rules_name(game.header.rules, _saved_as(game))
    return f"{name}{when}: {listed([*map(printable, game.header.players)])}."


def daily_sign(played_today: bool, streak: int) -> Line:
    days = f" · streak {streak}" * bool(streak)
    return [dim(f"played today{days}")] if played_today else [Inked(f"new today{days}", "good")]


def passed_summary(error: Exception) -> str:
    return "open in another window" if isinstance(error, Held) else "cannot be read"


def passed_over(path: Path, error: Exception) -> str:
    if isinstance(error, Held):
        return "Another copy of uno is playing the latest match. Leave it there to continue it here."
    return f"{record_error(path, error)} It is left as it is; mend it or move it away."


def _company(people: Sequence[str], bots: Sequence[Level]) -> list[str]:
    level = f"{bots[0]} " if len(set(bots)) == 1 else ""
    return [f"{len(people)} people"] * (len(people) > 1) + [count(len(bots), f"{level}bot")] * bool(bots)


def _saved_as(game: "SavedGame") -> str | None:
    return DAILY if game.daily else clean_rules_name(notes.about(game.header).rules_name)


def _stage(game: "SavedGame") -> str:
    rules = game.header.rules
    return f"round {game.round} · " if rules.target_score or rules.target_wins else ""


def _ago(seconds: float) -> str:
    for unit, length in ("day", 86_400), ("hour", 3600), ("minute", 60):
        if seconds >= length:
            return f"{count(int(seconds // length), unit)} ago"
    return "just now"
