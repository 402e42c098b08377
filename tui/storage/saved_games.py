"""Finds the match that Continue carries on."""

import asyncio
import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from engine.game.deal import Deal
from engine.records import notes
from engine.records.format import BadRecord, Header, Moved, Replay, encode
from engine.records.journal import RecordInUse, RecordTooLarge, read_record
from engine.records.locks import Held, hold

_FINISHED = encode(notes.note(notes.Finished(0))).partition(b",")[0]
_TAIL_BYTES = 256
_LINES_AT_ONCE = 500


@dataclass(frozen=True)
class SavedGame:
    path: Path
    header: Header
    round: int
    begun: bool  # a person has moved


@dataclass
class Search:
    game: SavedGame | None = None
    passed: list[tuple[Path, Exception]] = field(default_factory=list)  # newer, but damaged or in use


async def search(folder: Path) -> Search:
    """The newest unfinished local match. It gives way to keys, however many or long the files are.

    A match in which no person has moved counts only as the very newest, and only for want of another.
    """
    found, untouched = Search(), None
    for place, path in enumerate(_newest_first(folder)):
        await asyncio.sleep(0)
        try:
            game = await _unfinished(path)
            if game and game.begun:
                found.game = _free(game)
                return found
        except (OSError, BadRecord, RecordInUse, RecordTooLarge) as error:
            found.passed.append((path, error))
        else:
            untouched = untouched or (game if place == len(found.passed) else None)
    if untouched:
        try:
            found.game = _free(untouched)
            found.passed = [(path, error) for path, error in found.passed if path > untouched.path]
        except (OSError, RecordInUse) as error:
            found.passed.insert(0, (untouched.path, error))
    return found


def _newest_first(folder: Path) -> Iterator[Path]:
    try:
        with os.scandir(folder) as entries:
            names = [entry.name for entry in entries if entry.name.endswith(".jsonl") and entry.is_file()]
    except OSError:
        names = []
    return (folder / name for name in sorted(names, reverse=True))


async def _unfinished(path: Path) -> SavedGame | None:
    with path.open("rb") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL_BYTES))
        tail = file.read()
    if not tail or _FINISHED in tail:  # a full disk leaves an empty file
        return None
    replay = Replay(read_record(path))
    about = notes.about(replay.header)
    if about.network:
        return None
    rounds, begun = 0, False
    for number, (line, _) in enumerate(replay, 1):
        rounds += isinstance(line, Deal)
        begun = begun or (isinstance(line, Moved) and about.bots[line.seat] is None)
        if number % _LINES_AT_ONCE == 0:
            await asyncio.sleep(0)
    if replay.match.over:  # a crash can lose the line that says so
        return None
    return SavedGame(path, replay.header, max(1, rounds), begun)


def _free(game: SavedGame) -> SavedGame:
    try:
        hold(game.path, "rb").close()
    except Held:
        raise RecordInUse from None
    return game
