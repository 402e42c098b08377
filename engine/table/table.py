"""One table: who is at it, what each of them is told, and the match that is being played."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial

from engine.game.deal import Deal
from engine.game.events import seen_by
from engine.game.rules import CLASSIC, MIN_PLAYERS, Rules, why_unplayable
from engine.records import notes
from engine.records.journal import Journal
from engine.table.alarms import Alarms, Plan
from engine.table.denials import Denial, Denied
from engine.table.match_runner import MatchRunner
from engine.table.recorded_match import LOG_LENGTH, RecordedMatch
from engine.table.seating import Listener, Member, Seat, Seating
from engine.table.updates import (
    Change,
    Changed,
    Ended,
    Ending,
    Invite,
    Presence,
    Said,
    SeatInfo,
    TableEvent,
    TableInfo,
    Update,
)
from engine.table.world import World

NETWORK_TIMER = 60
OWNER_IDLE_SECONDS = 120  # without a command, while another player waits in the lobby
# How long a seat is held for someone who has never connected: since they joined, or since their last command.
JOINED_GRACE_SECONDS = 60
COMMAND_GRACE_SECONDS = 10 * 60
_RETRY_SECONDS = 5


class Table:
    def __init__(self, world: World, rules: Rules = CLASSIC, invite: Invite | None = None) -> None:
        """A table with an `invite` is a network table."""
        self.world = world
        self.rules = rules
        self.rules_name: str | None = None
        self.invite = invite
        self.timer = NETWORK_TIMER if invite else 0
        self.tips = True
        self.seating = Seating()
        self.matches = 0  # begun here
        self.runner: MatchRunner | None = None  # of the match in play, or of the last until the seats change
        self.record: bytes | None = None  # of the last match that was played to its end
        self.no_newcomers = False
        self.closed = False
        self.unsaved: str | None = None  # why `on_change` cannot save the table
        self.on_change: Callable[[], None] = lambda: None  # called before anyone is told of anything
        self.switch_ssh: Callable[[bool], None] | None = None
        self.change_code: Callable[[], None] | None = None
        self.on_remove: Callable[[Member], None] = lambda member: None  # called while they are still here
        self.without_keyboard: Callable[[], frozenset[int]] = frozenset  # seats that cannot call UNO now
        self._log: deque[TableEvent] = deque(maxlen=LOG_LENGTH)
        self._told: dict[Member, TableInfo] = {}
        self._alarms = Alarms(world.clock)
        self._unwritten: list[Journal] = []  # of matches that are over, but not yet whole on disk
        self._scored = False
        self._timed_out_wait: Hashable = None  # the `_wait_for_owner` that went on too long

    @property
    def playing(self) -> bool:
        return self.runner is not None and not self.runner.match.over

    @property
    def owner_idle(self) -> bool:
        return self._timed_out_wait is not None and self._timed_out_wait == self._wait_for_owner()

    @property
    def journals(self) -> list[Journal]:
        return [*self._unwritten, *([self.runner.recording.journal] if self.runner else [])]

    @property
    def save_problem(self) -> str | None:
        return next((journal.problem for journal in self.journals if journal.problem), self.unsaved)

    def join(self, name: str, watch: bool = False) -> Member:
        """Take a seat, or watch if that is asked for or a match is under way. Raises `Denied`."""
        if self.closed:
            raise Denied(Denial.CLOSED)
        member = self.seating.newcomer(name)
        if watch or self.playing:
            self.seating.watch(member)
            self.announce([Changed(member.name, Change.WATCHING)])
        else:
            self.seating.sit(member)
            self.reseated([Changed(member.name, Change.JOINED)] if self.invite else [])
        return member

    def attach(self, member: Member, listener: Listener) -> Callable[[], None]:
        """Send `listener` a fresh update and all that follow, until the returned function is called."""
        if self.closed or member not in self.seating.members:
            listener(Ended(Ending.CLOSED if self.closed else Ending.LOST))
            return lambda: None
        back = not member.listeners and member in self._told
        member.presence, member.has_connected = Presence.HERE, True
        # Until its fresh update is out, the listener hears nothing; but it already counts as present.
        member.listeners.append(lambda news: None)
        self.announce([Changed(member.name, Change.BACK)] if back else [])
        member.listeners[-1] = listener
        listener(self.fresh_update(member))
        return partial(self._detach, member, listener)

    def note_command(self, member: Member) -> None:
        """Any command, even one that is refused, shows that its sender is still there."""
        overdue = not member.has_connected or (member is self.seating.owner and self.owner_idle)
        member.last_command = self.world.clock.now()
        if overdue:
            self.announce()

    def fresh_update(self, member: Member | None) -> Update:
        """Everything that `member` may know. For None, everything that is public."""
        return self._update(member, self.info(), self._log, fresh=True)

    def start(self, deal: Deal | None = None) -> None:
        """`deal` is a prepared first round, as for a lesson."""
        if self.playing:
            raise Denied(Denial.MATCH_IN_PLAY)
        if len(self.seating.seats) < MIN_PLAYERS:
            raise Denied(Denial.TOO_FEW_PLAYERS)
        if reason := why_unplayable(self.rules, len(self.seating.seats)):
            raise Denied(reason)
        self.matches += 1
        recording = RecordedMatch.begin(self.rules, self.seating.seats, self.invite is not None, self.world)
        if self.seating.host and (place := self.seating.place_of(self.seating.host)) is not None:
            recording.remark(notes.Mine(place))
        if deal:
            recording.past += recording.lay_out(deal)
        self.run(recording)

    def run(self, recording: RecordedMatch, scored: bool = False) -> None:
        """Play a new match, or carry a reopened one on. `scored` says that the tally already has it."""
        self._forget_match()
        self._log += recording.past
        self._scored = scored
        self.runner = MatchRunner(recording, self.matches, self.seating.seats, self.world)
        self.announce()

    def reseated(self, events: Sequence[TableEvent] = ()) -> None:
        """The seats have changed between matches, so the last match's view no longer fits them."""
        self._forget_match()
        self.announce(events)

    def dismiss(self, member: Member, why: Ending) -> None:
        """End `member`'s updates. The caller deals with their seat, if they have one."""
        listeners, member.listeners = member.listeners, []
        member.presence = Presence.GONE
        for listener in listeners:
            listener(Ended(why))

    def remove(self, name: str, change: Change) -> None:
        """Take a person or a bot off the table. During a match their seat stays, as a bot's."""
        member, seat = self.seating.member(name), self.seating.seat(name)
        events = [Changed(member.name, change)] if member and self.invite else []
        if seat and not self.playing:
            self.seating.seats.remove(seat)
            self.reseated(events)
            return
        if seat:
            seat.member, seat.name, seat.wins = None, self.seating.free_bot_name(), 0
        elif member:
            self.seating.spectators.remove(member)
        self.announce(events)

    def announce(self, events: Sequence[TableEvent] = ()) -> None:
        """After any change: score, save and set alarms, then send an update to everyone whom it affects."""
        if self.closed:
            return
        happened, answers = self.runner.collect() if self.runner else ([], [])
        events = [*happened, *events]
        if owner := self.seating.pass_ownership():
            events.append(Changed(owner.name, Change.OWNER))
        self._score()
        self._log += events
        self.on_change()
        self._plan()
        info, told = self.info(), self._told
        self._told = {member: info for member in self.seating.members if member.listeners or member in told}
        for member in self.seating.members:
            if member.listeners:
                update = self._update(member, info, events)
                # Silence matters: an empty update would show that someone has picked in a War.
                if update.events or told.get(member) != info:
                    for listener in member.listeners.copy():
                        listener(update)
        for answer, refusal in answers:
            answer(refusal)

    def info(self) -> TableInfo:
        seating = self.seating
        return TableInfo(
            self.rules,
            tuple(self._seat_info(place, seat) for place, seat in enumerate(seating.seats)),
            seating.owner.name if seating.owner else None,
            self.playing,
            self.timer,
            self.tips,
            tuple(member.name for member in seating.spectators),
            tuple(member.name for member in seating.spectators if member.asking),
            self.invite,
            self.save_problem,
            self.no_newcomers,
            self.owner_idle,
            self.rules_name,
        )

    def close(self, tell: bool = True) -> None:
        """Stop for good. Without `tell`, people are left to reconnect to a restored table."""
        self.closed = True
        self._alarms.follow({})
        if self.runner:
            self.runner.stop()
        for journal in self.journals:
            journal.flush()
            journal.close()
        if tell:
            for member in self.seating.members:
                self.dismiss(member, Ending.CLOSED)

    def _seat_info(self, place: int, seat: Seat) -> SeatInfo:
        return SeatInfo(
            seat.name,
            None if seat.member else seat.level,
            seat.member.presence if seat.member else Presence.HERE,
            seat.wins,
            bool(seat.member and self.runner and place in self.runner.ready),
            self.invite is not None and self.seating.available(seat),
            tuple(member.name for member in self.seating.asking_for(seat)),
            bool(seat.member and self.runner and place in self.runner.skipping),
        )

    def _update(
        self, member: Member | None, info: TableInfo, events: Iterable[TableEvent], fresh: bool = False
    ) -> Update:
        place, runner = self.seating.place_of(member) if member else None, self.runner
        return Update(
            info,
            member.name if member else "",
            place,
            runner.match.view(place) if runner else None,
            runner.decision if runner else "",
            tuple(seen_by(place, events)),
            fresh,
            self._alarms.seconds_until((runner, runner.timer_key(self.timer))) if runner else None,
            member.rejoin if member else None,
        )

    def _detach(self, member: Member, listener: Listener) -> None:
        if listener in member.listeners:
            member.listeners.remove(listener)
            if not member.listeners:
                member.presence = Presence.GONE if member.covered else Presence.AWAY
                self.announce([Changed(member.name, Change.AWAY)] if member in self.seating.players else [])

    def _mark_gone(self, member: Member) -> None:
        member.presence = Presence.GONE
        if member in self.seating.spectators:
            self.remove(member.name, Change.LEFT)
        else:
            self.announce([Changed(member.name, Change.COVERED)] if self.playing else [])

    def _wait_for_owner(self) -> Hashable:
        """Changes with each of the owner's commands. None unless another player is waiting for them."""
        owner = self.seating.owner
        if self.invite is None or owner is None or self.playing:
            return None
        waiting = any(member.listeners for member in self.seating.players if member is not owner)
        return ("owner", owner, owner.last_command, self.matches) if waiting else None

    def _time_out_owner(self, wait: Hashable) -> None:
        self._timed_out_wait = wait
        self.announce()

    def _plan(self) -> None:
        plan: Plan = {
            member: (self.world.timings.away, partial(self._mark_gone, member))
            for member in self.seating.members
            if member.presence is Presence.AWAY
        }
        # Alone at a table, someone who never connected is in nobody's way.
        for member in self.seating.players if self.invite and len(self.seating.members) > 1 else ():
            if not member.has_connected and member is not self.seating.host:
                grace = JOINED_GRACE_SECONDS if member.last_command is None else COMMAND_GRACE_SECONDS
                plan[member, member.last_command] = grace, partial(self.remove, member.name, Change.LEFT)
        if (wait := self._wait_for_owner()) and not self.owner_idle:
            plan[wait] = OWNER_IDLE_SECONDS, partial(self._time_out_owner, wait)
        if self.save_problem:
            plan["save"] = _RETRY_SECONDS, self._save_again
        if self.runner:
            self.runner.race.shelter(self.without_keyboard())
            for key, (delay, action) in self.runner.plan(self.timer).items():
                plan[self.runner, key] = delay, partial(self._run_and_announce, action)
        self._alarms.follow(plan)

    def _run_and_announce(self, action: Callable[[], object]) -> None:
        action()
        self.announce()

    def _save_again(self) -> None:
        for journal in self.journals:
            journal.flush()
        self._close_written()
        self.announce()

    def _close_written(self) -> None:
        for journal in [journal for journal in self._unwritten if not journal.problem]:
            journal.close()
            self._unwritten.remove(journal)

    def _score(self) -> None:
        if self.runner and (result := self.runner.match.result) and result.match_over:
            if not (self._scored and self.record):
                self.record = bytes(self.runner.recording.journal.data)
            for winner in result.winners:
                self.seating.seats[winner].wins += not self._scored
            self._scored = True

    def _forget_match(self) -> None:
        if self.runner:
            self.runner.stop()
            self._unwritten.append(self.runner.recording.journal)
            self._close_written()
            self.runner = None
            # Events name seats by number, and those numbers are about to mean other people.
            self._log = deque((e for e in self._log if isinstance(e, Said | Changed)), LOG_LENGTH)
