"""Finds out, before a table moves, whether everyone at it could follow."""

import asyncio
from contextlib import aclosing, suppress

from msgspec import Struct

from engine.table.seating import Member
from engine.table.table import Table
from engine.table.updates import Invite, Transfer, TransferStage
from net import protocol
from net.address import Address, address_of
from net.failures import Failure
from net.transfer.messages import PROBE, REACHED, Attempt

PROBE_SECONDS = 3
REPORT_SECONDS = 4  # for a player's game to hear of the new host, try it, and say so


class ReachCheck:
    """The old host's part."""

    def __init__(self) -> None:
        self._reports: dict[Attempt, dict[Member, asyncio.Event]] = {}

    async def obstacle(self, table: Table, agreed: Transfer, attempt: Attempt) -> Transfer | None:
        """Shows `agreed`, at which every game tries the new host. Returns why the table stays, if it does."""
        assert agreed.invite is not None
        others = [member for member in table.seating.members if member.name != agreed.name]
        reports = {member: asyncio.Event() for member in others if member.can_host}
        self._reports = {attempt: reports}
        table.show_transfer(agreed)
        if await _probe(address_of(agreed.invite)) != attempt:
            return Transfer(agreed.name, TransferStage.UNREACHABLE)
        with suppress(TimeoutError):
            async with asyncio.timeout(REPORT_SECONDS):
                for report in reports.values():
                    await report.wait()
        cut_off = [member for member, report in reports.items() if not report.is_set()]
        # An SSH guest runs nothing of ours that could try, so this computer tries for them.
        guests = [member for member in others if member.rejoin and member.listeners]
        if guests and not await _takes_ssh(agreed.invite):
            cut_off += guests
        names = tuple(member.name for member in cut_off if member.listeners)
        return Transfer(agreed.name, TransferStage.UNREACHABLE, cut_off=names) if names else None

    def note_reached(self, member: Member, attempt: Attempt) -> None:
        if report := self._reports.get(attempt, {}).get(member):
            report.set()


async def report_if_reached(new_host: Address, old_host: Address, token: str) -> None:
    """Every other game's part."""
    if attempt := await _probe(new_host):
        await ask_once(old_host, "POST", REACHED, attempt, token)


async def ask_once(
    address: Address, method: str, path: str, body: Struct | None = None, token: str | None = None
) -> bytes | None:
    """The answer, or None for any failure."""
    from net.client.http import HttpClient  # here, so that a host whose table stays never loads httpx

    with suppress(Failure):
        async with aclosing(HttpClient(address)) as http:
            return await http.ask(method, path, body, token, PROBE_SECONDS)
    return None


async def _probe(address: Address) -> Attempt | None:
    with suppress(Failure):
        return protocol.decode(await ask_once(address, "GET", PROBE) or b"", Attempt)
    return None


async def _takes_ssh(invite: Invite) -> bool:
    if invite.ssh_port:
        with suppress(OSError):  # which a time-out is too
            async with asyncio.timeout(PROBE_SECONDS):
                _, writer = await asyncio.open_connection(invite.hosts[0], invite.ssh_port)
            writer.close()
            return True
    return False
