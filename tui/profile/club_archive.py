"""A member's matches, as their club lists them a page at a time. The club works the rating out."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from engine.history.archive import Archive, ArchivedMatch
from engine.history.rating import Rating
from net.client.club import ClubClient
from net.club_protocol import ClubMatch
from net.failures import Failure
from tui.profile.documents import Documents
from tui.profile.interface import Unavailable
from tui.text.network import failure_text

_ACCURACIES_KEPT = 200  # of the latest matches; more would not fit a document


class ClubArchive(Archive):
    """Its coroutines raise `Unavailable`."""

    def __init__(self, club: ClubClient, documents: Documents) -> None:
        super().__init__()
        self.listed = not club.you.member
        self._club = club
        self._documents = documents
        self._pages = club.matches()
        self._next_page: asyncio.Future[tuple[ClubMatch, ...] | None] | None = None
        self._ids: dict[ArchivedMatch, int] = {}
        self._accuracies = documents.decoded("accuracies", dict[int, float | None]) or {}
        self._oldest_rated: ArchivedMatch | None = None

    def reading(self) -> Iterator[None]:
        """A match comes with its summary, so there is nothing to read."""
        self.whole = self.listed
        yield

    async def list_more(self) -> bool:
        if self.listed:
            return False
        await self._documents.flush()  # a daily deal may be on its way
        # Shielded, since a caller who gives up would otherwise end the pages for the next one too.
        self._next_page = self._next_page or asyncio.ensure_future(anext(self._pages, None))
        with _explained():
            page = await asyncio.shield(self._next_page)
        self._next_page, self.listed = None, page is None
        for match in page or ():
            self._add(match)
        return True

    async def record(self, entry: ArchivedMatch) -> bytes:
        with _explained():
            return await self._club.record(self._ids[entry])

    async def delete(self, entry: ArchivedMatch) -> None:
        with _explained():
            await self._club.delete_match(self._ids[entry])
        self.entries.remove(entry)

    def keep_accuracy(self, entry: ArchivedMatch, accuracy: float | None) -> None:
        entry.reviewed, entry.accuracy = True, accuracy
        self._accuracies[self._ids[entry]] = accuracy and round(accuracy, 1)
        latest = dict(sorted(self._accuracies.items())[-_ACCURACIES_KEPT:])
        self._documents.put("accuracies", msgspec.json.encode(latest).decode())

    def save(self) -> None:
        """Each accuracy is sent as it is found."""

    def _add(self, match: ClubMatch) -> None:
        entry = ArchivedMatch(summary=match.summary, after=match.rating)
        entry.reviewed, entry.accuracy = match.id in self._accuracies, self._accuracies.get(match.id)
        self._ids[entry] = match.id
        self.entries.append(entry)
        if match.rating:
            entry.before = Rating() if match.rating.matches == 1 else None
            later, self._oldest_rated = self._oldest_rated, entry
            # After a deleted match, the change is not known.
            if later and later.after and later.after.matches == match.rating.matches + 1:
                later.before = match.rating


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except Failure as failure:
        raise Unavailable(failure_text(failure)) from None
