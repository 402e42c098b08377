from collections import deque

import pytest
from msgspec.structs import replace

from engine.game.rules import CLASSIC, NO_MERCY
from engine.table.updates import SeatInfo, TableInfo
from tui.lobby.announcements import Announcements
from tui.text.lines import plain

TABLE = TableInfo(CLASSIC, (SeatInfo("Ada"), SeatInfo("Bo")), "Ada", False, 60, True)


def with_rules(**options):
    return replace(TABLE, rules=replace(CLASSIC, **options))


def heard(*tables, seconds_apart=0.2):
    talk, announcements = deque(), Announcements(TABLE)
    for number, table in enumerate(tables):
        announcements.follow(table, talk, number * seconds_apart)
    return [plain(line) for line in talk]


@pytest.mark.parametrize(
    ("table", "line"),
    [
        (with_rules(stacking="up"), "Ada set Stacking to same or higher"),
        (with_rules(cards={"skip": 0, "zap": {}}), "Ada changed the deck (no Skip, Zap x2)"),
        (replace(TABLE, rules=replace(NO_MERCY, mercy=30)), "Ada chose No Mercy and set Mercy limit to 30"),
        (replace(TABLE, rules=NO_MERCY, rules_name="Mum's rules"), "Ada chose Mum's rules"),
        (replace(TABLE, timer=0, tips=False), "Ada turned Turn timer off and turned Tips off"),
        (replace(TABLE, seats=TABLE.seats[::-1]), "Ada rearranged the seats"),
    ],
)
def test_each_change_is_told(table, line):
    assert heard(table) == [line]


def test_quick_steps_share_a_line_and_slow_ones_do_not():
    steps = [with_rules(hand_size=size) for size in (8, 9, 10)]
    assert heard(*steps) == ["Ada set Cards dealt to 10"]
    assert heard(*steps, TABLE) == []
    assert len(heard(*steps, seconds_apart=10)) == 3


def test_chat_between_two_steps_is_kept():
    talk, announcements = deque(), Announcements(TABLE)
    announcements.follow(with_rules(jump_in=True), talk, 0)
    talk.append("Bo: no!")
    announcements.follow(TABLE, talk, 1)
    assert list(map(plain, talk)) == ["Ada turned Jumping in on", "Bo: no!", "Ada turned Jumping in off"]
