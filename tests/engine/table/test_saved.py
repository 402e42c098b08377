import pytest
from msgspec.structs import replace

from engine.bots.levels import Level
from engine.game.moves import Draw, Play
from engine.records.format import BadRecord
from engine.table.commands import Configure, Cover, Return, Say
from engine.table.denials import Denial
from engine.table.local import continued_table
from engine.table.pace import Pace
from engine.table.recorded_match import RecordedMatch
from engine.table.saved import restore, save
from engine.table.updates import Presence, Said
from tests.engine.history.matches import written
from tests.engine.table.sitting import INVITE, Person, cards, deal, fake_world, order, sit


def stopped(table):
    saved = save(table)
    table.close(tell=False)
    return saved


def back(saved, folder):
    world = fake_world()
    table = restore(saved, world, INVITE, RecordedMatch.reopen(folder / saved.record, world))
    return Person(table, table.seating.member("Ada"))


def test_a_match_comes_back_with_its_decision_its_chat_and_its_move_ids(tmp_path):
    table, _, ada, bo = sit("Ada Bo", Level.EASY, world=fake_world(tmp_path))
    ada.send(Configure(timer=15))
    deal(table, "red-1 red-2 red-3", "red-4 red-6", "red-7")
    move = order(Play(cards("red-1")), ada.update)
    ada.send(move)
    bo.send(Say("brb"))
    saved = stopped(table)
    again = back(saved, tmp_path)
    assert (again.view, again.update.decision, save(again.table)) == (ada.view, ada.update.decision, saved)
    assert again.events(Said) == [Said("Bo", "brb")]
    assert (again.send(move), again.view) == (None, ada.view)


def test_a_pause_the_pace_and_a_cover_come_back(tmp_path):
    table, _, ada, _ = sit("Ada Bo", world=fake_world(tmp_path))
    deal(table, "red-1 red-2 red-3", "red-4 red-6")
    for command in Configure(paused=True), Configure(paused=False, pace=Pace.SLOW), Configure(paused=True):
        ada.send(command)
    ada.send(Cover("Bo"))
    again = back(stopped(table), tmp_path)
    bo = Person(again.table, again.table.seating.member("Bo"))
    assert (again.update.decision, again.update.table.pace) == (ada.update.decision, Pace.SLOW)
    assert (again.move(Draw()), bo.presence("Bo")) == (Denial.PAUSED, Presence.TIMED_OUT)
    again.send(Configure(paused=False))
    assert again.update.decision not in {update.decision for update in ada.updates}
    assert (bo.send(Return()), bo.presence("Bo")) == (None, Presence.HERE)


@pytest.mark.parametrize("saved_in_time", [True, False])
def test_a_win_is_counted_once(tmp_path, saved_in_time):
    table, _, ada, _ = sit("Ada Bo", world=fake_world(tmp_path))
    deal(table, "red-1", "red-4")
    before = save(table)
    ada.move(Play(cards("red-1")))
    after = stopped(table)
    assert [seat.wins for seat in back(after if saved_in_time else before, tmp_path).update.table.seats] == [
        1,
        0,
    ]


def test_a_record_of_other_seats_is_refused(tmp_path):
    table, *_ = sit("Ada Bo Cy", world=fake_world(tmp_path))
    deal(table, "red-1", "red-4", "red-6")
    saved = stopped(table)
    with pytest.raises(BadRecord):
        back(replace(saved, seats=saved.seats[:2]), tmp_path)


def test_a_local_match_continues_from_its_record_alone(tmp_path):
    table, _, ada = sit("Ada", Level.EASY, world=fake_world(tmp_path))
    deal(table, "red-1 red-2", "red-4")
    continued = continued_table(fake_world(), tmp_path / stopped(table).record)
    again = Person(continued, continued.seating.host)
    assert (again.view, again.update.table.seats[1].bot) == (ada.view, Level.EASY)


def test_people_whose_stored_names_look_alike_stay_apart():
    twin = "\N{CYRILLIC CAPITAL LETTER A}da"
    saved = replace(save(sit("Ada")[0]), spectators=(twin,))
    seating = restore(saved, fake_world(), INVITE, None).seating
    assert saved.valid and [seating.member("Ada"), seating.member(twin)] == seating.members


def test_a_continued_match_shows_names_and_chat_as_history_does():
    chat = {"note": "chat", "name": "", "text": "x" * 5000}
    table = continued_table(fake_world(), written("red-1 | red-2", chat, players=("A" * 5000, "\x1b")))
    update = table.fresh_update(None)
    assert [seat.name for seat in update.table.seats] == ["A" * 40, "?"]
    assert update.events[-1] == Said("?", "x" * 300)
