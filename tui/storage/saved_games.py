"""Finds the matches that Continue offers."""

import asyncio
import os
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from engine.records import notes
from engine.records.format import Header, Moved, encode
from engine.records.journal import RECORD_ERRORS, read_record
from engine.records.locks import Held, hold
from engine.records.replay import Replay
from tui.storage.play_order import last_played_first

MOST_OFFERED = 20  # History has the rest
_FINISHED = encode(notes.note(notes.Finished(0))).partition(b",")[0]
_TAIL_BYTES = 256
_LINES_AT_ONCE = 100


@dataclass(frozen=True)
class SavedGame:
    path: Path
    header: Header
    round: int
    begun: bool  # a person has moved
    daily: date | None = None


@dataclass
class Search:
    games: list[SavedGame] = field(default_factory=list)  # the last played first
    passed: list[tuple[Path, Exception]] = field(default_factory=list)  # played later, but damaged or in use

    @property
    def game(self) -> SavedGame | None:
        return self.games[0] if self.games else None


async def search(folder: Path, quick: bool = False) -> Search:
    """The unfinished local matches that were played last. It gives way to keys, however long the search is.

    A match in which no person has moved counts only if it is the very last, and there is no other.
    A `quick` search is for a caller who replays the match at once. It stops at the first match, and reads
    that only up to a person's first move, so later moves are not checked and later rounds not counted.
    """
    found, untouched, passed_before_untouched = Search(), None, 0
    for place, path in enumerate(last_played_first(folder)):
        await asyncio.sleep(0)
        try:
            game = await _unfinished(path, quick)
            if game and game.begun:
                found.games.append(_free(game))
            elif game and place == len(found.passed):
                untouched, passed_before_untouched = game, place
        except RECORD_ERRORS as error:
            if not found.games:
                found.passed.append((path, error))
        if len(found.games) == (1 if quick else MOST_OFFERED):
            break
    if untouched and not found.games:
        try:
            found.games.append(_free(untouched))
            del found.passed[passed_before_untouched:]
        except (OSError, Held) as error:
            found.passed.insert(0, (untouched.path, error))
    return found


async def _unfinished(path: Path, quick: bool) -> SavedGame | None:
    with path.open("rb") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL_BYTES))
        tail = file.read()
    if not tail or _FINISHED in tail:  # a full disk leaves an empty file
        return None
    data = read_record(path)
    replay = Replay(data)
    about = notes.about(replay.header)
    if about.network:
        return None
    replay.skip_checked_rounds()
    begun = replay.match.earlier.rounds > 0
    for number, (line, _) in enumerate(replay, 1):
        begun = begun or (isinstance(line, Moved) and about.bots[line.seat] is None)
        if begun and quick:
            break
        if number % _LINES_AT_ONCE == 0:
            await asyncio.sleep(0)
    if replay.match.over:  # a crash can lose the line that says so
        return None
    return SavedGame(path, replay.header, max(1, replay.match.totals.rounds), begun, notes.daily_date(data))


def _free(game: SavedGame) -> SavedGame:
    """Raises `Held` if another copy is playing it."""
    hold(game.path, "rb").close()
    return game
