"""What each of the club's paths does. None of them leads to what `uno admin` can do."""

import re
from functools import partial

from aiohttp import web

from engine.table.player_text import printable
from net.club.club import Club
from net.club.moderation import Moderation
from net.club.profiles import MemberProfile
from net.club.visits import Visit
from net.club_protocol import (
    MAX_UPLOAD_BYTES,
    Answer,
    AskToJoin,
    Document,
    LinkCode,
    Named,
    OtherKeys,
    Period,
    Unlink,
)
from net.failures import Failure, Problem
from net.protocol import ROOT
from net.server.exchange import caller_of, read, read_body, reply, reply_with_record, stream_events
from net.server.tickets import Caller

_CLUB = f"{ROOT}/club"
_NUMBER = "[0-9]{1,15}"


class ClubRoutes:
    def __init__(self, club: Club) -> None:
        self._club = club

    def definitions(self) -> list[web.RouteDef]:
        return [
            web.post(f"{_CLUB}/arrive", self._arrive),
            web.get(f"{_CLUB}/events", self._events, allow_head=False),
            web.post(f"{_CLUB}/pulse", self._pulse),
            web.post(f"{_CLUB}/play", self._play),
            web.post(f"{_CLUB}/ask", self._ask),
            web.post(f"{_CLUB}/answer", self._answer),
            web.get(f"{_CLUB}/standings/{{period:{'|'.join(Period)}}}", self._standings),
            web.post(f"{_CLUB}/name", self._rename),
            web.post(f"{_CLUB}/link-code", self._link_code),
            web.post(f"{_CLUB}/link", self._link),
            web.get(f"{_CLUB}/keys", self._other_keys),
            web.post(f"{_CLUB}/unlink", self._unlink),
            web.delete(f"{_CLUB}/profile", self._delete_profile),
            web.post(f"{_CLUB}/documents", self._store),
            web.get(f"{_CLUB}/matches", self._matches),
            web.post(f"{_CLUB}/matches", self._upload),
            web.get(f"{_CLUB}/matches/{{id:{_NUMBER}}}", self._record),
            web.delete(f"{_CLUB}/matches/{{id:{_NUMBER}}}", self._delete_match),
        ]

    async def _arrive(self, request: web.Request) -> web.Response:
        body, caller = await read(request, Named), self._caller(request)
        identity, new = self._club.identities.arrive(caller, body)
        renamed = (new or not identity.you.member) and identity.you.name != printable(body.name)
        return reply(self._club.welcome(caller, identity, new, renamed))

    async def _events(self, request: web.Request) -> web.StreamResponse:
        caller, identities = self._caller(request), self._club.identities
        if (name := request.query.get("visitor")) is None:
            identity = identities.of_member(identities.member(caller))
        else:
            identity = identities.of_visitor(caller, name)
        return await stream_events(request, partial(self._club.following, caller, identity))

    async def _pulse(self, request: web.Request) -> web.Response:
        visit = self._club.visits.find(caller_of(request))
        if visit and visit.stream:
            visit.stream.pulse()
        return reply()

    async def _play(self, request: web.Request) -> web.Response:
        return reply(await self._club.matchmaker.wait(self._visit(request)))

    async def _ask(self, request: web.Request) -> web.Response:
        body = await read(request, AskToJoin)
        return reply(await self._club.join_requests.ask(self._visit(request), body.table))

    async def _answer(self, request: web.Request) -> web.Response:
        body = await read(request, Answer)
        self._club.join_requests.answer(self._visit(request), body.id, body.agree)
        return reply()

    async def _standings(self, request: web.Request) -> web.Response:
        profile = self._club.profiles.by_device(self._caller(request).device)
        period = Period(request.match_info["period"])
        return reply(self._club.ratings.standings(period, profile.id if profile else None))

    async def _rename(self, request: web.Request) -> web.Response:
        body = await read(request, Named)
        return reply(self._club.identities.rename(self._caller(request), body))

    async def _link_code(self, request: web.Request) -> web.Response:
        return reply(LinkCode(self._club.identities.link_code(self._caller(request))))

    async def _link(self, request: web.Request) -> web.Response:
        body, caller = await read(request, LinkCode), self._caller(request)
        return reply(self._club.welcome(caller, await self._club.identities.link(caller, body.code)))

    async def _other_keys(self, request: web.Request) -> web.Response:
        return reply(OtherKeys(self._club.identities.other_keys(self._caller(request))))

    async def _unlink(self, request: web.Request) -> web.Response:
        body = await read(request, Unlink)
        if self._club.identities.unlink(self._caller(request), body.fingerprint):
            await Moderation(self._club).send_away_unlinked(body.fingerprint)
        return reply()

    async def _delete_profile(self, request: web.Request) -> web.Response:
        self._club.identities.delete(self._caller(request))
        return reply()

    async def _store(self, request: web.Request) -> web.Response:
        profile = self._member(request)
        body = await read(_allowing_more(request), Document)
        self._club.profiles.store(profile, body.name, body.text)
        return reply()

    async def _matches(self, request: web.Request) -> web.Response:
        profile, before = self._member(request), request.query.get("before")
        if before is not None and not re.fullmatch(_NUMBER, before):
            raise Failure(Problem.BAD_REQUEST, "before must be a number")
        await self._club.results.counted_for(profile.id)
        return reply(await self._club.history.page(profile.id, None if before is None else int(before)))

    async def _upload(self, request: web.Request) -> web.Response:
        profile = self._member(request)
        record = await read_body(_allowing_more(request))
        await self._club.history.add_daily_deal(profile.id, record)
        return reply()

    async def _record(self, request: web.Request) -> web.Response:
        id = int(request.match_info["id"])
        return reply_with_record(await self._club.history.record(self._member(request).id, id))

    async def _delete_match(self, request: web.Request) -> web.Response:
        self._club.history.delete(self._member(request).id, int(request.match_info["id"]))
        return reply()

    def _visit(self, request: web.Request) -> Visit:
        """Raises `Failure` unless the caller has the club's stream open."""
        visit = self._club.visits.find(self._caller(request))
        if visit is None or visit.stream is None:
            raise Failure(Problem.NO_VISIT)
        return visit

    def _member(self, request: web.Request) -> MemberProfile:
        return self._club.identities.member(self._caller(request))

    def _caller(self, request: web.Request) -> Caller:
        caller = caller_of(request)
        self._club.check(caller)
        return caller


def _allowing_more(request: web.Request) -> web.Request:
    """For a body that can be longer than a command."""
    return request.clone(client_max_size=MAX_UPLOAD_BYTES)
