"""A player's connection to a LAN table, which goes on as its host or as a guest when the table moves."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from engine.table.commands import AnswerOffer, Command, MakeMove
from engine.table.denials import Refusal
from engine.table.updates import Ended, Ending, News, Reconnecting, Transfer, TransferStage, Update
from net.address import Address, is_loopback, plain_ip
from net.failures import Failure
from net.hosting.one_table import Hosting
from net.protocol import Admitted
from net.tasks import Tasks, start_task
from net.transfer import messages
from net.transfer.arriving import discard_unused_copy, last_arriving
from net.transfer.computer import Computer
from net.transfer.messages import Password
from net.transfer.reach import ask_once, report_if_reached
from net.transfer.sender import forget_moved_table
from net.transfer.serving import open_receiver, reopen_receiver, serve

# A host's lobby must not wait for httpx, so what needs it is imported when a table moves.
if TYPE_CHECKING:
    from net.client.connection import RemoteConnection
    from net.transfer.receiver import Receiver


class LanConnection:
    def __init__(self, first: "Hosting | RemoteConnection", computer: Computer) -> None:
        self.current = first
        self._computer = computer
        self._latest: Update | None = None
        self._receiver: Receiver | None = None  # from agreeing to host until the table runs here, or stays
        self._receiving: asyncio.Task[None] | None = None
        self._left_behind: Hosting | None = None  # still serving, to tell latecomers where the table went
        self._tasks: Tasks = set()  # cancelled by `close`
        self._closing: Tasks = set()  # of earlier connections; awaited by `close`
        self._closed = False

    async def serve(self) -> None:
        """Starts answering a host's guests, even if only to tell them where the table has gone."""
        hosting = self._left_behind or self.current
        if isinstance(hosting, Hosting) and not hosting.service.started:
            await serve(hosting.service, None if hosting.hosted.table.frozen else self._computer.lan()[0])

    async def news(self) -> AsyncIterator[News]:
        while not self._closed:
            source = self.current
            async for news in source.news():
                if source is not self.current:
                    break
                yield news
                if isinstance(news, Ended):
                    if self._receiver and news.why is Ending.CLOSED:
                        self._receiver.discard()
                    return
                # The table may have started here while the reader was busy with that news.
                if source is self.current and isinstance(news, Update) and (moved := self._note(news)):
                    if (address := _new_address(moved, source.address)) is None:
                        yield Ended(Ending.GARBLED)
                        return
                    async for meanwhile in self._follow(moved, address):
                        yield meanwhile
                    break
        yield Ended(Ending.LEFT)

    async def send(self, command: Command) -> Refusal | None:
        if command == AnswerOffer(agree=True) and not isinstance(self.current, Hosting):
            if self._receiving is None or self._receiving.done():
                self._receiving = start_task(self._receive(self.current), self._tasks)
            return None
        source = self.current
        refusal = await source.send(command)
        if refusal and source is not self.current and isinstance(command, MakeMove):
            return await self.send(command)  # its id and its decision hold at the new host
        return refusal

    async def record(self) -> bytes | None:
        return await self.current.record()

    async def close(self) -> None:
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, *self._closing, return_exceptions=True)
        await self._stop_receiver()
        await self._stop_left_behind()
        await self.current.close()

    def _note(self, update: Update) -> Transfer | None:
        """Returns where the table has gone, if it has."""
        was_sending = self._latest is not None and _sending(self._latest)
        earlier = self._latest.table.transfer if self._latest and not update.fresh else None
        self._latest, transfer = update, update.table.transfer
        if transfer and transfer.stage is TransferStage.MOVED:
            return transfer
        if update.table.host and not isinstance(self.current, Hosting):
            if update.fresh:
                start_task(self.current.notify(messages.ABLE), self._tasks)
            if transfer and transfer != earlier and transfer.name != update.name:
                self._try_new_host(transfer, self.current)
            if (update.fresh or was_sending) and not _sending(update):
                discard_unused_copy(self._computer.state, self.current.admitted.table, update.name)
        return None

    # Following the table.

    def _try_new_host(self, transfer: Transfer, remote: "RemoteConnection") -> None:
        if address := _new_address(transfer, remote.address):
            start_task(report_if_reached(address, remote.address, remote.admitted.token), self._tasks)

    async def _follow(self, moved: Transfer, address: Address) -> AsyncIterator[Reconnecting]:
        from net.client.connection import back_off

        source, failures = self.current, 0
        admitted = source.hosted.admit_host() if isinstance(source, Hosting) else source.admitted
        password = Password(admitted.table, moved.password or "")
        if isinstance(source, Hosting):
            source.service.announce(None)
        elif moved.name == admitted.name:
            await self._start_own_copy(password)
        while source is self.current and not self._closed:
            if await ask_once(address, "POST", messages.START, password) is not None:
                if source is self.current and not self._closed:
                    self._become_guest(address, admitted)
                return
            if not failures:
                yield Reconnecting()
            await back_off(failures)
            failures += 1

    def _become_guest(self, address: Address, admitted: Admitted) -> None:
        from net.client.connection import RemoteConnection
        from net.client.http import HttpClient

        old, tokens = self.current, self._computer.tokens
        tokens.put(admitted, admitted.name, None)
        revoked = partial(tokens.discard, admitted)
        self.current = RemoteConnection(HttpClient(address), admitted, self._computer.world.records, revoked)
        if isinstance(old, Hosting):
            forget_moved_table(old.service.registry, old.hosted)
            self._left_behind = old
        else:
            start_task(old.close(), self._closing)

    async def _stop_left_behind(self) -> None:
        old, self._left_behind = self._left_behind, None
        if old:
            await old.close()

    # Taking the table.

    async def _receive(self, remote: "RemoteConnection") -> None:
        invite = self._latest and self._latest.table.invite
        await self._stop_left_behind()  # which frees the usual port
        try:
            receiver = await open_receiver(self._computer, remote.address, bool(invite and invite.ssh_port))
            self._receiver, receiver.on_start = receiver, self._become_host
            await receiver.fetch(remote.address, remote.admitted)
            await receiver.ask_for_password()
        except (Failure, OSError):
            await remote.notify(messages.GIVE_UP)
        await self._stop_receiver()

    async def _start_own_copy(self, password: Password) -> None:
        """It is on disk alone if this player's game was stopped half-way, and they have joined again."""
        with suppress(Failure):
            if self._receiver is None and (found := last_arriving(self._computer.state, password.table)):
                self._receiver = await reopen_receiver(self._computer, *found)
                self._receiver.on_start = self._become_host
            if self._receiver:
                self._receiver.start(password)

    def _become_host(self, hosting: Hosting) -> None:
        old, self.current, self._receiver = self.current, hosting, None
        start_task(old.close(), self._closing)

    async def _stop_receiver(self) -> None:
        receiver, self._receiver = self._receiver, None
        if receiver:
            await receiver.service.stop(tell=False)


def _sending(update: Update) -> bool:
    return update.table.transfer is not None and update.table.transfer.stage is TransferStage.SENDING


def _new_address(transfer: Transfer, old: Address) -> Address | None:
    """None unless it is a number, and on another computer if the old host is."""
    if (invite := transfer.invite) and invite.hosts and invite.port in range(1, 2**16):
        with suppress(ValueError):
            ip = plain_ip(invite.hosts[0])
            if is_loopback(old.host) or not (ip.is_loopback or ip.is_unspecified):
                return Address(str(ip), invite.port)
    return None
