"""The connection to a lesson: a real table for each exercise, where the opponents follow a script."""

import asyncio
from collections.abc import AsyncIterator
from random import Random
from typing import Any

from msgspec.structs import replace

from engine.bots.levels import Level
from engine.game.moves import Call, Move, Play
from engine.table.alarms import Alarms
from engine.table.commands import Command, Leave, MakeMove
from engine.table.connection import until_ended
from engine.table.denials import Denial, Refusal
from engine.table.local import new_table
from engine.table.pace import PACES, Pace
from engine.table.player_text import same_name
from engine.table.requests import handle
from engine.table.seating import BOT_NAMES
from engine.table.updates import Ended, Ending, News, Update
from engine.table.world import Clock, World
from tui.learn.lessons.script import LEARNER, Exercise, Lesson, Reply, Task


class _HighRolls(Random):
    """The Lottery rolls high, as its exercise says."""

    def choice(self, options: Any) -> Any:
        return options[len(options) * 3 // 4]


class ScriptedTable:
    def __init__(self, lesson: Lesson, name: str, clock: Clock, pace: Pace) -> None:
        self.lesson = lesson
        self.number = 0  # of the exercise
        self._names = [name, *[other for other in BOT_NAMES if not same_name(other, name)][:2]]
        self._clock = clock
        self._timings = replace(PACES[pace], grace=0)  # the script waits, so there is no race to keep fair
        self._alarms = Alarms(clock)
        self._queue: asyncio.Queue[News] = asyncio.Queue()
        self._deal()

    @property
    def exercise(self) -> Exercise:
        return self.lesson.exercises[self.number]

    @property
    def expected(self) -> Task | Reply | None:
        """The next move of the script. None once the exercise is done."""
        return self._remaining[0] if self._remaining else None

    @property
    def at_last_exercise(self) -> bool:
        return self.number == len(self.lesson.exercises) - 1

    def wants(self, move: Move) -> bool:
        task = self.expected
        if not isinstance(task, Task) or type(move) is not type(task.move):
            return False
        return not (isinstance(move, Play) and isinstance(task.move, Play)) or move.cards == task.move.cards

    def go_to(self, number: int) -> None:
        self._stop()
        self.number = number
        self._deal()

    def news(self) -> AsyncIterator[News]:
        return until_ended(self._queue)

    async def send(self, command: Command) -> Refusal | None:
        if isinstance(command, Leave):
            await self.close()
            return None
        if isinstance(command, MakeMove) and not self.wants(command.move):
            return Denial.LATE
        return self._handle(LEARNER, command)

    async def record(self) -> None:
        """A lesson is in nobody's History."""

    async def close(self) -> None:
        self._stop()
        self._queue.put_nowait(Ended(Ending.LEFT))

    def _stop(self) -> None:
        self._alarms.follow({})
        self._table.close(tell=False)

    def _deal(self) -> None:
        table = self._table = new_table(
            World(None, self._timings, _HighRolls(0), self._clock), self.lesson.rules, self._names, ()
        )
        learner, *others = table.seating.players
        for other in others:
            table.attach(other, lambda news: None)
        table.start(self.exercise.deal)
        table.attach(learner, self._pass_on)
        self._remaining = self.exercise.script
        self._schedule_reply()

    def _pass_on(self, news: Update | Ended) -> None:
        """The opponents are shown as bots."""
        if isinstance(news, Update):
            learner, *others = news.table.seats
            seats = learner, *(replace(seat, bot=Level.EASY) for seat in others)
            self._queue.put_nowait(replace(news, table=replace(news.table, seats=seats)))

    def _handle(self, seat: int, command: Command) -> Refusal | None:
        answers: list[Refusal | None] = []
        handle(self._table, self._table.seating.players[seat], command, answers.append)
        if isinstance(command, MakeMove) and answers == [None]:
            self._remaining = self._remaining[1:]
            called_ahead = isinstance(command.move, Play) and command.move.uno
            if called_ahead and self.expected and isinstance(self.expected.move, Call):
                self._remaining = self._remaining[1:]
            self._schedule_reply()
        return answers[0]

    def _schedule_reply(self) -> None:
        assert self._table.runner is not None
        wait = self._table.runner.clock.still_for + self._timings.think
        self._alarms.follow({"reply": (wait, self._reply)} if isinstance(self.expected, Reply) else {})

    def _reply(self) -> None:
        expected, runner = self.expected, self._table.runner
        assert isinstance(expected, Reply) and runner is not None
        refusal = self._handle(
            expected.seat, MakeMove(expected.move, runner.decision, f"reply-{len(self._remaining)}")
        )
        assert refusal is None, refusal
