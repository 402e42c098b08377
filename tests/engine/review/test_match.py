import json
from statistics import fmean

import pytest

from engine.game.moves import Draw, Play
from engine.records.format import BadRecord, Moved, parse
from engine.records.replay import play_line
from engine.review.match import accuracy_of, review_of
from engine.review.reasons import Why
from tests.engine.history.matches import NETWORK, quick, written
from tests.engine.review.games import TABLES, in_full, simulated

DRAW, PASS = {"seat": 0, "do": "draw"}, {"seat": 0, "do": "pass"}
# Ada could go out, draws instead, and Bo goes out.
THROWN = "red-1 | red-2", DRAW, PASS, (1, "red-2")


def test_drawing_instead_of_going_out_is_a_mistake_and_no_bad_luck():
    review = in_full(written(*THROWN))
    [point] = review.seats[0].turning_points
    decision = point.decision
    assert (decision.line, decision.chance, decision.move, decision.best) == (4, 1, Draw(), Play(("red-1",)))
    assert decision.loss > 0.3 and point.reason.why is Why.GOES_OUT
    assert [seat.accuracy for seat in review.seats] == [0, 100]
    assert review.account(0).play < -0.3 and review.account(0).luck_share < 0.5
    assert review.rounds[0].chances[0][point.step] == 1 and review.rounds[0].chances[0][-1] == 0


def test_a_seat_without_a_choice_has_no_accuracy():
    review = review_of(quick())
    assert [seat.accuracy for seat in review.seats] == [100, None]
    assert review.account(0) == (0.5, 0, 0.5) and review.finished


@pytest.mark.parametrize("table", TABLES)
def test_every_decision_has_a_legal_best_move_and_sound_figures(table):
    record = simulated(table)
    review = in_full(record)
    decisions, (header, lines) = {each.line: each for each in review.decisions}, parse(record)
    match = header.new_match()
    for end, line in lines:
        if decision := decisions.pop(end.line, None):
            assert isinstance(line, Moved) and line.seat == decision.seat
            match.check(decision.seat, decision.best)
            assert 0 <= decision.loss <= decision.stake <= decision.chance <= 1
        play_line(match, end.line, line)
    assert review.decisions == review_of(record).decisions and not decisions
    for seat, chances in review.rounds[0].chances.items():
        assert chances[-1] == (seat in match.result.winners) == pytest.approx(sum(review.account(seat)))


@pytest.mark.parametrize("table", [table for table in TABLES if table not in ("flip", "open teams")])
def test_a_decision_is_judged_without_the_cards_that_its_player_could_not_see(table):
    """After the first move the record is cut, and every card that its player has not seen is changed."""
    for number in range(5):
        header, deal, move = map(json.loads, simulated(table, number).splitlines()[:3])
        hands, seen = deal["deal"]["hands"], []
        for unseen in "wild", "red-1":
            hands[:] = [
                hand if seat == move["seat"] else [unseen] * len(hand) for seat, hand in enumerate(hands)
            ]
            deal["deal"]["draw"] = [unseen] * 60
            move.pop("shown", None)
            seen.append(review_of("\n".join(map(json.dumps, (header, deal, move))).encode()).decisions)
        assert seen[0] == seen[1]
        if seen[0]:
            return
    pytest.fail("no first move was a choice")


def test_the_levels_lose_in_their_order():
    def mean_loss(level):
        reviews = (review_of(simulated("classic", number, (level,))) for number in range(12))
        return fmean(decision.loss for review in reviews for decision in review.decisions)

    hard, normal, random = map(mean_loss, ("hard", "normal", "random"))
    assert hard < normal < random


def test_the_costliest_mistakes_come_first_and_three_are_kept():
    record = NETWORK.read_bytes()
    for kept, every in zip(in_full(record).seats, in_full(record, most=999).seats, strict=True):
        losses = sorted((each.loss for each in every.decisions if each.mistake), reverse=True)[:3]
        assert [point.gap for point in kept.turning_points if point.decision.mistake] == losses
        assert len(kept.turning_points) == min(3, len(every.turning_points))


def test_one_seats_accuracy_is_the_same_when_it_is_judged_alone():
    record, steps = NETWORK.read_bytes(), accuracy_of(NETWORK.read_bytes(), 1)
    with pytest.raises(StopIteration) as stop:
        while True:
            next(steps)
    assert stop.value.value == review_of(record).seats[1].accuracy


def test_a_latecomer_is_not_judged_on_the_moves_before_them():
    took_over = {"note": "took-over", "seat": 0, "name": "Cy"}
    review = in_full(written(*THROWN[:3], took_over, THROWN[3]))
    assert review.decisions[0].mistake and not review.seats[0].turning_points


def test_a_person_is_not_judged_on_a_move_that_the_table_made_for_them():
    own = {"seat": 0, "do": "play", "cards": ["red-3"], "id": "a1"}
    review = in_full(written("red-1 red-3 | red-2 red-4", own, (1, "red-4"), DRAW, PASS, (1, "red-2")))
    assert [each.line for each in review.seats[0].decisions] == [4]
    assert any(each.mistake and each.seat == 0 for each in review.decisions)


def test_being_caught_is_not_called_luck():
    caught = {"seat": 1, "do": "catch", "target": 0}
    review = review_of(written("red-1 blue-3 | red-2 red-4 green-7", (0, "red-1"), caught))
    [cost] = review.seats[0].caught
    assert cost > 0.05 and review.rounds[0].costs[0] >= cost and not review.finished


@pytest.mark.parametrize("line", [(0, "blue-9"), (7, "red-1"), {"seat": 0, "do": "catch", "target": 1}])
def test_an_illegal_line_is_named(line):
    with pytest.raises(BadRecord) as raised:
        review_of(written("red-1 | red-2", line))
    assert raised.value.line == 4


def test_a_move_before_the_deal_is_named():
    header, _, _, move = quick().splitlines()
    with pytest.raises(BadRecord) as raised:
        review_of(header + b"\n" + move)
    assert raised.value.line == 2
