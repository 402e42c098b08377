"""The old host's side: it decides whether the table moves."""

import secrets
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from engine.records.disk_sync import sync_now
from engine.table.denials import Denial, Denied
from engine.table.seating import Member
from engine.table.table import Table
from engine.table.updates import Invite, Transfer, TransferStage
from net.address import is_loopback, plain_ip
from net.server.hosted_table import HostedTable
from net.server.table_registry import TableRegistry
from net.transfer.messages import Acceptance, Attempt, Password, TableCopy
from net.transfer.reach import ReachCheck

FROZEN_SECONDS = 10  # the most that play waits for the new host to store its copy


class Sender:
    """Each method is for a request from `member`, and raises `Denied`."""

    def __init__(self, registry: TableRegistry) -> None:
        self.reach = ReachCheck()
        self._registry = registry
        self._attempts: dict[Attempt, tuple[Transfer, Transfer]] = {}  # while sending, and once moved

    def note_able(self, hosted: HostedTable, member: Member, sender_ip: str) -> None:
        """Nobody else could reach a player who comes through a tunnel, or from this same computer."""
        if plain_ip(sender_ip).is_loopback == is_loopback(self._registry.invite.hosts[0]):
            member.can_host = bool(member.listeners)
            hosted.table.announce()

    async def send_copy(
        self, hosted: HostedTable, member: Member, sender_ip: str, acceptance: Acceptance
    ) -> TableCopy:
        table, hosts = hosted.table, (str(plain_ip(sender_ip)),)
        invite = Invite(hosts, acceptance.port, None, acceptance.ssh_port, acceptance.ssh_fingerprint)
        agreed = replace(_transfer_to(member, table, TransferStage.OFFERED), invite=invite)
        obstacle = await self.reach.obstacle(table, agreed, acceptance.attempt)
        if table.transfer is not agreed or table.closed:
            raise Denied(Denial.LATE)
        if obstacle:
            table.show_transfer(obstacle)
            raise Denied(Denial.LATE)
        hosted.admit_host()
        password = Password(hosted.id, secrets.token_urlsafe(24))
        invite = replace(invite, code=hosted.stored.code)
        sending = Transfer(member.name, TransferStage.SENDING)
        moved = Transfer(member.name, TransferStage.MOVED, invite, password.password)
        self._attempts = {acceptance.attempt: (sending, moved)}
        table.show_transfer(sending)
        table.world.clock.later(FROZEN_SECONDS, partial(_fail, table, sending))
        return _copy_for(member, hosted, password)

    def commit(self, hosted: HostedTable, member: Member, attempt: Attempt) -> Password:
        """`member` has stored the copy. Asking again, even after a restart, gets the same answer."""
        table, store = hosted.table, self._registry.store
        sending, moved = self._attempts.get(attempt, (None, None))
        if sending and table.transfer is sending and sending.name == member.name:
            # Unless this is on disk, a restart here would bring a second table back.
            if store.save(replace(hosted.stored, table=replace(hosted.stored.table, moved=moved))):
                _fail(table, sending)
            else:
                sync_now()
                table.show_transfer(moved)
        return Password(hosted.id, _transfer_to(member, table, TransferStage.MOVED).password or "")

    def give_up(self, hosted: HostedTable, member: Member) -> None:
        _fail(hosted.table, _transfer_to(member, hosted.table, TransferStage.OFFERED, TransferStage.SENDING))


def forget_moved_table(registry: TableRegistry, hosted: HostedTable) -> None:
    """Once the new host runs it. What stays in memory tells latecomers where it went."""
    table = hosted.table
    table.on_change = lambda: None
    if table.recording and (journal := table.recording.journal).path:
        journal.close()
        with suppress(OSError):
            journal.path.unlink()  # the whole record comes to History when the match is over
    registry.store.forget(hosted.id)  # last, so that after a kill, resuming the table finishes this


def _transfer_to(member: Member, table: Table, *stages: TransferStage) -> Transfer:
    if table.transfer is None or table.transfer.name != member.name or table.transfer.stage not in stages:
        raise Denied(Denial.LATE)
    return table.transfer


def _fail(table: Table, transfer: Transfer) -> None:
    if table.transfer is transfer:
        table.show_transfer(Transfer(transfer.name, TransferStage.FAILED))


def _copy_for(member: Member, hosted: HostedTable, password: Password) -> TableCopy:
    from net.transfer.encryption import TableSecrets, encrypt  # only a table that moves needs it

    table, stored, saved = hosted.table, hosted.stored, hosted.stored.table
    owner = member.name if saved.owner == saved.host else saved.owner
    saved = replace(saved, host=member.name, owner=owner, pace=table.world.timings.pace)
    record = bytes(table.recording.journal.data) if table.recording else b""
    encrypted = encrypt(TableSecrets(stored.credentials, record), password)
    return TableCopy(replace(stored, table=saved, credentials=()), record.partition(b"\n")[0], encrypted)
