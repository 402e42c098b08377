"""The lobby, the owner's powers, and chat."""

import pytest

from engine.bots.levels import Level
from engine.game.cards import Color
from engine.game.moves import Draw, Play
from engine.game.refusals import Reason
from engine.game.rules import KORBO
from engine.table import commands as c
from engine.table.denials import Denial, Denied
from engine.table.highlights import Feat
from engine.table.requests import handle
from engine.table.updates import Change, Changed, Ended, Ending, Presence, Said
from tests.engine.table.sitting import Person, cards, deal, sit

POWERS = [
    c.Start(),
    c.AddBot(),
    c.AddPerson("Di"),
    c.SetLevel("Pixel", Level.HARD),
    c.Remove("Ada"),
    c.SwapSeats("Ada", "Bo"),
    c.ShuffleSeats(),
    c.Admit("Wes", True),
    c.Configure(rules=KORBO),
    c.Cover("Ada"),
    c.EndMatch(),
    c.ChangeCode(),
    c.SwitchSsh(True),
]


def names(person):
    return [seat.name for seat in person.update.table.seats]


def test_only_the_owner_has_the_owners_powers():
    table, _, _, bo = sit("Ada Bo", Level.EASY)
    before = table.info()
    assert {type(power) for power in POWERS} == set(c.OwnerCommand.__subclasses__())
    assert {bo.send(power) for power in POWERS} == {Denial.NOT_OWNER}
    assert table.info() == before


def test_the_owner_sets_the_table():
    _, _, ada, bo = sit("Ada Bo")
    for command in c.AddBot(), c.AddBot(), c.Remove("pixel"), c.SetLevel("Mango", Level.EASY), c.Remove("Bo"):
        assert ada.send(command) is None
    assert [(seat.name, seat.bot) for seat in ada.update.table.seats] == [
        ("Ada", None),
        ("Mango", Level.EASY),
    ]
    assert (bo.news[-1], bo.send(c.Say("hello?"))) == (Ended(Ending.REMOVED), Denial.NOT_HERE)


def test_the_owner_swaps_and_shuffles_seats():
    _, _, ada, bo = sit("Ada Bo", Level.EASY)
    ada.send(c.SwapSeats("ada", "Pixel"))
    assert (names(bo), ada.update.seat, bo.update.table.owner) == (["Pixel", "Bo", "Ada"], 2, "Ada")
    assert ada.send(c.SwapSeats("Ada", "Cy")) is Denial.NOT_HERE
    for _ in range(20):
        before = names(bo)
        ada.send(c.ShuffleSeats())
        assert names(bo) != before and sorted(names(bo)) == sorted(before)


def test_a_match_needs_two_and_fixes_seats_and_rules():
    _, _, ada = sit("Ada")
    assert ada.send(c.Start()) is Denial.TOO_FEW_PLAYERS
    ada.send(c.AddBot())
    assert ada.send(c.Start()) is None
    changes = c.Start(), c.AddBot(), c.Remove("Pixel"), c.Configure(rules=KORBO)
    changes += c.SwapSeats("Ada", "Pixel"), c.ShuffleSeats()
    assert {ada.send(change) for change in changes} == {Denial.MATCH_IN_PLAY}


def test_a_seat_becomes_a_bots_when_its_player_is_removed_in_a_match():
    table, _, ada, _ = sit("Ada Bo")
    ada.send(c.Start())
    ada.send(c.Remove("Bo"))
    assert (names(ada), ada.update.table.seats[1].bot) == (["Ada", "Pixel"], Level.NORMAL)
    assert table.seating.member("Bo") is None


def test_ownership_passes_on_when_the_owner_leaves_or_stays_away():
    _, clock, ada, bo, cy = sit("Ada Bo Cy")
    ada.send(c.Leave())
    assert (cy.update.table.owner, names(cy)) == ("Bo", ["Bo", "Cy"])
    bo.drop()
    clock.advance(29)
    assert cy.update.table.owner == "Bo"
    clock.advance(1)
    assert cy.update.table.owner == "Cy"


def test_a_late_arrival_watches_and_takes_a_bots_seat_if_the_owner_agrees():
    table, _, ada = sit("Ada", Level.NORMAL)
    deal(table, "red-1 red-2", "green-3 green-4")
    wes = Person(table, table.join("Wes"))
    assert (wes.update.seat, wes.view.hand, wes.move(Draw())) == (None, (), Denial.NOT_SEATED)
    assert ada.send(c.Admit("Wes", True)) is Denial.NOT_HERE
    wes.send(c.AskSeat())
    ada.send(c.Admit("Wes", False))
    assert wes.update.seat is None
    wes.send(c.AskSeat())
    ada.send(c.Admit("Wes", True))
    assert (names(ada), wes.view.hand) == (["Ada", "Wes"], cards("green-3 green-4"))


def test_a_rematch_keeps_the_seats_and_the_tally():
    table, _, ada, bo = sit("Ada Bo")
    deal(table, "red-1", "red-2")
    ada.move(Play(cards("red-1")))
    bo.send(c.Say("again"))
    assert ada.send(c.Start()) is None
    assert [(seat.name, seat.wins) for seat in bo.update.table.seats] == [("Ada", 1), ("Bo", 0)]
    assert (bo.update.table.playing, bo.view.scores) == (True, (0, 0))


def test_seats_spectators_and_names_run_out():
    table, *_ = sit("Ada", *[Level.EASY] * 9)
    for number in range(50):
        table.join(f"Watcher {number}", watch=True)
    for name, watch, why in [
        ("Bo", False, Denial.TABLE_FULL),
        ("Bo", True, Denial.TOO_MANY_WATCHING),
        (" ADA ", True, Denial.NAME_TAKEN),
        ("pixel", True, Denial.NAME_TAKEN),
    ]:
        with pytest.raises(Denied) as denied:
            table.join(name, watch)
        assert denied.value.reason is why


def test_chat_is_limited_in_length_and_rate():
    _, clock, ada, bo = sit("Ada Bo")
    assert (ada.send(c.Say("x" * 301)), ada.send(c.Say(" \x1b "))) == (
        Denial.CHAT_TOO_LONG,
        Denial.CHAT_EMPTY,
    )
    assert [ada.send(c.Say("x" * 300)) for _ in range(6)] == [None] * 5 + [Denial.CHAT_TOO_FAST]
    clock.advance(5)
    assert ada.send(c.Say("more")) is None
    assert len(bo.events(Said)) == 6


def test_endless_chat_cannot_swell_a_record():
    table, clock, ada, _ = sit("Ada Bo")
    ada.send(c.Configure(timer=0))
    ada.send(c.Start())
    for _ in range(2000):
        ada.send(c.Say("🃏" * 300))
        clock.advance(1)
    assert len(table.runner.recording.journal.data) < 2**21 + 2000


def test_a_seat_is_freed_if_its_holder_never_connects_and_sends_nothing():
    table, clock, ada, bo = sit("Ada Bo")
    bo.drop()
    _, poster = table.join("Silent"), table.join("Poster")
    clock.advance(59)
    handle(table, poster, c.Start(), lambda refusal: None)
    assert names(ada) == ["Ada", "Bo", "Silent", "Poster"]
    clock.advance(599)
    assert names(ada) == ["Ada", "Bo", "Poster"]
    clock.advance(1)
    assert names(ada) == ["Ada", "Bo"]


def test_a_player_can_claim_the_table_from_an_owner_who_keeps_the_lobby_waiting():
    table, clock, ada = sit("Ada")
    clock.advance(1000)
    bo, wes = Person(table, table.join("Bo")), Person(table, table.join("Wes", watch=True))
    for _ in range(2):
        clock.advance(119)
        assert bo.send(c.Claim()) is Denial.OWNER_ACTIVE
        clock.advance(1)
        assert bo.update.table.owner_idle
        ada.send(c.Say("one moment"))
        assert not bo.update.table.owner_idle
    clock.advance(120)
    assert (wes.send(c.Claim()), bo.send(c.Claim())) == (Denial.NOT_SEATED, None)
    assert ada.send(c.Claim()) is Denial.OWNER_ACTIVE
    table.seating.host = ada.member
    assert (ada.send(c.Claim()), bo.update.table.owner) == (None, "Ada")


def test_a_latecomer_can_have_the_seat_of_a_player_who_has_left_and_not_come_back():
    table, _, ada, bo = sit("Ada Bo", Level.NORMAL)
    deal(table, "red-1 red-2", "green-3 green-4", "green-6 green-7")
    wes = Person(table, table.join("Wes"))
    assert wes.send(c.AskSeat("Bo")) is Denial.NO_BOT_SEAT
    bo.send(c.Leave())
    assert [seat.available for seat in wes.update.table.seats] == [False, True, True]
    wes.send(c.AskSeat())
    assert [seat.asked_by for seat in ada.update.table.seats] == [(), (), ("Wes",)]
    wes.send(c.AskSeat("bo"))
    bo.connect()
    assert ada.send(c.Admit("Wes", True)) is Denial.NO_BOT_SEAT
    bo.send(c.Leave())
    assert ada.send(c.Admit("Wes", True)) is None
    assert (names(ada), wes.view.hand) == (["Ada", "Wes", "Pixel"], cards("green-3 green-4"))


def test_the_owner_lets_a_bot_play_for_someone_until_they_return():
    table, clock, ada, bo = sit("Ada Bo")
    assert ada.send(c.Cover("Bo")) is Reason.NO_ROUND
    deal(table, "red-1 red-2 red-3", "red-4 red-6 red-7")
    assert (ada.send(c.Cover("Di")), ada.send(c.Cover("bo"))) == (Denial.NOT_HERE, None)
    bo.drop()
    bo.connect()
    ada.move(Play(cards("red-1")))
    clock.advance(2)
    moved, played = bo.update.events
    assert (moved, played.seat) == (Changed("Bo", Change.BOT_MOVED), 1)
    bo.send(c.Return())
    ada.move(Play(cards("red-2")))
    clock.advance(30)
    assert bo.view.turn == 1


def test_the_owner_ends_a_match_and_nobody_wins():
    table, clock, ada, bo = sit("Ada Bo")
    deal(table, "red-1 red-2", "red-4 red-6")
    for command in c.Cover("Ada"), c.Configure(paused=True), c.EndMatch():
        assert ada.send(command) is None
    info = bo.update.table
    assert (bo.view, info.playing, info.paused, table.record) == (None, False, False, None)
    assert [(seat.wins, seat.presence) for seat in info.seats] == [(0, Presence.HERE)] * 2
    assert (ada.send(c.EndMatch()), ada.send(c.Start())) == (Reason.NO_ROUND, None)
    clock.advance(30)
    assert bo.view.moves == 0


def test_a_tip_is_noted_once():
    table, _, _, bo = sit("Ada Bo")
    deal(table, "red-1 red-2", "red-4 red-6")
    assert (bo.send(c.TookTip()), bo.send(c.TookTip())) == (None, None)
    assert table.runner.recording.journal.data.count(b'{"note":"tip","seat":1}') == 1


def test_the_highlights_come_with_the_end_of_the_match():
    table, _, ada, bo = sit("Ada Bo")
    deal(table, "red-1 red-2", "wild wild wild")
    ada.move(Play(cards("red-1")))
    bo.move(Play(cards("wild"), Color.RED))
    assert not bo.update.highlights
    ada.move(Play(cards("red-2")))
    assert [(each.feat, each.seat) for each in bo.update.highlights] == [(Feat.BIG_ROUND, 0)]
