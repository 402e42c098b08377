"""Who gets in, and as whom: proved keys, the list of members, bans and kicks."""

import asyncssh
import pytest

from net.club.moderation import Moderation
from net.failures import Failure, Problem
from net.hosting.many_tables import ClubOptions
from tests.net.ssh.openssh import BRIEFED, caller_of, needs_openssh, new_key
from tui.text.network import failure_text

pytestmark = needs_openssh


def fingerprint(key):
    return asyncssh.read_private_key(key).get_fingerprint()


async def refused(gate, guest, problem):
    return await gate.exit_status(guest) == 1 and failure_text(Failure(problem)).encode() in guest.output


async def test_a_key_counts_for_nothing_with_the_signature_of_another(gate):
    await gate.open(BRIEFED)
    ada, other = (asyncssh.load_keypairs(asyncssh.generate_private_key("ssh-ed25519"))[0] for _ in range(2))
    other.public_data = ada.public_data
    options = {"known_hosts": None, "config": None, "agent_path": None, "password": "", "username": "ada"}
    async with asyncssh.connect("127.0.0.1", gate.port, client_keys=[other], **options) as connection:
        await (await connection.create_process(term_type="xterm")).stdout.readuntil("briefed")
        assert [guest.device for guest in gate.lan.registry.tickets.guests] == [None]


async def test_only_listed_keys_get_in_wherever_they_are_among_a_guests_keys(gate):
    listed, other = new_key(gate.folder / "listed"), new_key(gate.folder / "other")
    public = asyncssh.read_private_key(listed).export_public_key()
    (members := gate.folder / "members").write_bytes(public)
    (shown := gate.folder / "shown.pub").write_bytes(public)
    shown.chmod(0o600)
    await gate.open(BRIEFED, club=ClubOptions(members))
    assert (await caller_of(gate, gate.ssh(keys=[other, listed]))).device == fingerprint(listed)
    for keys in [other], [shown], []:
        assert await refused(gate, gate.ssh(keys=keys), Problem.MEMBERS_ONLY)


async def test_a_ban_ends_the_session_and_holds_under_a_new_name_and_with_a_second_key_behind(gate):
    await gate.open(BRIEFED)
    pest, spare = new_key(gate.folder / "pest"), new_key(gate.folder / "spare")
    await caller_of(gate, guest := gate.ssh("pest", keys=[pest]))
    await Moderation(gate.lan.club).ban(fingerprint(pest))
    assert await refused(gate, guest, Problem.BANNED)
    assert await refused(gate, gate.ssh("angel", keys=[pest, spare]), Problem.BANNED)


@pytest.mark.parametrize("has_key", [True, False])
async def test_a_kicked_guest_is_told_so_and_can_come_back(gate, has_key):
    await gate.open()
    keys = [new_key(gate.folder / "key")] * has_key
    guest = gate.ssh("pest", keys=keys)
    await gate.until(lambda: any(gate.lan.club.visits))
    await Moderation(gate.lan.club).kick("pest")
    assert await refused(gate, guest, Problem.KICKED) and guest.restored
    await gate.see(gate.ssh("pest", keys=keys), "Welcome, pest")


async def test_a_standing_server_that_stops_says_that_seats_are_kept(gate):
    await gate.open(BRIEFED)
    await caller_of(gate, guest := gate.ssh())
    await gate.lan.service.stop(tell=False)
    assert await gate.exit_status(guest) == 1 and b"Your seat is kept" in guest.output
