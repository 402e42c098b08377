"""Who may not come in."""

from net.admin.protocol import BanEntry, BanKind
from net.club.database import Database
from net.club.profiles import MemberProfile
from net.server.tickets import Caller

Subject = tuple[BanKind, str]


class Bans:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[BanEntry]:
        rows = self._database.rows("SELECT kind, subject, name, date FROM bans ORDER BY date")
        return [BanEntry(BanKind(kind), *rest) for kind, *rest in rows]

    def add(self, ban: BanEntry) -> None:
        values = ban.kind, ban.subject, ban.name, ban.date
        self._database.change("INSERT OR REPLACE INTO bans VALUES (?, ?, ?, ?)", *values)

    def lift(self, ban: BanEntry) -> None:
        self._database.change("DELETE FROM bans WHERE kind = ? AND subject = ?", ban.kind, ban.subject)

    def keep_out(self, caller: Caller, profile: MemberProfile | None) -> bool:
        query = "SELECT 1 FROM bans WHERE kind = ? AND subject = ?"
        theirs = subjects(caller.source, caller.device, profile)
        return any(self._database.value(query, *subject) for subject in theirs)


def member_subject(profile: int) -> Subject:
    return BanKind.MEMBER, str(profile)


def subjects(address: str, device: str | None, profile: MemberProfile | None) -> list[Subject]:
    """The bans that would keep such a person out, the narrowest first."""
    if profile:
        return [member_subject(profile.id)]
    narrow = (BanKind.KEY, device) if device else (BanKind.KEYLESS, address)
    return [narrow, (BanKind.ADDRESS, address)]
