"""Passing a table on, between programs that share this process. Closing a connection stands for a crash."""

import asyncio
import base64
import socket
import subprocess
import sys
from random import Random

import pytest

from engine.bots.levels import Level
from engine.game.moves import Draw, Play
from engine.records.replay import Replay
from engine.table.commands import AnswerOffer, Configure, Leave, OfferTable
from engine.table.denials import Denial
from engine.table.pace import Pace
from engine.table.updates import Ending, Invite, Reconnecting, Transfer, TransferStage, Update
from engine.table.world import World
from net.address import Address
from net.client import connection as remote
from net.client.joining import Client
from net.client.token_store import TokenStore
from net.failures import Failure, Problem
from net.hosting.one_table import Hosting, host, reopen_table
from net.hosting.options import HostOptions
from net.protocol import Create, Join
from net.server.table_store import TableStore
from net.transfer import connection, reach, sender, serving
from net.transfer.arriving import Arriving, last_arriving
from net.transfer.computer import Computer
from net.transfer.connection import LanConnection
from net.transfer.receiver import Receiver
from net.transfer.sender import Sender
from tests.engine.table.sitting import cards, deal
from tests.net.lan import LOOPBACK, FakeDiscovery, cause_of, until
from tests.net.server.test_older_clients import follow
from tui.gateway import gateway_config


class Party:
    """Ada hosts Bo, Cy and a bot, each on a computer of their own."""

    def __init__(self, lan):
        self.lan = lan

    def computer(self, name):
        state = self.lan.folder / name
        world = World(state / "records", rng=Random(1))
        return Computer(
            world,
            state,
            TokenStore(state / "tokens"),
            gateway_config(state),
            lambda: (FakeDiscovery(), "", 0),
        )

    async def sit(self, name, first):
        seated = LanConnection(first, self.computer(name))
        player = await self.lan.follow(seated)
        await asyncio.sleep(0.02)  # as the screen does, which is shown before the server starts
        await seated.serve()
        return player

    async def join(self, name, address, code=None):
        computer = self.computer(name)
        client = Client(address, name, computer.tokens, computer.world.records)
        return await self.sit(name, await client.join(Join(name, code=code)))

    async def resume(self, name):
        computer = self.computer(name)
        if arriving := last_arriving(computer.state):
            return await self.sit(name, await serving.resume_arriving(computer, *arriving))
        return await self.sit(
            name, await reopen_table(computer.world, computer.state, HostOptions(computer.gateway))
        )

    async def gather(self, playing=True):
        computer = self.computer("Ada")
        hosting = host(computer.world, computer.state, LOOPBACK, Create("Ada", bots=(Level.EASY,)))
        self.table, self.address = hosting.hosted.table, hosting.service.address
        self.lan.address = self.address
        ada = await self.sit("Ada", hosting)
        bo, cy = [await self.join(name, self.address, ada.code) for name in ("Bo", "Cy")]
        await until(lambda: sum(seat.can_host for seat in ada.update.table.seats) == 2)
        if playing:
            self.table.seating.arrange([0, 2, 3, 1])
            deal(self.table, "red-1 red-2", "red-3 red-4 red-6", "red-7 red-8 red-9", "green-1 green-2")
            await until(lambda: ada.view)
            await ada.move(Play(cards("red-1"), uno=True))
            await until(lambda: all(one.view and one.view.moves for one in (ada, bo, cy)))
        self.views = [one.view for one in (ada, bo, cy)]
        return ada, bo, cy

    def tables_on_disk(self):
        return sorted(path.parts[-4] for path in self.lan.folder.glob("*/hosted/*/*.table"))

    async def all_at(self, name, *players):
        """With every move, and able to go on."""
        await until(lambda: all(_at(player, name) for player in players))
        assert [player.view for player in players] == self.views and self.tables_on_disk() == [name]
        if self.views[0]:
            assert await players[1].move(Draw()) is None


def _at(player, name):
    table = player.update.table
    waiting = table.transfer and table.transfer.stage in (
        TransferStage.OFFERED,
        TransferStage.SENDING,
        TransferStage.MOVED,
    )
    return player.news[-1] is player.update and table.host == name and not waiting


@pytest.fixture
def party(lan, monkeypatch):
    monkeypatch.setattr(remote, "RETRY_SECONDS", (0.01, 0.05))
    return Party(lan)


async def pass_on(host, player):
    name = player.update.name
    assert await host.send(OfferTable(name)) is None
    await until(lambda: player.update.table.transfer == Transfer(name, TransferStage.OFFERED))
    await player.send(AnswerOffer(True))


def stall(monkeypatch, owner, method):
    """The method fails as if its message were lost, and sets the returned event, while that is `on`."""
    real, stalled = getattr(owner, method), asyncio.Event()
    stalled.on = True

    def lost(*arguments):
        if not stalled.on:
            return real(*arguments)
        stalled.set()
        raise Failure(Problem.STOPPING)

    monkeypatch.setattr(owner, method, lost)
    return stalled


@pytest.mark.parametrize("playing", [True, False])
async def test_everyone_follows_with_their_seat_and_the_old_host_can_go_home(party, playing):
    ada, bo, cy = await party.gather(playing)
    await ada.send(Configure(timer=15, pace=Pace.SLOW))
    before = party.table.info()
    await pass_on(ada, bo)
    await party.all_at("Bo", ada, bo, cy)
    table = cy.update.table
    assert (table.owner, table.timer, table.pace, table.invite.code) == (
        "Bo",
        15,
        Pace.SLOW,
        before.invite.code,
    )
    assert Reconnecting() not in cy.news and not list(party.lan.folder.glob("Ada/records/*"))
    await ada.send(Leave())
    await ada.connection.close()
    assert await cy.send(Configure(timer=0)) is Denial.NOT_OWNER and party.tables_on_disk() == ["Bo"]


async def test_the_finished_match_is_in_each_history_once_and_as_their_own(party):
    ada, bo, cy = await party.gather()
    await pass_on(ada, bo)
    await until(lambda: all(_at(one, "Bo") for one in (ada, bo, cy)))
    await bo.send(Configure(pace=Pace.INSTANT))
    for player, card in (bo, "red-3"), (cy, "red-7"):
        await until(lambda player=player: player.view.may)
        await player.move(Play(cards(card)))
    await until(lambda: ada.view.may)
    await ada.move(Play(cards("red-2")))
    for seat, player in enumerate([ada, bo, cy]):
        await until(lambda player=player: not player.update.table.playing)
        record = await player.connection.record()
        [path] = party.lan.folder.glob(f"{player.update.name}/records/*.jsonl")
        mine = [line for line in record.splitlines() if b'"mine"' in line][-1]
        assert path.read_bytes() == record and Replay(record).to_end().over and b'"seat":%d' % seat in mine


async def test_it_can_move_on_and_back_and_whoever_was_away_keeps_their_seat(party):
    ada, bo, cy = await party.gather()
    await cy.connection.close()
    for old, new in (ada, bo), (bo, ada):
        await until(lambda old=old, new=new: old.update.table.seats[new.update.seat].can_host)
        await pass_on(old, new)
        await until(lambda new=new: _at(ada, new.update.name) and _at(bo, new.update.name))
    await party.all_at("Ada", ada, bo, await party.join("Cy", ada.connection.current.service.address))


async def test_a_new_host_whose_screen_is_slow_to_read_of_the_move_keeps_the_table(party, monkeypatch):
    real = LanConnection.news

    async def slowly(self):
        async for news in real(self):
            yield news
            transfer = isinstance(news, Update) and news.table.transfer
            if transfer and transfer.stage is TransferStage.MOVED and transfer.name == news.name:
                reading.set()
                await until(lambda: isinstance(self.current, Hosting))

    reading = asyncio.Event()
    monkeypatch.setattr(LanConnection, "news", slowly)
    ada, bo, cy = await party.gather()
    stalled = stall(monkeypatch, Receiver, "start")
    await pass_on(ada, bo)
    await reading.wait()
    stalled.on = False
    await party.all_at("Bo", ada, bo, cy)
    assert isinstance(bo.connection.current, Hosting)


async def test_a_latecomer_at_the_old_address_is_sent_on(party):
    ada, bo, cy = await party.gather()
    await cy.connection.close()
    await pass_on(ada, bo)
    await until(lambda: _at(ada, "Bo"))
    await party.all_at("Bo", ada, bo, await party.join("Cy", party.address))


async def test_a_newcomer_at_the_old_address_is_told_the_new_one_if_they_have_the_code(party):
    ada, bo, _ = await party.gather(playing=False)
    await pass_on(ada, bo)
    await until(lambda: _at(ada, "Bo"))
    assert await cause_of(party.join("Di", party.address)) is Problem.CODE_NEEDED
    with pytest.raises(Failure) as refused:
        await party.join("Di", party.address, ada.code)
    new_address = bo.connection.current.service.address
    assert (refused.value.cause, refused.value.about) == (Problem.TABLE_MOVED, str(new_address))
    assert (await party.join("Di", new_address, ada.code)).update.table.host == "Bo"


async def test_a_move_made_meanwhile_lands_once_at_the_new_host(party, monkeypatch):
    ada, bo, cy = await party.gather()
    await bo.move(Play(cards("red-3")))
    stalled = stall(monkeypatch, Sender, "commit")
    await pass_on(ada, bo)
    await stalled.wait()
    moving = asyncio.create_task(cy.move(Play(cards("red-7"))))
    await asyncio.sleep(0.02)
    stalled.on = False
    assert await moving is None
    assert (bo.connection.current.hosted.table.runner.match.round.moves, party.views[0].moves) == (3, 1)


async def test_only_the_host_offers_and_only_the_player_who_is_asked_gets_anything(party):
    ada, bo, cy = await party.gather()
    assert await bo.send(OfferTable("Bo")) is Denial.NOT_AT_THIS_TABLE
    assert {await ada.send(OfferTable(name)) for name in ("Ada", "Pixel", "Di")} == {Denial.NOT_HERE}
    await ada.send(OfferTable("Bo"))
    for token, refused in (cy.connection.current.admitted.token, "late"), (None, "unknown-token"):
        http = await party.lan.http(token)
        for path, body in (
            ("accept", {"attempt": {"id": "a"}, "port": party.address.port}),
            ("stored", {"id": "a"}),
        ):
            assert (await http.post(f"/v1/transfer/{path}", json=body)).json() == {"refused": refused}
    await bo.send(AnswerOffer(False))
    await until(lambda: ada.update.table.transfer == Transfer("Bo", TransferStage.DECLINED))
    await party.all_at("Ada", ada, bo, cy)


async def ssh_guest(party, host):
    ticket = party.lan.enter_context(
        host.connection.current.service.registry.tickets.issue("::1", "Di", None)
    )
    return await party.lan.join("Di", host.code, ticket)


async def absent_ssh_guest(party, host):
    """Returns their rejoin code."""
    di = await ssh_guest(party, host)
    await di.connection.close()
    await until(lambda: not party.table.seating.member("Di").listeners)
    return di.update.rejoin


async def test_a_rejoin_code_holds_at_the_new_host(party):
    ada, bo, _ = await party.gather()
    rejoin = await absent_ssh_guest(party, ada)
    await pass_on(ada, bo)
    await until(lambda: _at(ada, "Bo"))
    back = await party.join("Someone", bo.connection.current.address, rejoin)
    assert back.update.name == "Di"


async def test_a_copy_tells_no_secret_and_starts_only_with_the_password(party, monkeypatch):
    ada, bo, _ = await party.gather()
    await absent_ssh_guest(party, ada)
    stalled = stall(monkeypatch, Sender, "commit")
    await pass_on(ada, bo)
    await stalled.wait()
    copy = last_arriving(party.computer("Bo").state)[1].copy
    stored, readable = copy.stored, repr(copy) + repr(base64.urlsafe_b64decode(copy.encrypted))
    held = ada.connection.current.hosted.stored.credentials
    secrets = [secret for one in held for secret in (one.token, one.rejoin) if secret]
    assert len(secrets) == 5 and not any(secret in readable for secret in [*secrets, "red-7"])
    party.lan.address = Address("127.0.0.1", stored.endpoint.port)
    http = await party.lan.http()
    answer = await http.post("/v1/transfer/start", json={"table": stored.id, "password": "guess"})
    assert (
        answer.json() == {"refused": "wrong-code"} and (await http.get("/v1/tables")).json()["tables"] == []
    )


async def test_an_unreachable_player_is_sent_nothing(party, monkeypatch):
    ada, bo, cy = await party.gather()

    async def no_answer(address):
        return None

    monkeypatch.setattr(reach, "_probe", no_answer)
    await pass_on(ada, bo)
    await until(lambda: ada.update.table.transfer == Transfer("Bo", TransferStage.UNREACHABLE))
    await party.all_at("Ada", ada, bo, cy)
    assert last_arriving(party.computer("Bo").state) is None


async def test_the_table_stays_until_everyone_who_is_here_can_reach_the_new_host(party, monkeypatch):
    ada, bo, cy = await party.gather()

    async def all_but_cy(new_host, old_host, token):
        if token != cy.connection.current.admitted.token:
            await reach.report_if_reached(new_host, old_host, token)

    with monkeypatch.context() as hurried:
        hurried.setattr(reach, "REPORT_SECONDS", 0.05)
        monkeypatch.setattr(connection, "report_if_reached", all_but_cy)
        await pass_on(ada, bo)
        stays = Transfer("Bo", TransferStage.UNREACHABLE, cut_off=("Cy",))
        await until(lambda: ada.update.table.transfer == stays and bo.connection._receiving.done())
    stages = {news.table.transfer.stage for news in cy.news if news.table.transfer}
    assert TransferStage.SENDING not in stages and party.tables_on_disk() == ["Ada"]
    assert last_arriving(party.computer("Bo").state) is None
    await cy.connection.close()
    await until(lambda: not party.table.seating.member("Cy").listeners)
    await pass_on(ada, bo)
    await until(lambda: _at(ada, "Bo"))
    await party.all_at("Bo", ada, bo, await party.join("Cy", party.address))


async def test_the_table_stays_if_its_ssh_guests_would_have_no_way_in(party):
    ada, bo, cy = await party.gather()
    await ssh_guest(party, ada)
    await pass_on(ada, bo)
    await until(
        lambda: ada.update.table.transfer == Transfer("Bo", TransferStage.UNREACHABLE, cut_off=("Di",))
    )
    await party.all_at("Ada", ada, bo, cy)


async def test_an_ssh_port_counts_only_if_it_answers():
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        invite = Invite(("127.0.0.1",), 7474, ssh_port=port.getsockname()[1])
        assert not await reach._takes_ssh(invite)
        port.listen()
        assert await reach._takes_ssh(invite)


@pytest.mark.parametrize("whose", ["Ada", "Bo"])
async def test_a_full_disk_keeps_the_table_where_it_is(party, monkeypatch, whose):
    def full(*arguments):
        raise OSError

    ada, bo, cy = await party.gather()
    if whose == "Bo":
        monkeypatch.setattr(Arriving, "write", full)
    else:
        monkeypatch.setattr(TableStore, "save", lambda store, stored: "No space left on device")
    await pass_on(ada, bo)
    await until(lambda: ada.update.table.transfer == Transfer("Bo", TransferStage.FAILED))
    await party.all_at("Ada", ada, bo, cy)
    await until(lambda: last_arriving(party.computer("Bo").state) is None)


async def test_play_goes_on_if_the_new_host_falls_silent(party, monkeypatch):
    monkeypatch.setattr(sender, "FROZEN_SECONDS", 0.1)
    ada, bo, cy = await party.gather()
    stalled = stall(monkeypatch, Sender, "commit")
    await pass_on(ada, bo)
    await until(lambda: ada.update.table.transfer == Transfer("Bo", TransferStage.FAILED))
    stalled.on = False
    await until(lambda: last_arriving(party.computer("Bo").state) is None)
    await party.all_at("Ada", ada, bo, cy)


async def test_the_new_host_dies_before_the_decision(party, monkeypatch):
    ada, bo, cy = await party.gather()
    stalled = stall(monkeypatch, Sender, "commit")
    await pass_on(ada, bo)
    await stalled.wait()
    await bo.connection.close()
    await until(lambda: ada.update.table.transfer == Transfer("Bo", TransferStage.FAILED))
    stalled.on = False
    assert await cause_of(party.resume("Bo")) is Problem.TABLE_STAYED
    await party.all_at("Ada", ada, await party.join("Bo", party.address), cy)


async def test_a_copy_that_was_never_used_is_deleted_when_its_holder_joins_again(party, monkeypatch):
    ada, bo, _ = await party.gather()
    stalled = stall(monkeypatch, Sender, "commit")
    await pass_on(ada, bo)
    await stalled.wait()
    await bo.connection.close()
    await until(lambda: ada.update.table.transfer == Transfer("Bo", TransferStage.FAILED))
    assert last_arriving(party.computer("Bo").state)
    await party.join("Bo", party.address)
    assert not list(party.lan.folder.glob("Bo/hosted/*"))


async def test_a_copy_cannot_bring_back_a_table_that_arrived_and_has_gone_again(party, monkeypatch):
    ada, bo, _ = await party.gather(playing=False)
    with monkeypatch.context() as killed:
        killed.setattr(Receiver, "discard", lambda receiver: None)
        await pass_on(ada, bo)
        await until(lambda: _at(ada, "Bo"))
        await bo.connection.close()
    await (await party.resume("Bo")).send(Leave())
    assert await cause_of(party.resume("Bo")) is Problem.NOTHING_TO_RESUME


async def test_the_old_host_dies_while_deleting_its_table(party, monkeypatch):
    ada, bo, cy = await party.gather()
    with monkeypatch.context() as killed:
        killed.setattr(TableStore, "forget", lambda store, id: None)
        await pass_on(ada, bo)
        await until(lambda: _at(ada, "Bo"))
        await ada.connection.close()
    assert not list(party.lan.folder.glob("Ada/records/*"))
    await party.all_at("Bo", await party.resume("Ada"), bo, cy)


async def test_the_old_host_dies_before_the_decision(party, monkeypatch):
    ada, bo, cy = await party.gather()
    stalled = stall(monkeypatch, Sender, "commit")
    await pass_on(ada, bo)
    await stalled.wait()
    await ada.connection.close()
    stalled.on = False
    await party.all_at("Ada", await party.resume("Ada"), bo, cy)
    await until(lambda: last_arriving(party.computer("Bo").state) is None)


@pytest.mark.parametrize("way_back", ["resume", "join", "resume once Ada has gone"])
async def test_the_new_host_dies_after_the_decision(party, monkeypatch, way_back):
    ada, bo, cy = await party.gather()
    stalled = stall(monkeypatch, Receiver, "start")
    await pass_on(ada, bo)
    await until(lambda: Reconnecting() in cy.news and Reconnecting() in ada.news)
    await bo.connection.close()
    stalled.on = False
    if way_back.endswith("gone"):
        await ada.connection.close()
    bo = await (party.join("Bo", party.address) if way_back == "join" else party.resume("Bo"))
    await party.all_at("Bo", await party.resume("Ada") if way_back.endswith("gone") else ada, bo, cy)


def die_on_deciding(table):
    """The table stops between writing that it has moved and saying so. That sets the returned event."""
    show, decided = table.show_transfer, asyncio.Event()

    def show_unless_moved(transfer):
        if transfer.stage is TransferStage.MOVED:
            table.close(tell=False)
            decided.set()
        if decided.is_set():
            raise Failure(Problem.STOPPING)
        show(transfer)

    table.show_transfer = show_unless_moved
    return decided


async def test_both_die_before_anyone_hears_of_the_decision(party, monkeypatch):
    monkeypatch.setattr(serving, "RESUME_SECONDS", 0.2)
    ada, bo, cy = await party.gather()
    decided = die_on_deciding(party.table)
    await pass_on(ada, bo)
    await decided.wait()
    await ada.connection.close()
    await bo.connection.close()
    assert await cause_of(party.resume("Bo")) is Problem.TRANSFER_IN_DOUBT
    ada = await party.resume("Ada")
    await party.all_at("Bo", ada, await party.resume("Bo"), cy)


async def test_a_resumed_host_sends_on_those_who_never_heard(party):
    ada, bo, cy = await party.gather()
    decided = die_on_deciding(party.table)
    await pass_on(ada, bo)
    await decided.wait()
    await ada.connection.close()
    await party.all_at("Bo", await party.resume("Ada"), bo, cy)


async def test_a_client_of_version_1_is_told_the_command_and_keeps_its_seat(party):
    ada, bo, _ = await party.gather(playing=False)
    old = await party.lan.http(older=True)
    token = (await old.post("/v1/join", json={"name": "Old", "code": ada.code})).json()["token"]
    updates = await follow(party.lan, token)
    await pass_on(ada, bo)
    await until(lambda: isinstance(bo.connection.current, Hosting))
    party.lan.address = bo.connection.current.service.address
    await until(lambda: f"uno join {party.lan.address}" in str(updates[-1].get("events")))
    assert updates[-1]["table"]["transfer"]["stage"] == "moved"
    assert (await follow(party.lan, token))[0]["name"] == "Old"


@pytest.mark.parametrize("named", ["127.0.0.1", "::ffff:127.0.0.1", "0.0.0.0", "localhost", "no host"])
def test_a_host_elsewhere_cannot_send_a_player_to_their_own_computer(named):
    moved = Transfer("Bo", TransferStage.MOVED, Invite((named,), 7474), "password")
    assert connection._new_address(moved, Address("192.0.2.1")) is None


async def test_a_host_who_quits_half_way_keeps_the_table(party, monkeypatch):
    ada, bo, _ = await party.gather()
    stalled = stall(monkeypatch, Sender, "commit")
    await pass_on(ada, bo)
    await stalled.wait()
    await ada.send(Leave())
    assert await bo.ending() is Ending.CLOSED
    assert (last_arriving(party.computer("Bo").state), party.tables_on_disk()) == (None, ["Ada"])


def test_a_host_loads_nothing_that_only_a_move_needs():
    check = "import sys, net.transfer.connection, net.transfer.routes; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", check], text=True).split()
    assert "aiohttp" in loaded and not {"httpx", "cryptography"} & {*loaded}
