"""The changes to a table: people come and go, matches begin, and each change is saved and announced."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from msgspec.structs import replace

from engine.game.deal import Deal
from engine.game.rules import CLASSIC, Rules
from engine.records import notes
from engine.table.absences import OWNER_IDLE_SECONDS, plan_away, plan_never_connected
from engine.table.alarms import Alarms
from engine.table.broadcast import Broadcast
from engine.table.denials import Denial
from engine.table.journals import RETRY_SECONDS
from engine.table.match_runner import MatchRunner
from engine.table.pace import PACES, Pace
from engine.table.recorded_match import RecordedMatch
from engine.table.seating import Listener, Member
from engine.table.state import TableState
from engine.table.updates import (
    Change,
    Changed,
    Ended,
    Ending,
    Invite,
    Presence,
    TableEvent,
    Transfer,
    TransferStage,
    Update,
)
from engine.table.world import World


class Table(TableState):
    def __init__(self, world: World, rules: Rules = CLASSIC, invite: Invite | None = None) -> None:
        super().__init__(world, rules, invite)
        self.on_change: Callable[[], None] = lambda: None  # called before anyone is told of anything
        self.switch_ssh: Callable[[bool], object] | None = None
        self.change_code: Callable[[], None] | None = None
        self.on_remove: Callable[[Member], None] = lambda member: None  # called while they are still here
        self.without_keyboard: Callable[[], frozenset[int]] = frozenset  # seats that cannot call UNO now
        self._broadcast = Broadcast(self)
        self._alarms = Alarms(world.clock)
        self._scored = False  # the seats' wins include the runner's match

    def join(self, name: str, watch: bool = False) -> Member:
        """Take a seat, or watch if that is asked for or a match is under way. Raises `Denied`."""
        self.check_open()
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
        back = not member.listeners and self._broadcast.has_reached(member)
        member.presence = Presence.TIMED_OUT if member.covered_by_owner else Presence.HERE
        member.has_connected = True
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
        return self._broadcast.fresh_update(member)

    def start(self, deal: Deal | None = None) -> None:
        """`deal` is a prepared first round, as for a lesson. Raises `Denied`."""
        self.check_can_start()
        self.matches += 1
        network = self.invite is not None
        recording = RecordedMatch.begin(self.rules, self.seating.seats, network, self.world, self.rules_name)
        if self.seating.host and (place := self.seating.place_of(self.seating.host)) is not None:
            recording.remark(notes.Mine(place))
        if deal:
            recording.past += recording.lay_out(deal)
        self.run(recording)

    def run(self, recording: RecordedMatch, scored: bool = False) -> None:
        """Play a new match or a reopened one. With `scored`, the seats' wins already include it."""
        self._forget_match()
        self._broadcast.log += recording.past
        self.journals.switch_to(recording.journal)
        self._scored = scored
        self.runner = MatchRunner(recording, self.matches, self.seating.seats, self.world)
        self.announce()

    def end_match(self) -> None:
        """Back to the lobby, with the match unfinished."""
        self._forget_match()
        self.seating.end_covers()
        self.announce()

    def show_transfer(self, transfer: Transfer | None) -> None:
        self.transfer = transfer
        if self.frozen and self.runner:
            self.runner.stop(Denial.OFFLINE)  # to be sent again
        self.announce()

    def set_pace(self, pace: Pace) -> None:
        self.pace, self.world = pace, replace(self.world, timings=PACES[pace])  # other tables share the world
        if self.runner:
            self.runner.use_timings(self.world.timings)

    def reseated(self, events: Sequence[TableEvent] = ()) -> None:
        """Announce a change of seats between matches. The last match no longer fits them, and is dropped."""
        self._forget_match()
        self.announce(events)

    def dismiss(self, member: Member, why: Ending) -> None:
        """End `member`'s updates. The caller deals with their seat, if they have one."""
        listeners, member.listeners = member.listeners, []
        member.presence, member.can_host = Presence.GONE, False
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
        self._check_transfer()
        self._score()
        self._broadcast.log += events
        self.on_change()
        self._set_alarms()
        self._broadcast.send(events)
        for answer, refusal in answers:
            answer(refusal)

    def close(self, tell: bool = True) -> None:
        """Stop for good. Without `tell`, people are left to reconnect to a restored table."""
        self.closed = True
        self._set_alarms()
        if self.runner:
            self.runner.stop()
        self.journals.close()
        if tell:
            for member in self.seating.members:
                self.dismiss(member, Ending.CLOSED)

    def _detach(self, member: Member, listener: Listener) -> None:
        if listener in member.listeners:
            member.listeners.remove(listener)
            if not member.listeners:
                member.can_host = False
                member.presence = Presence.GONE if member.covered else Presence.AWAY
                self.announce([Changed(member.name, Change.AWAY)] if member in self.seating.players else [])

    def _mark_gone(self, member: Member) -> None:
        member.presence = Presence.GONE
        if member in self.seating.spectators:
            self.remove(member.name, Change.LEFT)
        else:
            self.announce([Changed(member.name, Change.COVERED)] if self.playing else [])

    def _mark_owner_idle(self, wait: Hashable) -> None:
        self._expired_wait = wait
        self.announce()

    def _check_transfer(self) -> None:
        """It fails if the player who would host has gone."""
        if self.transfer and self.transfer.stage in (TransferStage.OFFERED, TransferStage.SENDING):
            player = self.seating.member(self.transfer.name)
            if player is None or not player.can_host:
                self.transfer = Transfer(self.transfer.name, TransferStage.FAILED)

    def _set_alarms(self) -> None:
        if self.closed or self.frozen:
            self._alarms.follow({})
            if self.runner:
                self.runner.clock.follow({})
            return
        plan = plan_away(self.seating, self.world.timings.away, self._mark_gone)
        if self.invite:
            plan |= plan_never_connected(self.seating, lambda member: self.remove(member.name, Change.LEFT))
        if (wait := self._wait_for_owner()) and not self.owner_idle:
            plan[wait] = OWNER_IDLE_SECONDS, partial(self._mark_owner_idle, wait)
        if self.save_problem:
            plan["save"] = RETRY_SECONDS, partial(self._run_and_announce, self.journals.retry)
        self._alarms.follow(plan)
        if self.runner:
            self.runner.race.shelter(self.without_keyboard())
            planned = self.runner.plan(self.timer).items()
            self.runner.clock.follow(
                {key: (delay, partial(self._run_and_announce, action)) for key, (delay, action) in planned}
            )

    def _run_and_announce(self, action: Callable[[], object]) -> None:
        action()
        self.announce()

    def _score(self) -> None:
        if self.runner and (result := self.runner.match.result) and result.match_over:
            if not (self._scored and self.record):
                self.record = bytes(self.runner.recording.journal.data)
            for winner in result.winners:
                self.seating.seats[winner].wins += not self._scored
            self._scored = True
            self.seating.end_covers()

    def _forget_match(self) -> None:
        if self.runner:
            self.runner.stop()
            self.runner.clock.follow({})
            self.runner = None
            self.journals.switch_to(None)
            self._broadcast.forget_match()
