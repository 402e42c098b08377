import asyncio

from engine.table.world import LoopClock
from net.server.scheduler import Scheduler, TableClock
from tests.engine.table.clock import FakeClock
from tests.net.lan import until


def test_a_table_with_a_person_goes_before_tables_of_bots_and_a_cancelled_alarm_never_rings():
    clock, rung = FakeClock(), []
    bots, people = TableClock(scheduler := Scheduler(clock)), TableClock(scheduler)
    bots.urgent = lambda: False
    alarms = [bots.later(1, lambda number=number: rung.append(number)) for number in range(3)]
    people.later(1, lambda: (rung.append("person"), alarms[1].cancel()))
    clock.advance(1)
    assert rung == ["person", 0, 2] and clock.idle


async def test_the_loop_turns_between_any_two_alarms():
    clock, order = TableClock(Scheduler(LoopClock())), []

    def ring():
        order.append("alarm")
        asyncio.get_running_loop().call_soon(order.append, "request")

    for _ in range(20):
        clock.later(0, ring)
    await until(lambda: len(order) == 40)
    assert order == ["alarm", "request"] * 20
