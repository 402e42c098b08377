"""What a server allows: how many tables, for whom, and for how long once nobody is at them."""

from collections import Counter
from collections.abc import Collection, Mapping

from msgspec import Struct
from msgspec.structs import replace

from engine.game.rules import CLASSIC, Rules
from engine.table.updates import Invite
from net.failures import Failure, Problem
from net.server.table_store import StoredTable

MAX_TABLES = 500
MAX_TABLES_PER_ADDRESS = 20
LOBBY_KEPT_SECONDS = 10 * 60  # with nobody connected; after this a match can make way for a new table
MATCH_KEPT_SECONDS = 24 * 60 * 60


class PublicAddress(Struct, frozen=True):
    """Where players reach a server from outside. A port that is None is the one that it listens on."""

    host: str | None = None
    port: int | None = None
    ssh_port: int | None = None


class Policy(Struct, frozen=True):
    rules: Rules = CLASSIC  # of a new table
    open: bool = False  # new tables have no code
    many_tables: bool = False  # players create the tables, and none of them is the host
    max_tables: int = MAX_TABLES
    max_tables_per_address: int = MAX_TABLES_PER_ADDRESS
    rules_name: str | None = None  # of the saved set that `rules` came from
    ssh_only: bool = False  # HTTP is for the gateway's guests alone
    public: PublicAddress = PublicAddress()

    def invite(self, own: Invite) -> Invite:
        """What players are told, given the server's `own` addresses and ports."""
        return replace(
            own,
            hosts=(self.public.host,) if self.public.host else own.hosts,
            port=self.public.port or own.port,
            ssh_port=own.ssh_port and (self.public.ssh_port or own.ssh_port),
            ssh_only=self.ssh_only,
        )

    def table_to_close(
        self, tables: Collection[StoredTable], vacant_for: Mapping[str, float], creator: str
    ) -> StoredTable | None:
        """The table that must make way for a new one, if any must. Raises `Failure` if none can.

        A paused match gives way only to its own address, or to one that has fewer tables.
        """
        counts = Counter(stored.creator for stored in tables)
        abandoned = [stored for stored in tables if vacant_for.get(stored.id, 0) >= LOBBY_KEPT_SECONDS]
        own = [stored for stored in abandoned if stored.creator == creator]
        if creator and counts[creator] >= self.max_tables_per_address:
            choices, problem = own, Problem.TOO_MANY_TABLES
        elif len(tables) >= self.max_tables:
            others = [
                one for one in abandoned if not one.table.playing or counts[one.creator] > counts[creator]
            ]
            choices, problem = own + others, Problem.SERVER_FULL
        else:
            return None
        if not choices:
            raise Failure(problem)
        return max(choices, key=lambda one: (not one.table.playing, counts[one.creator], vacant_for[one.id]))


def expired(stored: StoredTable, vacant_for: float) -> bool:
    return vacant_for >= (MATCH_KEPT_SECONDS if stored.table.playing else LOBBY_KEPT_SECONDS)
