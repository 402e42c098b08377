"""Every limit but a club's, by its published number: at it, just past it, and far past it."""

import asyncio
import json

import pytest

from engine.game.options import OptionError
from engine.game.refusals import Reason
from engine.game.rules import CLASSIC, make_rules, why_unplayable
from engine.records.format import BadRecord, Header, encode
from engine.records.journal import RecordTooLarge, read_record
from engine.records.replay import Replay
from engine.table.commands import Say, Start
from engine.table.denials import Denial, Denied
from net.failures import Failure, Problem
from net.protocol import Create
from tests.engine.history.matches import quick, written
from tests.engine.table.sitting import fake_world, sit
from tests.net.lan import Lan, until
from tests.tui.storage.records import write_record
from tui.storage import rule_sets, saved_games, settings_file
from tui.storage.toml_file import BadFile, TooLarge


@pytest.fixture
async def lan(tmp_path):
    async with Lan(tmp_path) as lan:
        yield lan


@pytest.mark.parametrize(("letter", "most"), [("x", 20), ("界", 10), ("🃏", 10), ("e\u0301", 20)])
async def test_a_name_of_20_cells(lan, letter, most):
    await lan.serve()
    http = await lan.http()
    answers = [await http.post("/v1/tables", json={"name": letter * n}) for n in (most, most + 1, 2000)]
    assert [answer.json().get("refused") for answer in answers] == [None, *[Denial.NAME_TOO_LONG] * 2]
    assert len(lan.registry.tables) == 1


@pytest.mark.parametrize("letter", ["x", "🃏", '"'])
async def test_chat_of_300_characters(lan, letter):
    _, ada = await lan.table("Ada")
    answers = [await ada.send(Say(letter * length)) for length in (300, 301, 10**6, 300)]
    assert answers == [None, Denial.CHAT_TOO_LONG, Denial.CHAT_TOO_LONG, None]


def test_5_messages_in_5_seconds():
    _, clock, ada, bo = sit("Ada Bo")
    assert [ada.send(Say("hi")) for _ in range(1000)] == [None] * 5 + [Denial.CHAT_TOO_FAST] * 995
    clock.advance(4.9)
    assert (ada.send(Say("hi")), bo.send(Say("hi"))) == (Denial.CHAT_TOO_FAST, None)
    clock.advance(0.2)
    assert ada.send(Say("hi")) is None


@pytest.mark.parametrize("chunked", [False, True])
async def test_a_request_of_16_kib(lan, chunked):
    async def in_pieces(body):
        for start in range(0, len(body), 4096):
            yield body[start : start + 4096]
            await asyncio.sleep(0)

    await lan.serve()
    http, statuses = await lan.http(), []
    for size in 2**14, 2**14 + 1, 2**22:
        body = json.dumps({"name": "Ada"}).encode().ljust(size)
        content = in_pieces(body) if chunked else body
        answer = await http.post("/v1/tables", content=content, headers={"Content-Type": "application/json"})
        statuses.append(answer.status_code)
    assert (statuses, len(lan.registry.tables)) == ([200, 413, 413], 1)


@pytest.mark.parametrize(("read", "line"), [(rule_sets.read, "jump_in"), (settings_file.load, "ascii")])
def test_a_rules_or_settings_file_of_64_kib(tmp_path, read, line):
    path = tmp_path / "file.toml"
    path.write_bytes(f"\n{line} = true".encode().rjust(2**16, b"#"))
    assert getattr(read(path), line) is True
    for size in 2**16 + 1, 2**30:
        with path.open("r+b") as file:
            file.truncate(size)
        with pytest.raises(BadFile) as refusal:
            read(path)
        assert isinstance(refusal.value.cause, TooLarge)
    path.unlink()


def test_a_record_of_50_mib(tmp_path):
    path = tmp_path / "match.jsonl"
    lengths = [2**20] * 49 + [2**20 - len(quick())]
    path.write_bytes(
        quick() + b"".join(b'{"text": "'.ljust(length - 3, b"x") + b'"}\n' for length in lengths)
    )
    assert path.stat().st_size == 50 * 2**20 and Replay(read_record(path)).to_end().over
    for size in 50 * 2**20 + 1, 2**30:
        with path.open("r+b") as file:
            file.truncate(size)
        with pytest.raises(RecordTooLarge):
            read_record(path)
    path.unlink()


async def test_a_long_record_does_not_hold_up_the_home_screen(tmp_path):
    (tmp_path / "match.jsonl").write_bytes(written("red-1 | red-2") + b"{}\n" * 20_000)
    search, turns = asyncio.create_task(saved_games.search(tmp_path)), 0
    while not search.done():
        turns += 1
        await asyncio.sleep(0)
    assert search.result().game and turns > 20


def test_a_deal_of_1000_cards():
    def dealt(cards):
        return Replay(written("red-1 " * (cards - 32) + "| red-2")).to_end()

    assert len(dealt(1000).view(0).hand) == 968
    for cards in 1001, 100_000:
        with pytest.raises(BadRecord) as refusal:
            dealt(cards)
        assert refusal.value.fault is Reason.BAD_DEAL


async def test_50_spectators(lan):
    table, ada = await lan.table("Ada")
    for number in range(50):
        last = table.join(f"Wes {number}", watch=True)
    for number in range(500):
        with pytest.raises(Denied, match=Denial.TOO_MANY_WATCHING):
            table.join(f"Late {number}", watch=True)
    bo = await lan.join("Bo", ada.code)
    assert (bo.update.seat, bo.update.table.watching[49:]) == (1, (last.name,))


async def test_500_tables(lan):
    lan.world.clock = fake_world().clock
    await lan.serve()
    for _ in range(500):
        lan.registry.create(Create("W" * 20))
    for _ in range(100):
        with pytest.raises(Failure, match=Problem.SERVER_FULL):
            lan.registry.create(Create("Late"))
    assert len((await lan.client("Bo").listing()).tables) == 500


@pytest.mark.parametrize("ending", [b"\n", b""])
def test_a_record_line_of_1_mib(ending):
    def record(length):
        return encode(Header(CLASSIC, ("Ada", "Bo"))) + b'{"x":"%s"}' % (b"y" * (length - 8)) + ending

    assert len(list(Replay(record(2**20)))) == 1
    with pytest.raises(BadRecord) as bad:
        Replay(record(2**20 + 1)).to_end()
    assert "longer than 1 MiB" in bad.value.fault.detail


def own_cards(number, name="Meteor", copies=1):
    """With every property, so that each takes all the room that it can."""
    card = {"name": name, "copies": copies, "points": 100, "hands": "shuffle", "draw": 3, "others_draw": 3}
    card |= {"self_draw": 3, **dict.fromkeys(("discard_color", "reverse", "draw_to_color", "again"), True)}
    return {f"card-{each:015}": card for each in range(number)}


@pytest.mark.parametrize(
    ("cards", "most"),
    [
        (own_cards, 20),
        (lambda copies: own_cards(1, copies=copies), 20),
        (lambda letters: own_cards(1, name="🃏" * letters), 40),
    ],
    ids=["own cards", "copies", "letters"],
)
def test_the_limits_of_ones_own_cards(cards, most):
    assert make_rules([("cards", cards(most))]).cards
    for number in most + 1, 100_000:
        with pytest.raises(OptionError):
            make_rules([("cards", cards(number))])


async def test_a_deck_of_400_cards_with_20_of_ones_own(lan, tmp_path):
    """It fits a rule file, a request and an update."""

    def rules(wilds, copies=14):
        return make_rules([("cards", own_cards(20, "🃏" * 40, copies) | {"wild": wilds})])

    largest = rules(wilds=16)
    assert [why_unplayable(each, 10) for each in (largest, rules(17), rules(20, 20))] == [
        None,
        *[Reason.DECK_TOO_LARGE] * 2,
    ]
    assert rule_sets.read(rule_sets.save(tmp_path, "Largest", largest)) == largest
    _, ada, bo = await lan.table("Ada Bo", largest)
    assert await ada.send(Start()) is None
    await until(lambda: bo.view)
    assert bo.view.rules == largest


async def test_continue_offers_the_20_latest_matches(tmp_path):
    records = [write_record(tmp_path, age) for age in range(40)]
    assert [game.path for game in (await saved_games.search(tmp_path)).games] == records[:20]
