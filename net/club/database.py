"""The club's one SQLite file: its schema, and reading and writing it with a named cause for any failure."""

import secrets
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

from engine.records.disk_sync import sync_soon
from net.failures import Failure, Problem

_BUSY_SECONDS = 2  # servers on other ports share the file

# Each step takes the schema to the next version, which is kept in `PRAGMA user_version`. Only ever add one.
MIGRATIONS = (
    """
    CREATE TABLE club (id TEXT NOT NULL);
    CREATE TABLE profiles (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        name_key TEXT NOT NULL UNIQUE,
        name_shape TEXT NOT NULL UNIQUE
    );
    CREATE TABLE devices (
        device TEXT PRIMARY KEY,
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        address TEXT NOT NULL,
        last_used REAL NOT NULL
    );
    CREATE INDEX devices_by_profile ON devices (profile);
    CREATE TABLE documents (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        name TEXT NOT NULL,
        text TEXT NOT NULL,
        PRIMARY KEY (profile, name)
    );
    CREATE TABLE bans (
        kind TEXT NOT NULL,
        subject TEXT NOT NULL,
        name TEXT NOT NULL,
        date REAL NOT NULL,
        PRIMARY KEY (kind, subject)
    );
    CREATE TABLE seats_in_play (
        record TEXT NOT NULL,
        seat INTEGER NOT NULL,
        profile INTEGER NOT NULL,
        gives_up INTEGER NOT NULL,
        PRIMARY KEY (record, seat)
    );
    CREATE TABLE counted_records (record TEXT PRIMARY KEY) WITHOUT ROWID;
    CREATE TABLE history (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        version INTEGER NOT NULL,
        summary BLOB NOT NULL,
        rating BLOB,
        record TEXT,
        daily TEXT,
        daily_record BLOB
    );
    CREATE INDEX history_by_profile ON history (profile);
    CREATE UNIQUE INDEX one_daily_deal ON history (profile, daily) WHERE daily IS NOT NULL;
    CREATE TABLE standings (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        period TEXT NOT NULL,
        skill REAL NOT NULL,
        doubt REAL NOT NULL,
        matches INTEGER NOT NULL,
        won INTEGER NOT NULL,
        provisional INTEGER NOT NULL,
        PRIMARY KEY (profile, period)
    );
    CREATE INDEX standings_by_rank ON standings (period, provisional, skill DESC, profile);
    CREATE TABLE points_taken (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        period TEXT NOT NULL,
        rival INTEGER NOT NULL,
        points REAL NOT NULL,
        PRIMARY KEY (profile, period, rival)
    ) WITHOUT ROWID
    """,
)


class Database:
    """Its methods raise `Failure`."""

    def __init__(self, path: Path | None, shared: bool = True) -> None:
        """With no `path`, it is in memory. Unless it is `shared`, no other server can open it meanwhile."""
        self.path = path
        self.on_problem: Callable[[str | None], None] = lambda problem: None  # None once it works again
        self._problem: str | None = None
        try:
            with ExitStack() as undo:
                self._connection = sqlite3.connect(
                    path or ":memory:", timeout=_BUSY_SECONDS, isolation_level=None
                )
                undo.callback(self.close)
                self._connection.execute(f"PRAGMA locking_mode = {'NORMAL' if shared else 'EXCLUSIVE'}")
                self.id = self._prepare()
                undo.pop_all()
        except sqlite3.Error as error:
            raise Failure(Problem.BAD_CLUB_FILE, f"{path} ({error})") from None

    def rows(self, statement: str, *values: object) -> list[Any]:
        with self._reporting():
            return self._connection.execute(statement, values).fetchall()

    def value(self, query: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        rows = self.rows(query, *values)
        return rows[0][0] if rows else None

    def change(self, statement: str, *values: object) -> None:
        """Part of the open `transaction`, or else one of its own."""
        with nullcontext() if self._connection.in_transaction else self.transaction():
            self.rows(statement, *values)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of its changes are made, or none. Nothing may be awaited within it."""
        with self._reporting(), self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            yield
        self._report(None)
        if self.path:
            sync_soon(self.path.with_name(f"{self.path.name}-wal"))

    def close(self) -> None:
        self._connection.close()

    def _prepare(self) -> str:
        """Brings the schema up to date, and returns the club's id."""
        run = self._connection.execute
        if run("PRAGMA user_version").fetchone()[0] > len(MIGRATIONS):
            raise Failure(Problem.NEWER_CLUB_FILE, self.path)
        # A commit then outlives the process at once, and no table waits for the disk itself.
        for pragma in "journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON", "secure_delete = ON":
            run(f"PRAGMA {pragma}")
        with self._connection:
            run("BEGIN IMMEDIATE")
            version = run("PRAGMA user_version").fetchone()[0]
            for version, step in enumerate(MIGRATIONS[version:], version + 1):  # noqa: B020
                for statement in step.split(";"):  # `executescript` would commit
                    run(statement)
                run(f"PRAGMA user_version = {version}")
            run("INSERT INTO club SELECT ? WHERE NOT EXISTS (SELECT * FROM club)", [secrets.token_hex(8)])
            return str(run("SELECT id FROM club").fetchone()[0])

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            self._report(str(error))
            raise Failure(Problem.NOT_SAVED) from None

    def _report(self, problem: str | None) -> None:
        if bool(problem) != bool(self._problem):
            self._problem = problem
            self.on_problem(problem)


def open_database(path: Path) -> Database:
    """In memory, if the file does not exist and cannot be made: play goes on without a disk.

    A file that exists is never passed over, since that would lift its bans and free its names.
    """
    with suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600, exist_ok=False)
    with suppress(Failure):
        return Database(path)
    try:
        return Database(path, shared=False)  # sharing takes another file, for which a full disk has no room
    except Failure:
        with suppress(FileNotFoundError, NotADirectoryError):
            if path.stat().st_size:
                raise
        return Database(None)
