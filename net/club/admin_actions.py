"""Carries out what `uno admin` asks for."""

from contextlib import suppress
from typing import assert_never

from engine.table.denials import Denied
from engine.table.player_text import clean_chat
from net.admin import protocol as admin
from net.admin.protocol import AdminAction, AdminAnswer, AdminFailure, AdminProblem
from net.club.club import Club
from net.club.moderation import Moderation
from net.club.observer import ClubObserver
from net.club.visits import Visit
from net.club_protocol import Notice, Period
from net.codes import plain_code
from net.failures import Failure
from net.server.table_store import StoredTable


class AdminActions:
    def __init__(self, club: Club, observer: ClubObserver) -> None:
        self._club = club
        self._observer = observer
        self._moderation = Moderation(club)

    async def carry_out(self, action: AdminAction) -> AdminAnswer:
        """Raises `AdminFailure`."""
        try:
            answer = await self._answer(action)
        except Failure:
            raise AdminFailure(AdminProblem.NOT_SAVED) from None
        self._observer.administered(action, answer)
        return answer

    async def _answer(self, action: AdminAction) -> AdminAnswer:
        match action:
            case admin.Who():
                people = tuple(map(self._person, self._club.visits))
                return admin.WhoIsOn(people, tuple(map(_table, self._club.registry.stored.values())))
            case admin.Announce():
                return self._say(action.text)
            case admin.Kick():
                return admin.Kicked(await self._moderation.kick(action.who))
            case admin.Ban():
                return await self._moderation.ban(action.who)
            case admin.Unban():
                return admin.BanList(self._moderation.unban(action.who))
            case admin.ListBans():
                return admin.BanList(tuple(self._club.bans.all()))
            case admin.Link():
                return self._link(action.member)
            case admin.Close():
                return await self._close(action.table)
            case admin.Rank():
                return self._ranking(action.period, action.most)
            case _:
                assert_never(action)

    def _person(self, visit: Visit) -> admin.PersonOn:
        you = visit.identity.you
        return admin.PersonOn(
            you.name,
            you.member,
            you.rating.points if you.rating else None,
            "ssh" if visit.caller.guest else "http",
            visit.caller.source,
            visit.caller.device,
            visit.activity,
            visit.places[-1].hosted.id if visit.places else None,
            max(0, int(self._club.registry.world.clock.date() - visit.began)),
        )

    def _say(self, typed: str) -> admin.Announced:
        try:
            text = clean_chat(typed)
        except Denied:
            raise AdminFailure(AdminProblem.BAD_TEXT) from None
        self._club.announce(Notice(text))
        return admin.Announced(text, len(list(self._club.visits)))

    def _link(self, name: str) -> admin.Linking:
        if not (owners := self._club.profiles.owners_of(name)):
            raise AdminFailure(AdminProblem.NO_SUCH_MEMBER, name)
        return admin.Linking(owners[0].name, self._club.identities.link_codes.issue(owners[0].id))

    async def _close(self, typed: str) -> admin.Closed:
        registry, wanted = self._club.registry, plain_code(typed)
        for stored in registry.stored.values():
            if wanted in (stored.id.upper(), stored.code):
                with suppress(Failure):
                    await registry.load(stored.id)  # or a restoring under way would bring it back
                if now := registry.stored.get(stored.id):
                    if record := now.table.record_in_play:
                        self._club.results.cancel(record)
                    registry.drop(now.id)
                return admin.Closed(_table(stored))
        raise AdminFailure(AdminProblem.NO_SUCH_TABLE, typed)

    def _ranking(self, period: Period, most: int) -> admin.Ranking:
        standings = self._club.ratings.standings(period, most=most)
        rows = tuple(
            admin.Ranked(
                one.rank, one.name, one.rating.points, one.rating.provisional, one.rating.matches, one.won
            )
            for one in standings.top
        )
        return admin.Ranking(standings.month, standings.ranked, rows)


def _table(stored: StoredTable) -> admin.OpenTable:
    table = stored.table
    access = "unlisted" if stored.unlisted else stored.access or ("code" if stored.code else "open")
    people = tuple(seat.name for seat in table.seats if seat.person)
    return admin.OpenTable(
        stored.id, table.owner, access, table.playing, people, len(table.seats) - len(people)
    )
