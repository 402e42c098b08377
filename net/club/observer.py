"""What the person who runs a club may want to be told."""

from collections.abc import Sequence

from engine.history.rating import Rating
from engine.table.seating import Seat
from net.admin.protocol import AdminAction, AdminAnswer
from net.club.visits import Visit
from net.failures import Failure


class ClubObserver:
    """This one does nothing."""

    def arrived(self, visit: Visit) -> None: ...

    def left(self, visit: Visit) -> None: ...

    def joined(self, table: str, name: str, address: str) -> None: ...

    def enrolled(self, name: str) -> None: ...

    def renamed(self, old: str, new: str) -> None: ...

    def linked(self, name: str) -> None: ...

    def unlinked(self, name: str) -> None: ...

    def deleted(self, name: str) -> None: ...

    def finished(self, table: str, winners: Sequence[Seat], others: Sequence[Seat]) -> None: ...

    def rated(self, ratings: dict[str, Rating]) -> None:
        """By the member's name."""

    def administered(self, action: AdminAction, answer: AdminAnswer) -> None: ...

    def storing(self, problem: str | None) -> None:
        """The database has begun to fail, or with None, works again."""

    def bad_key_list(self, failure: Failure) -> None:
        """Its good lines count, or if it cannot be read at all, those read before."""
