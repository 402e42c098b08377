"""Who may not come in."""

from engine.table.world import Clock
from net.admin.protocol import BanEntry, BanKind
from net.club.database import Database
from net.club.profiles import MemberProfile
from net.server.tickets import Caller

NEWCOMERS_BANNED_SECONDS = 24 * 60 * 60

Subject = tuple[BanKind, str]


class Bans:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    def all(self) -> list[BanEntry]:
        return self._in_force("1")

    def add(self, ban: BanEntry) -> None:
        values = ban.kind, ban.subject, ban.name, ban.date
        self._database.change("INSERT OR REPLACE INTO bans VALUES (?, ?, ?, ?)", *values)

    def lift(self, ban: BanEntry) -> None:
        self._database.change("DELETE FROM bans WHERE kind = ? AND subject = ?", ban.kind, ban.subject)

    def keep_out(self, caller: Caller, profile: MemberProfile | None) -> bool:
        theirs = subjects(caller.source, caller.device, profile)
        return any(self._in_force("kind = ? AND subject = ?", *subject) for subject in theirs)

    def closed_to_newcomers(self, address: str) -> bool:
        return bool(self._in_force("kind = ? AND subject = ?", BanKind.NEWCOMERS, address))

    def _in_force(self, condition: str, *values: object) -> list[BanEntry]:
        query = f"SELECT kind, subject, name, date FROM bans WHERE {condition} ORDER BY date"
        bans = (BanEntry(BanKind(kind), *rest) for kind, *rest in self._database.rows(query, *values))
        expired = self._clock.date() - NEWCOMERS_BANNED_SECONDS
        return [ban for ban in bans if ban.kind is not BanKind.NEWCOMERS or ban.date > expired]


def member_subject(profile: int) -> Subject:
    return BanKind.MEMBER, str(profile)


def subjects(address: str, device: str | None, profile: MemberProfile | None) -> list[Subject]:
    """The bans that would keep such a person out, the narrowest first."""
    if profile:
        return [member_subject(profile.id)]
    narrow = (BanKind.KEY, device) if device else (BanKind.KEYLESS, address)
    return [narrow, (BanKind.ADDRESS, address)]
