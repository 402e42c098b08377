"""Whatever one host sends the other while a table is passed on, it is refused or the table runs.

No address or port in a spoiled message is ever called: the requests that would go there are replaced.
"""

import secrets

import msgspec
import pytest

from engine.table.updates import Transfer, TransferStage
from net.client.http import HttpClient
from net.client.validate_updates import safe_update
from net.failures import Failure, Problem
from net.transfer.messages import ACCEPT, Acceptance, Attempt, Password, TableCopy
from net.transfer.reach import ReachCheck
from net.transfer.receiver import Receiver
from tests.chaos.mutations import as_json, blamed, cases
from tests.engine.table.sitting import Person
from tests.net.lan import LOOPBACK, Lan
from tests.net.transfer.test_connection import Party

ACCEPTANCE = msgspec.json.encode(Acceptance(Attempt("first"), 7474, 2222, "SHA256:abc"))


@pytest.fixture
async def party(tmp_path, monkeypatch):
    async def no_obstacle(check, table, agreed, attempt):
        table.transfer = agreed  # unannounced, so that no player tries its port

    monkeypatch.setattr(ReachCheck, "obstacle", no_obstacle)
    async with Lan(tmp_path) as lan:
        party = Party(lan)
        party.ada, party.bo, _ = await party.gather()
        party.admitted = party.computer("Bo").tokens.entries("Bo")[0].admitted
        party.http = await lan.http(party.admitted.token)
        party.http.headers["Content-Type"] = "application/json"
        yield party


async def accept(party, body):
    party.table.show_transfer(Transfer("Bo", TransferStage.OFFERED))
    return await party.http.post(f"/v1/{ACCEPT}", content=body)


async def test_acceptances(party, caplog):
    for body in cases([ACCEPTANCE], 30, as_json):
        with blamed(body):
            answer = await accept(party, body)
            assert answer.is_success or (answer.is_client_error and answer.json()["refused"])
            assert (party.table.transfer.stage is TransferStage.SENDING) == answer.is_success
    assert not caplog.records


async def test_a_copy_that_is_accepted_can_be_run(party, monkeypatch):
    """For once it has been accepted, the old host gives the table up."""
    monkeypatch.setattr(secrets, "token_urlsafe", lambda size: "password")
    password, sound = Password(party.admitted.table, "password"), (await accept(party, ACCEPTANCE)).content
    encrypted = msgspec.json.decode(sound, type=TableCopy).encrypted

    async def ask(*_):
        return data

    monkeypatch.setattr(HttpClient, "ask", ask)
    for number, data in enumerate([sound, *cases([sound], 40, as_json)]):
        computer = party.computer(f"Bo {number}")
        receiver = Receiver(computer, LOOPBACK, computer.state / "hosted", None)
        with blamed(data):
            try:
                await receiver.fetch(party.address, party.admitted)
            except Failure as failure:
                assert failure.cause is Problem.GARBLED and data != sound
            else:
                if encrypted.encode() in data:
                    receiver.start(password)
                    table = receiver.hosting.hosted.table
                    for member in table.seating.members:
                        update = Person(table, member).update
                        assert safe_update(update).table.seats == update.table.seats
            finally:
                await receiver.service.stop(tell=False)
