import asyncio

from net.failures import Problem
from net.server.code_throttle import FORGET_SECONDS, CodeThrottle
from tests.engine.table.clock import FakeClock
from tests.net.lan import cause_of, until


async def answered_at(clock, guesses, *attempts):
    async def guess(address, right):
        await guesses.check(address, lambda: right or None)
        return clock.time

    tasks = [asyncio.create_task(guess(*attempt)) for attempt in attempts]
    while True:
        for _ in range(5):
            await asyncio.sleep(0)
        if all(task.done() for task in tasks):
            return [task.result() for task in tasks]
        clock.advance(0.25)


async def test_parallel_guesses_wait_in_line_and_the_right_one_still_gets_in():
    clock = FakeClock()
    attempts = [("192.0.2.1", False)] * 8 + [("::ffff:192.0.2.1", True), ("192.0.2.2", True)]
    times = await answered_at(clock, CodeThrottle(clock), *attempts)
    assert times == [0, 0.25, 0.75, 1.75, 3.75, 7.75, 12.75, 17.75, 22.75, 0]


async def test_a_right_guess_wipes_no_slate_but_time_does():
    clock, wrong, right = FakeClock(), ("192.0.2.1", False), ("192.0.2.1", True)
    guesses = CodeThrottle(clock)
    assert await answered_at(clock, guesses, wrong, right, wrong, wrong) == [0, 0.25, 0.25, 0.75]
    clock.advance(FORGET_SECONDS + 1.25)
    guesses.forget_old()
    assert await answered_at(clock, guesses, wrong, wrong) == [602, 602.25]


async def test_an_ssh_guests_wrong_codes_count_against_their_own_address(lan):
    lan.world.clock = clock = FakeClock()
    _, ada = await lan.table("Ada")
    tickets = lan.registry.tickets
    with tickets.issue("192.0.2.1", "eve", None) as eve, tickets.issue("192.0.2.2", "bo", None) as bo:
        assert await cause_of(lan.join("Eve", "AAAA", eve)) is Problem.WRONG_CODE
        slowed = asyncio.create_task(lan.join("Eve", ada.code, eve))
        await lan.join("Bo", ada.code, bo)
        await lan.join("Cy", ada.code)
        assert not slowed.done()
        await until(lambda: clock.advance(0.01) or slowed.done())
        assert slowed.result().update.seat == 3
