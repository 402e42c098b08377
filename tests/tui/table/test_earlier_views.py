import pytest

from engine.game.events import seen_by
from engine.records.format import Moved, parse
from engine.records.replay import play_line
from engine.review.match import review_of
from tests.engine.review.games import simulated
from tui.table.earlier_views import EarlierViews


@pytest.mark.parametrize("table", ["flip", "no-mercy", "everything"])
def test_a_tip_is_the_move_and_the_chance_that_the_review_then_names(table):
    views = EarlierViews()
    for number in range(2):
        record = simulated(table, number)
        judged = {each.line: each for each in review_of(record).decisions if each.seat == 0}
        header, lines = parse(record)
        match, events = header.new_match(), []
        for end, line in lines:
            if isinstance(line, Moved) and end.line in judged:
                tip = views.tip(match.view(0), events)
                assert (tip.move, tip.chance) == (judged[end.line].best, judged[end.line].chance)
            events += seen_by(0, play_line(match, end.line, line))
            views.add(match.view(0), events)
        assert judged
