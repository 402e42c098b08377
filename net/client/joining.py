"""Lists a server's tables for one player, and creates or joins one."""

import secrets
from contextlib import aclosing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from engine.table.denials import Denied
from engine.table.player_text import clean_name, printable, same_name
from net import protocol
from net.address import Address
from net.client.connection import RemoteConnection
from net.client.http import SLOW_SECONDS, HttpClient
from net.client.safe_text import safe_listing
from net.client.token_store import TokenStore
from net.codes import plain_code
from net.failures import Failure, Problem
from net.protocol import Admitted, Create, Join, Listing, TableListing


@dataclass(frozen=True)
class Client:
    """Every method raises `Failure`."""

    address: Address
    name: str  # the player's usual one; a `Join` may give another, if this is taken
    tokens: TokenStore
    records: Path | None = None  # where finished matches are kept
    ticket: str | None = None  # an SSH guest's, from the gateway
    visit: str = field(default_factory=secrets.token_urlsafe, compare=False)  # tells a club who is at a table

    def http(self) -> HttpClient:
        """One that says who this player is. The caller closes it."""
        secret = None if self.ticket else self.tokens.clubs.secret_for(self.address)
        return HttpClient(self.address, self.ticket, secret, self.visit)

    async def listing(self) -> Listing:
        async with aclosing(HttpClient(self.address, self.ticket)) as http:
            listing = safe_listing(protocol.decode(await http.ask("GET", "tables"), Listing))
        return replace(listing, tables=self.marked(listing.tables))

    def marked(self, tables: tuple[TableListing, ...]) -> tuple[TableListing, ...]:
        """With `yours` also set where this player holds a token."""
        held = {entry.admitted.table for entry in self.tokens.entries(self.name)}
        return tuple(replace(table, yours=True) if table.id in held else table for table in tables)

    async def create(self, request: Create) -> RemoteConnection:
        return self.connect(await self._enter("tables", request, None), request.unlisted)

    async def join(self, request: Join) -> RemoteConnection:
        """Returns to this player's place if they hold a token for one, or else takes a new one."""
        listed = {table.id for table in (await self.listing()).tables}
        held = self._held_place(request, listed)
        try:
            admitted = await self._enter("join", request, held.token if held else None)
        except Failure as failure:
            if held and held.table in listed and failure.cause is Problem.CODE_NEEDED:
                self.tokens.discard(held)  # the place was taken away while this player was not connected
            raise
        return self.connect(admitted, admitted.table not in listed)

    def _held_place(self, request: Join, listed: set[str]) -> Admitted | None:
        code = plain_code(request.code)
        held = [
            entry.admitted
            for entry in self.tokens.entries(request.name)
            if (entry.admitted.table in listed or entry.unlisted_at == str(self.address))
            and request.table in (None, entry.admitted.table)
        ]
        name = printable(request.name)
        held.sort(key=lambda one: (one.code != code, one.name != name, not same_name(one.name, name)))
        return held[0] if held else None

    async def _enter(self, path: str, request: Create | Join, token: str | None) -> Admitted:
        try:
            # A token finds its seat under any name, even one that is no longer allowed.
            request = replace(request, name=printable(request.name) if token else clean_name(request.name))
        except Denied as denied:
            raise Failure(denied.reason) from None
        if isinstance(request, Join):
            request = replace(request, code=plain_code(request.code)[:64] or None)
        async with aclosing(self.http()) as http:
            return protocol.decode(await http.ask("POST", path, request, token, SLOW_SECONDS), Admitted)

    def connect(self, admitted: Admitted, unlisted: bool = False) -> RemoteConnection:
        self.tokens.put(admitted, self.name, self.address if unlisted else None)
        revoked = partial(self.tokens.discard, admitted)
        return RemoteConnection(self.http(), admitted, self.records, revoked)
