"""The new host's side: it stores a copy of the table, and runs it only once the old host has given it up."""

import secrets
from collections.abc import Callable
from contextlib import aclosing, suppress
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from engine.records.disk_sync import sync_now
from engine.records.format import BadRecord
from engine.records.journal import MAX_RECORD_BYTES, new_record_path
from engine.records.notes import own_copy
from engine.records.replay import Replay
from engine.records.safe_write import write_private
from engine.table.denials import Denial
from engine.table.updates import Transfer, TransferStage
from net import protocol
from net.address import Address
from net.client.connection import back_off
from net.client.http import HttpClient
from net.failures import Failure, Problem
from net.hosting.one_table import Hosting
from net.hosting.service import Service
from net.hosting.waiting import discard_arriving
from net.protocol import Admitted
from net.server.listening import listen
from net.server.policy import Policy
from net.server.table_store import Endpoint, TableStore
from net.transfer.arriving import Arriving
from net.transfer.computer import Computer
from net.transfer.encryption import decrypt
from net.transfer.messages import ACCEPT, STORED, Acceptance, Attempt, Password, TableCopy

_COPY_SECONDS = 20


class Receiver:
    def __init__(
        self, computer: Computer, endpoint: Endpoint, folder: Path, arriving: Arriving | None
    ) -> None:
        """Any port will do, unless players may have been told this one. Raises `Failure` or `Held`."""
        self.attempt = arriving.attempt if arriving else Attempt(secrets.token_urlsafe(24))
        self.hosting: Hosting | None = None
        self.on_start: Callable[[Hosting], None] = lambda hosting: None
        self._computer = computer
        self._arriving = arriving
        self._store = TableStore(folder)
        try:
            listener = listen(endpoint.bind, endpoint.port, or_any=arriving is None)
        except Failure:
            self._store.close()
            raise
        self.service = Service(computer.world, Policy(max_tables=1), endpoint, listener, self._store)
        self.ssh = self.service.offer_ssh(computer.gateway)

    async def fetch(self, old_host: Address, admitted: Admitted) -> None:
        """Agrees to the offer, and stores the copy. Raises `Failure` or `OSError`."""
        invite = self.service.registry.invite
        acceptance = Acceptance(self.attempt, invite.port, invite.ssh_port, invite.ssh_fingerprint)
        async with aclosing(HttpClient(old_host)) as http:
            answer = await http.ask(
                "POST", ACCEPT, acceptance, admitted.token, _COPY_SECONDS, 2 * MAX_RECORD_BYTES
            )
        copy = self._made_own(protocol.decode(answer, TableCopy), admitted)
        arriving = Arriving(copy, self.attempt, old_host, admitted.token)
        arriving.write(self._store.folder)
        self._arriving = arriving

    async def ask_for_password(self) -> None:
        """Until the table runs here, or the old host says that it stays there."""
        assert self._arriving is not None
        arriving, failures = self._arriving, count()
        async with aclosing(HttpClient(arriving.old_host)) as http:
            while self.hosting is None:
                try:
                    answer = await http.ask("POST", STORED, self.attempt, arriving.token)
                    self.start(protocol.decode(answer, Password))
                except Failure as failure:
                    if failure.cause in (Denial.LATE, Problem.WRONG_CODE):
                        break
                    await back_off(next(failures))
        self.discard()

    def start(self, password: Password) -> None:
        """Runs the table, unless it runs already. Raises `Failure`."""
        if self.hosting:
            return
        if self._arriving is None:
            raise Failure(Problem.WRONG_CODE)
        copy, registry = self._arriving.copy, self.service.registry
        opened = decrypt(copy.encrypted, password)
        stored = replace(copy.stored, credentials=opened.credentials)
        if name := stored.table.record_name:
            seat = [seat.name for seat in stored.table.seats].index(stored.table.host or "")
            try:
                write_private(registry.records.live / name, own_copy(opened.record, seat))
            except OSError:
                raise Failure(Problem.NOT_SAVED) from None
        if self._store.save(stored):
            raise Failure(Problem.NOT_SAVED)
        sync_now()
        self.discard()
        hosted = registry.restore(stored)
        hosted.table.transfer = Transfer(stored.table.host or "", TransferStage.ARRIVED)
        self.hosting = Hosting(self.service, hosted)
        self.hosting.show_ssh_switch(self.ssh)
        self.service.announce(self._computer.lan()[0])
        self.on_start(self.hosting)

    def discard(self) -> None:
        self._arriving = None
        discard_arriving(self._store.folder)

    def _made_own(self, copy: TableCopy, admitted: Admitted) -> TableCopy:
        """Checked, and with this computer's ports and file name in place of the old host's."""
        saved, registry, name = copy.stored.table, self.service.registry, None
        people = [seat.name if seat.person else None for seat in saved.seats]
        seated = saved.host == admitted.name and admitted.name in people
        if not (saved.valid and seated and copy.stored.id == admitted.table) or saved.moved:
            raise Failure(Problem.GARBLED)
        if saved.playing:
            _check_header(copy.header, len(people))
            name = new_record_path(registry.records.live, registry.world.clock.date()).name
        registry.endpoint = replace(registry.endpoint, announce=copy.stored.endpoint.announce)
        stored = replace(copy.stored, endpoint=registry.endpoint, table=replace(saved, record=name))
        return replace(copy, stored=stored)


def _check_header(header: bytes, seats: int) -> None:
    with suppress(BadRecord):
        if Replay(header).match.seats == seats:
            return
    raise Failure(Problem.GARBLED)
