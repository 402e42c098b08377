"""Continuing by the totals in a record gives what a whole replay gives, and names the same damage."""

from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from engine.bots.random_bot import RandomBot
from engine.game.round import Totals
from engine.game.rules import OFFICIAL
from engine.records.format import BadRecord
from engine.records.replay import Replay
from engine.records.totals import RECENT_BYTES, totals_note
from engine.table.recorded_match import RecordedMatch
from engine.table.seating import Seat
from tests.engine.table.sitting import fake_world

BY_POINTS = replace(OFFICIAL, target_score=1000, move_limit=30)
BY_WINS = replace(BY_POINTS, target_wins=6)
NOTE = b'{"note":"totals"'


@cache
def played(rules, network=False):
    bot = RandomBot(Random(1))
    recording = RecordedMatch.begin(rules, [Seat("Ada"), Seat("Bo"), Seat("Cy")], network, fake_world())
    while not recording.match.over:
        if waiting := recording.match.waiting_for:
            recording.apply(waiting[0], bot.choose(recording.match.view(waiting[0])))
        else:
            recording.deal()
    return recording


def record(rules=BY_POINTS):
    return bytes(played(rules).journal.data)


def reopened(data):
    return RecordedMatch.reopen(data, fake_world())


def fault(read, data):
    with pytest.raises(BadRecord) as bad:
        read(data)
    return bad.value


@pytest.mark.parametrize("rules", [BY_POINTS, BY_WINS])
def test_a_long_match_continues_as_if_it_were_replayed_whole(rules):
    data = record(rules)
    last_note = data.rindex(NOTE)
    last_deal = data.index(b"\n", last_note) + 1
    for end in last_note, last_note + 30, last_deal, last_deal + 30, len(data) - 200, len(data):
        short, whole = reopened(data[:end]).match, Replay(data[:end]).to_end()
        assert short.earlier.rounds > 1
        assert (short.view(0), short.next_deal(Random(0))) == (whole.view(0), whole.next_deal(Random(0)))


def test_the_log_has_the_recent_rounds_and_the_highlights_have_all():
    *_, whole = RecordedMatch.reopen_in_steps(record(), fake_world())
    short = reopened(record())
    assert len(short.past) > 100 and list(short.past) == list(whole.past)[-len(short.past) :]
    assert short.highlights == played(BY_POINTS).highlights
    assert min(each.round for each in short.highlights) <= short.match.earlier.rounds


def test_a_short_match_and_a_network_match_are_replayed_whole():
    assert NOTE in record()[: RECENT_BYTES - 1]
    assert reopened(record()[: RECENT_BYTES - 1]).match.earlier.rounds == 0
    assert NOTE not in played(BY_POINTS, network=True).journal.data


@pytest.mark.parametrize("find", [bytes.index, bytes.rindex])
@pytest.mark.parametrize("wrong", [b'"do":"pass"', b'"do":draw'])
def test_damage_early_or_late_is_named_by_its_line(find, wrong):
    at = find(record(), b'"do":"draw"')
    data = record()[:at] + wrong + record()[at + len(b'"do":"draw"') :]
    assert fault(reopened, data) == fault(lambda data: Replay(data).to_end(), data)
    assert fault(reopened, data).line == data.count(b"\n", 0, at) + 1


@pytest.mark.parametrize(("old", "new"), [(b'"scores":[', b'"scores":[1'), (b"\n", b"\r\n")])
def test_an_edited_record_is_replayed_whole(old, new):
    match = reopened(record().replace(old, new)).match
    assert (match.earlier.rounds, match.scores) == (0, played(BY_POINTS).match.scores)


@pytest.mark.parametrize("totals", [Totals(3, (0,), ()), Totals(3, (0, 0, 0), (1,)), Totals("3", None, ())])
def test_totals_that_do_not_fit_the_match_are_ignored(totals):
    before, _, after = record().replace(NOTE, b'{"note":"other"').rpartition(b'{"deal"')
    match = reopened(before + totals_note(totals, before) + b'{"deal"' + after).match
    assert (match.earlier.rounds, match.scores) == (0, played(BY_POINTS).match.scores)
