"""What a server's tables ask about the people who come, and tell about their matches."""

from contextlib import AbstractContextManager, nullcontext

from engine.table.seating import Member
from net.server.hosted_table import HostedTable
from net.server.table_store import StoredTable
from net.server.tickets import Caller


class Membership:
    """A host's, which knows nobody and lets anyone in. `uno serve` has a club in its place."""

    id: str | None = None

    def check(self, caller: Caller) -> None:
        """Raises `Failure` if `caller` may not come in."""

    def profile_of(self, caller: Caller, name: str) -> int | None:
        """The id of the caller's profile, if `name` is its name."""
        return None

    def check_name(self, name: str) -> None:
        """Raises `Denied` if someone with no profile may not go by `name`."""

    def connected(self, caller: Caller, hosted: HostedTable, member: Member) -> AbstractContextManager[None]:
        """Entered for as long as `member` has a stream open."""
        return nullcontext()

    def table_changed(self, hosted: HostedTable, before: StoredTable) -> None: ...

    def table_closed(self, stored: StoredTable) -> None: ...
