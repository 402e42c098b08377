"""Runs a match in time: takes people's moves, lets the bots play, and keeps the UNO race fair.

It calls nobody back. After each call, its table collects what happened and sets the alarms that it plans.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from engine.game.events import Dealt, Event
from engine.game.moves import Action, Call, Catch, Move, Pass
from engine.game.refusals import Illegal
from engine.table.alarms import Plan
from engine.table.bot_players import BotPlayers
from engine.table.commands import MakeMove
from engine.table.denials import Denial, Denied, Refusal
from engine.table.moments import seconds_for_all
from engine.table.pace import Timings
from engine.table.play_clock import PlayClock
from engine.table.recorded_match import RecordedMatch
from engine.table.seating import Seat
from engine.table.uno_race import UnoRace
from engine.table.updates import Change, Changed, TableEvent
from engine.table.votes import Votes
from engine.table.world import World

OnAnswer = Callable[[Refusal | None], None]
_MAX_WAITING_PER_SEAT = 8


@dataclass
class _PendingMove:
    """A move that has not been applied yet. A bot's has no id and nobody to answer."""

    seat: int
    move: Move
    decision: str | None
    id: str | None = None
    answer: OnAnswer = lambda refusal: None


class MatchRunner:
    def __init__(self, recording: RecordedMatch, number: int, seats: list[Seat], world: World) -> None:
        """Deals, unless the match is under way. `number` counts the table's matches."""
        self.recording = recording
        self.match = recording.match
        self.clock = PlayClock(world.clock)  # the alarms of `plan` are set on it
        self._world = replace(world)  # a copy, since its timings can change
        self.race = UnoRace(self.clock, self._world)
        self.votes = Votes(self.match, seats)
        self._number = number
        self._seats = seats
        self._bots = BotPlayers(seats, self._world)
        self._catches: dict[int, list[_PendingMove]] = {}  # held, by whom they would catch; the first wins
        self._waiting: list[_PendingMove] = []  # behind a held catch
        self._declined: dict[int, int] = {}  # by seat, the decision at which its bot chose not to jump in
        self._events: list[TableEvent] = []
        self._answers: list[tuple[OnAnswer, Refusal | None]] = []
        if self.match.round is None:
            self._after_events(recording.deal(first=(number - 1) % len(seats)))
        else:
            past = [event for event in recording.past if isinstance(event, Event)]
            dealt = max((index for index, event in enumerate(past) if isinstance(event, Dealt)), default=0)
            self._bots.observe(past[dealt:])
            self._after_events([])

    @property
    def decision(self) -> str:
        """It changes after a pause, so that a client whose move was refused meanwhile makes it again."""
        pauses = self.clock.pauses
        return f"{self._number}.{self.recording.decisions}" + f".{pauses}" * bool(pauses)

    @property
    def hurried(self) -> bool:
        """Whether the bots move without a pause. Never while someone could still make a catch."""
        return self.votes.all_skip or (self.votes.all_hurry and not self.race.hold_left())

    def seconds_left(self, timer: int) -> float | None:
        """On the turn timer, if it is running."""
        left = None if self.clock.paused else self.clock.seconds_until(self._timer_key(timer))
        return None if left is None else left + self.clock.still_for

    def collect(self) -> tuple[list[TableEvent], list[tuple[OnAnswer, Refusal | None]]]:
        """What has happened since the last call, and the answers to give once everyone has been told."""
        collected, self._events, self._answers = (self._events, self._answers), [], []
        return collected

    def stop(self, why: Refusal = Denial.CLOSED) -> None:
        """Refuse the moves that are being held."""
        for pending in self._held():
            pending.answer(why)
        self._waiting, self._catches = [], {}

    def pause(self, paused: bool) -> None:
        self.clock.pause(paused)
        if paused:
            self.stop(Denial.LATE)

    def use_timings(self, timings: Timings) -> None:
        self._world.timings = timings

    def submit(self, seat: int, command: MakeMove, answer: OnAnswer) -> None:
        """`answer` is due once the move is in the record, or refused; that can take a few seconds."""
        pending = _PendingMove(seat, command.move, command.decision, command.id, answer)
        if self.clock.paused:
            self._refuse(pending, Denial.PAUSED)
        elif sum(held.seat == seat for held in self._held()) >= _MAX_WAITING_PER_SEAT:
            raise Denied(Denial.LATE)
        else:
            self._receive(pending)

    def plan(self, timer: int) -> Plan:
        """The alarms that the position calls for. With nobody here, there are none: the table pauses."""
        plan: Plan = {}
        if self.clock.still_for and (self.hurried or self.votes.all_ready):  # nobody is watching the moments
            self.clock.stand_still(0)
        for target in self._catches:
            plan["held catch", target] = self.race.grace_left(target), partial(self._apply_catch, target)
        if any(seat.connected for seat in self._seats) and not self.match.over:
            if self.match.result:
                self._plan_deal(plan, timer)
            else:
                self._plan_catches(plan)
                self._plan_turn(plan, timer)
        return plan

    def _timer_key(self, timer: int) -> Hashable:
        """A timer that is changed starts again."""
        return "timer", self.recording.decisions, timer

    def _may_jump_in(self) -> set[int]:
        """The people who could, of those who are here and have a keyboard."""
        if not self.match.rules.jump_in:
            return set()
        here = {place for place, seat in enumerate(self._seats) if seat.attended}
        off_turn = here - self.race.sheltered - set(self.match.waiting_for)
        return {place for place in off_turn if self.match.view(place).leads}

    def _bot_may_jump(self, place: int) -> bool:
        declined = self._declined.get(place) == self.recording.decisions
        return self.match.rules.jump_in and not declined and bool(self.match.view(place).leads)

    def _plan_bot(self, plan: Plan, key: Hashable, pause: float, action: Callable[[], object]) -> None:
        """Without its pause a move is still an alarm of its own, so other tables run in between."""
        hurried = self.hurried
        plan[key, hurried] = 0 if hurried else pause, action

    def _held(self) -> list[_PendingMove]:
        return [*self._waiting, *(pending for held in self._catches.values() for pending in held)]

    def _plan_deal(self, plan: Plan, timer: int) -> None:
        if self.votes.all_ready:
            plan["deal"] = 0, self._deal
        elif timer:
            plan[self._timer_key(timer)] = timer, self._deal

    def _plan_catches(self, plan: Plan) -> None:
        for target, exposure in self.race.exposures.items():
            if exposure.catcher is not None and target not in self.race.sheltered:
                catch = partial(self._bot_catches, target)
                self._plan_bot(plan, ("catch", exposure), self._bots.catch_pause(), catch)

    def _plan_turn(self, plan: Plan, timer: int) -> None:
        waiting = self.match.waiting_for
        if timer:  # whoever is awaited, since who has picked in a War is a secret
            plan[self._timer_key(timer)] = timer, self._time_out
        if self._catches:
            return
        moment = self.decision, *self.race.exposures
        hold = max(self.race.hold_left(), self._world.timings.jump_in * bool(self._may_jump_in()))
        for place, seat in enumerate(self._seats):
            if not seat.automatic:
                if place in waiting and self.match.view(place).may == (Action.PASS,):
                    plan["pass", self.decision] = self._bots.pause(), partial(self._move, place, Pass())
            elif place in waiting:
                move = partial(self._bot_moves, place)
                self._plan_bot(plan, ("move", place, moment), max(self._bots.pause(), hold), move)
            elif self._bot_may_jump(place):
                jump = partial(self._bot_jumps, place)
                self._plan_bot(plan, ("jump", place, moment), max(self._bots.pause(), hold), jump)

    def _deal(self) -> None:
        self.votes.ready.clear()
        self._after_events(self.recording.deal())

    def _time_out(self) -> None:
        for place in self.match.waiting_for:
            if (member := self._seats[place].member) and not member.covered:
                member.let_a_bot_play()
                self._events.append(Changed(member.name, Change.TIMED_OUT))

    def _bot_moves(self, place: int) -> None:
        self._move(place, self._bots.at(place).choose(self.match.view(place)))

    def _bot_jumps(self, place: int) -> None:
        if play := self._bots.at(place).jump_in(self.match.view(place)):
            self._move(place, play)
        else:
            self._declined[place] = self.recording.decisions

    def _bot_catches(self, target: int) -> None:
        exposure = self.race.exposures[target]
        catcher, exposure.catcher = exposure.catcher, None
        if catcher is not None and self._seats[catcher].automatic:
            self._move(catcher, Catch(target))

    def _move(self, place: int, move: Move) -> None:
        self._receive(_PendingMove(place, move, self.decision))

    def _receive(self, pending: _PendingMove) -> None:
        move = pending.move
        if self.recording.has_made(pending.seat, pending.id):
            self._answers.append((pending.answer, None))
        elif refusal := self._refusal(pending):
            self._refuse(pending, refusal)
        elif isinstance(move, Catch) and (move.target in self._catches or self.race.grace_left(move.target)):
            self._catches.setdefault(move.target, []).append(pending)
        elif self._catches and not isinstance(move, Call | Catch):
            self._waiting.append(pending)
        else:
            self._apply(pending)
            if isinstance(move, Call):
                self._release(self._catches.pop(pending.seat, []), Denial.CALLED_IN_TIME)

    def _refusal(self, pending: _PendingMove) -> Refusal | None:
        move = pending.move
        if pending.decision != self.decision and not isinstance(move, Call | Catch):
            return Denial.LATE
        try:
            self.match.check(pending.seat, move)
        except Illegal as illegal:
            return illegal.reason
        if isinstance(move, Catch) and move.target in self.race.sheltered:
            return Denial.NO_CHANCE_TO_CALL
        return None

    def _refuse(self, pending: _PendingMove, why: Refusal) -> None:
        """A retry of a move that was made is told that it succeeded."""
        made = self.recording.has_made(pending.seat, pending.id)
        self._answers.append((pending.answer, None if made else why))

    def _apply(self, pending: _PendingMove) -> None:
        seat = self._seats[pending.seat]
        if seat.member and seat.automatic and pending.id is None:
            self._events.append(Changed(seat.name, Change.BOT_MOVED))
        events = self.recording.apply(pending.seat, pending.move, pending.id)
        # A turn's moments take the place of any still showing. Those of a call or a catch follow them.
        self._after_events(events, self.clock.still_for if isinstance(pending.move, Call | Catch) else 0)
        self._answers.append((pending.answer, None))

    def _apply_catch(self, target: int) -> None:
        first, *others = self._catches.pop(target)
        self._apply(first)
        self._release(others, Denial.ALREADY_CAUGHT)

    def _release(self, beaten: list[_PendingMove], why: Refusal) -> None:
        """The race for one seat is decided: answer the catches that lost, and let waiting moves go."""
        for pending in beaten:
            self._refuse(pending, why)
        waiting, self._waiting = self._waiting, []
        for pending in waiting:
            self._receive(pending)

    def _after_events(self, events: list[Event], still_showing: float = 0) -> None:
        """Start the race for whoever is newly exposed, unless a bot plays there and calls at once."""
        assert self.match.round is not None
        events = list(events)
        exposed = self.match.round.exposed
        changed = set(self.match.round.touched)
        self.race.keep_only(place for place in exposed if place not in changed)
        for place in exposed:
            if place not in self.race.exposures:
                automatic = self._seats[place].automatic
                if automatic and self._bots.remembers_to_call(place):
                    events += self.recording.apply(place, Call())
                else:
                    self.race.begin(place, not automatic, self._bots.catcher_of(place, self.match.view(None)))
        self._bots.observe(events)
        self._events += events
        self.votes.after_move(self._may_jump_in())
        people = [place for place, seat in enumerate(self._seats) if seat.member]
        self.clock.stand_still(still_showing + seconds_for_all(events, people) * self._world.timings.moments)
