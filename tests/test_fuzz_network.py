"""Whatever is typed as an address, sent to a server or sent by a host gets a result or a named refusal."""

import asyncio
from contextlib import suppress
from types import SimpleNamespace

import msgspec
import pytest
from msgspec.structs import replace

from engine.bots.levels import Level
from engine.game.moves import Catch, Pick, Play, Trade
from engine.game.rules import KORBO
from engine.table import commands
from engine.table.connection import until_ended
from engine.table.saved import save
from engine.table.updates import Ended, Update
from net import protocol
from net.address import parse_address
from net.client.validate_updates import safe_update
from net.failures import Failure, Problem
from net.protocol import Create, Join
from tests.chaos.mutations import as_json, as_words, blamed, cases
from tests.engine.table.sitting import Person, cards, deal, fake_world, sit
from tests.net.lan import Lan
from tests.tui.player import playing, sit_down
from tui.table.screen import TablePage

encode = msgspec.json.encode


def test_addresses():
    """They are only parsed: never looked up, and never connected to."""
    sound = (
        b"ada.local 192.0.2.1:7474 [2001:db8::1]:80 fe80::1%eth0 [fe80::1%25en0]:1 http://a.example:1/v1?x"
    )
    for data in cases([*sound.split(), "bücher.example".encode()], 600, as_words):
        with blamed(data):
            try:
                address = parse_address(data.decode(errors="surrogateescape"))
            except Failure as failure:
                assert failure.cause is Problem.BAD_ADDRESS and failure.about.isprintable()
            else:
                assert str(address).isprintable() and 0 < address.port < 2**16
                assert parse_address(str(address)) == parse_address(address.short) == address


def test_a_number_with_another_scripts_dots_is_held_to_the_same_rules():
    assert parse_address("192。0。2。1").host == "192.0.2.1"
    with pytest.raises(Failure):
        parse_address("192。0。2。999")


def request(path, body, token):
    head = f"POST /v1/{path} HTTP/1.1\r\nHost: uno\r\nContent-Type: application/json; charset=utf-8\r\n"
    return f"{head}Authorization: Bearer {token}\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body


async def status_of(lan, data, seconds=0.05):
    """None without an answer. The blank lines end a request that is short of its length."""
    reader, writer = await asyncio.open_connection(*lan.address)
    try:
        writer.write(data + b"\r\n" * 2000)
        with suppress(TimeoutError, ConnectionError):
            line = await asyncio.wait_for(reader.readline(), seconds)
            return int(line.split()[1]) if line else None
    finally:
        writer.close()


async def test_http_bodies_and_headers(tmp_path, caplog):
    async with Lan(tmp_path) as lan:
        lan.world.clock = fake_world().clock
        await lan.serve(open=True, max_tables=3)
        http = await lan.http()
        ada = (await http.post("/v1/tables", json={"name": "Ada", "bots": ["easy"], "timer": 0})).json()
        table = lan.registry.tables[ada["table"]].table
        deal(table, "red-1 red-2 wild", "red-3 red-4")
        moves = Play(cards("override war"), "red", 1, True), Pick(*cards("red-1")), Trade(*cards("war wild"))
        sound = {
            "tables": [Create("Bo", KORBO, (Level.EASY,), 5, True, True)],
            "join": [Join("Cy", ada["table"], watch=True)],
            "commands": [
                *(commands.MakeMove(move, "1.1", "id") for move in (*moves, Catch(1))),
                *(commands.Say("hi"), commands.Configure(KORBO, 5, False), commands.Remove("Cy")),
                *(commands.Admit("Cy", True), commands.SetLevel("Pixel", Level.HARD)),
            ],
        }

        def state():
            return len(lan.registry.tables), save(table), bytes(table.runner.recording.journal.data)

        headers = {"Authorization": f"Bearer {ada['token']}", "Content-Type": "application/json"}
        for path, bodies in sound.items():
            for body in cases(list(map(encode, bodies)), 12 * len(bodies), as_json):
                with blamed(body):
                    before = state()
                    answer = await http.post(
                        f"/v1/{path}",
                        content=body,
                        headers=headers if path == "commands" else {"Content-Type": "application/json"},
                    )
                    if not answer.is_success:
                        assert answer.is_client_error and answer.json()["refused"] and state() == before
        before = state()
        heads = [
            request("commands", encode(commands.AddBot()), ada["token"]),
            request("join", b"{}", "x").replace(b"Host", b"Uno-Ticket: x\r\nExpect: 100-continue\r\nHost"),
            request("tables", b"2\r\n{}\r\n0\r\n\r\n", "x").replace(
                b"Content-Length: 12", b"Transfer-Encoding: chunked"
            ),
        ]
        assert await status_of(lan, heads[1].replace(b"100-continue", b"\xff"), 20) == 417
        for data in cases(heads, 100, as_words):
            with blamed(data):
                assert (await status_of(lan, data) or 400) < 500 and state() == before
                assert not caplog.records


def real_updates():
    """One for each phase and kind of event that a seat or a spectator meets."""
    rules, found = replace(KORBO, target_score=1, move_limit=150, jump_in=True, seven_zero=True), {}
    for seed in range(4):
        table, clock, ada = sit("Ada", Level.EASY, Level.EASY, rules=rules, world=fake_world(seed=seed))
        wes = Person(table, table.join("Wes", watch=True))
        ada.send(commands.Configure(timer=1))
        ada.send(commands.Start())
        ada.send(commands.Say("hi"))
        clock.advance(5000)
        for update in ada.updates + wes.updates:
            kinds = [type(each) for each in (update.view and update.view.phase, *update.events)]
            for kind in kinds:
                found.setdefault((kind, update.seat, bool(update.view and update.view.may)), update)
    return [encode(update).replace(b'"timed-out"', b'"here"') for update in found.values()]


async def test_updates_from_a_bad_host_are_refused_or_shown():
    news, decoder, shown = asyncio.Queue(), msgspec.json.Decoder(Update | Ended), 0

    async def nothing(*_):
        pass

    async def opening(app):
        sit_down(
            app, SimpleNamespace(news=lambda: until_ended(news), send=nothing, record=nothing, close=nothing)
        )

    sound = real_updates()
    news.put_nowait(decoder.decode(sound[0]))
    async with playing(opening) as ada:
        for data in cases(sound, 200, as_json):
            with blamed(data):
                try:
                    update = safe_update(protocol.decode(data, Update))
                except Failure as failure:
                    assert failure.cause is Problem.GARBLED
                    continue
                news.put_nowait(update)
                await ada.settle()
                assert ada.app.page.session.update is update
                assert "".join(ada.lines).isprintable()
                if update.view and isinstance(ada.app.page, TablePage):
                    await ada.press(0.5, ["enter", "space enter", "t", "s", "i", "u"][shown % 6])
                    assert "".join(ada.lines).isprintable()
                    ada.app.close_dialogs()
                shown += 1
    assert shown > 20
