"""Nothing that happens to a connection spoils the game."""

import asyncio

import pytest
from msgspec import Struct

from engine.game.moves import Challenge, Draw, Pick, Play, Trade
from engine.game.rules import KORBO, Rules
from engine.records import notes
from engine.records.format import Note, parse
from engine.table.commands import Configure, Leave, Ready, Say
from engine.table.denials import Denial
from engine.table.updates import Ending, Presence, Reconnecting, Said
from net.client import http
from net.client.joining import Client
from net.client.token_store import TokenStore
from net.failures import Failure, Problem
from net.protocol import Join
from net.server import exchange, routes
from tests.engine.table.clock import FakeClock
from tests.engine.table.sitting import cards, deal, order
from tests.net.lan import caught_up, until

# Ada's hand and move; then who has a decision open, and their answer.
PHASES = {
    "war": ("war red-1 red-2", Play(cards("war")), "Bo", Pick(*cards("green-3"))),
    "trade": ("trade red-1 red-2", Play(cards("trade")), "Ada", Trade(*cards("green-3 red-1"))),
    "challenge": ("wild-draw4 red-1 red-2", Play(cards("wild-draw4"), "blue"), "Bo", Challenge()),
    "drawn card": ("red-1 red-2", Draw(), "Ada", Play(cards("red-9"))),
    "result": ("red-1", Play(cards("red-1")), "Bo", Ready()),
}


@pytest.mark.parametrize("phase", PHASES)
async def test_a_player_returns_to_their_open_decision_even_after_a_restart(lan, phase):
    hand, move, name, answer = PHASES[phase]
    table, ada, bo = await lan.table("Ada Bo", KORBO)
    deal(table, hand, "green-3 green-4 green-6", pile="red-9 blue-1 blue-2 blue-3 blue-4 blue-5")
    await caught_up(table, ada)
    assert await ada.move(move) is None
    await caught_up(table, ada, bo)
    dropped, other = (ada, bo) if name == "Ada" else (bo, ada)
    await dropped.connection.close()
    await until(lambda: other.presence(name) is Presence.AWAY)
    again = await lan.join(name)
    assert (again.view, again.update.decision) == (dropped.view, dropped.update.decision)
    await lan.restart()
    await until(lambda: Reconnecting() in again.news[:-1])
    assert again.view == dropped.view
    assert await again.send(answer if phase == "result" else order(answer, dropped.update)) is None


async def test_a_move_whose_answer_is_lost_is_sent_again_and_applied_once(lan, monkeypatch):
    table, ada, _ = await lan.table("Ada Bo")
    deal(table, "red-1 red-2", "red-3")
    await caught_up(table, ada)
    ask, losses = http.HttpClient.ask, [Failure(Problem.NO_ANSWER)]

    async def lossy(self, method, path, *more, **named):
        answer = await ask(self, method, path, *more, **named)
        if path == "commands" and losses:
            raise losses.pop()
        return answer

    monkeypatch.setattr(http.HttpClient, "ask", lossy)
    assert await ada.move(Draw()) is None
    assert not losses and table.runner.match.view(0).counts == (3, 1)


async def test_a_move_made_while_the_server_is_down_arrives_once_it_is_back(lan):
    table, ada, _ = await lan.table("Ada Bo")
    deal(table, "red-1 red-2 red-4", "red-3")
    await caught_up(table, ada)
    await lan.service.stop(tell=False)
    assert await ada.send(Say("hello?")) is Denial.OFFLINE
    move = asyncio.create_task(ada.move(Play(cards("red-1"))))
    await until(lambda: Reconnecting() in ada.news)
    await lan.serve(lan.address.port)
    assert await move is None
    await until(lambda: ada.view.hand == cards("red-2 red-4"))


async def test_a_host_that_falls_silent_counts_as_lost(lan, monkeypatch):
    lan.world.clock = FakeClock()  # and so no heartbeats
    await lan.serve()
    connection = (await lan.create("Ada")).connection
    await connection.close()
    monkeypatch.setattr(http, "TIMEOUT_SECONDS", 0.3)
    ada = await lan.follow(type(connection)(http.HttpClient(lan.address), connection.admitted, None, print))
    await until(lambda: Reconnecting() in ada.news[:-1])
    assert ada.update.fresh


async def test_a_server_that_has_forgotten_the_table_ends_the_connection(lan):
    _, ada = await lan.table("Ada")
    lan.state = lan.folder / "elsewhere"
    await lan.restart()
    assert await ada.ending() is Ending.LOST
    assert not list(lan.folder.glob("tokens/*.json"))


async def test_leaving_works_without_a_host(lan):
    _, ada = await lan.table("Ada")
    await lan.service.stop(tell=False)
    assert (await ada.send(Leave()), await ada.ending()) == (None, Ending.LEFT)


async def test_a_proxy_in_the_environment_does_not_matter(lan, monkeypatch):
    proxy = await lan.enter_async_context(await asyncio.start_server(lambda _, out: out.close(), "127.0.0.1"))
    for name in "HTTP_PROXY", "http_proxy", "ALL_PROXY":
        monkeypatch.setenv(name, f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}")
    for name in "NO_PROXY", "no_proxy":
        monkeypatch.delenv(name, raising=False)
    _, ada = await lan.table("Ada")
    assert await ada.send(Say("direct")) is None


async def test_names_and_chat_arrive_as_plain_text(lan):
    _, ada = await lan.table("Ada")
    guest = await lan.join("\x1b[2J[b]世界\u202e🎉", ada.code)
    await guest.send(Say("\x1b]0;title\x07[@click=app.quit]hi\r\n\ndata: x"))
    assert await guest.send(Say("x" * 20_000)) is Denial.CHAT_TOO_LONG
    await until(lambda: ada.events(Said))
    assert ada.events(Said) == [Said("[2J[b]世界🎉", "]0;title[@click=app.quit]hi data: x")]


async def test_a_finished_record_is_fetched_again_if_the_link_breaks_on_the_way(lan, monkeypatch):
    table, ada, bo = await lan.table("Ada Bo")
    await bo.connection.close()
    ask, losses = http.HttpClient.ask, [Failure(Problem.NO_ANSWER), Failure(Problem.NOT_UNO)]

    async def lossy(self, method, path, *more, **named):
        if path == "record" and losses:
            raise losses.pop()
        return await ask(self, method, path, *more, **named)

    monkeypatch.setattr(http.HttpClient, "ask", lossy)
    deal(table, "red-1", "red-3")
    await caught_up(table, ada)
    await ada.move(Play(cards("red-1")))
    await until(lambda: list(lan.folder.glob("records/*.jsonl")))
    assert not losses


async def test_each_player_keeps_the_finished_record_once(lan):
    table, ada, bo = await lan.table("Ada Bo")
    wes = await lan.join("Wes", ada.code, watch=True)
    deal(table, "red-1", "red-3")
    await caught_up(table, ada)
    await bo.connection.close()
    await ada.move(Play(cards("red-1")))
    await caught_up(table, ada, wes)
    for player in ada, wes, await lan.join("Bo"):
        await player.connection.close()
    await (await lan.join("Ada")).connection.close()
    kept = [path.read_bytes() for path in (lan.folder / "records").iterdir()]
    assert all(data.startswith(table.record) for data in kept)
    last_lines = [list(parse(data)[1])[-1][1] for data in kept]
    assert sorted(notes.remark_in(line).seat for line in last_lines if isinstance(line, Note)) == [0, 1]
    assert b'"mine"' not in table.record


async def test_a_host_that_cannot_name_rules_still_gets_them(lan, monkeypatch):
    class FirstConfigure(Struct, tag="configure", tag_field="command", forbid_unknown_fields=True):
        rules: Rules

    async def read(request, kind):
        return Configure((await exchange.read(request, FirstConfigure)).rules)

    table, ada = await lan.table("Ada")
    monkeypatch.setattr(routes, "read", read)
    assert await ada.send(Configure(KORBO, rules_name="Mum's rules")) is None
    assert table.rules == KORBO


async def test_the_record_is_given_as_history_has_it_even_to_a_guest_who_has_none(lan):
    table, ada = await lan.table("Ada")
    bo = await lan.follow(await Client(lan.address, "Bo", TokenStore(None)).join(Join("Bo", code=ada.code)))
    deal(table, "red-1", "red-2")
    await caught_up(table, ada, bo)
    await ada.move(Play(cards("red-1")))
    await caught_up(table, ada, bo)
    mine = await ada.connection.record()
    assert [path.read_bytes() for path in (lan.folder / "records").iterdir()] == [mine]
    assert (await bo.connection.record()).endswith(b'{"note":"mine","seat":1}\n')
