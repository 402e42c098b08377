"""How a table stands, and what everyone at it is told of that. `Table` makes the changes."""

from collections.abc import Hashable

from engine.game.rules import MIN_PLAYERS, Rules, why_unplayable
from engine.table.denials import Denial, Denied
from engine.table.journals import Journals
from engine.table.match_runner import MatchRunner
from engine.table.pace import Pace
from engine.table.recorded_match import RecordedMatch
from engine.table.seat_info import seat_infos
from engine.table.seating import Seating
from engine.table.updates import Invite, TableInfo, Transfer, TransferStage
from engine.table.world import World

NETWORK_TIMER = 60


class TableState:
    def __init__(self, world: World, rules: Rules, invite: Invite | None) -> None:
        """A table with an `invite` is a network table."""
        self.world = world
        self.rules = rules
        self.rules_name: str | None = None
        self.invite = invite
        self.timer = NETWORK_TIMER if invite else 0
        self.tips = True
        self.pace: Pace | None = None  # if the owner has chosen one, in place of the world's
        self.open_hands = False
        self.seating = Seating()
        self.matches = 0  # begun here
        self.runner: MatchRunner | None = None  # of the match in play, or of the last until the seats change
        self.record: bytes | None = None  # of the last match that was played to its end
        self.no_newcomers = False
        self.matched = False  # a server seated these players together, so none of them chose the owner
        self.transferable = False  # its host can pass it to another
        self.transfer: Transfer | None = None
        self.closed = False
        self.store_problem: str | None = None  # why `on_change` cannot save the table
        self.journals = Journals()
        self._expired_wait: Hashable = None  # the `_wait_for_owner` that went on too long

    @property
    def playing(self) -> bool:
        return self.runner is not None and not self.runner.match.over

    @property
    def recording(self) -> RecordedMatch | None:
        """Of the match in play."""
        return self.runner.recording if self.runner and self.playing else None

    @property
    def paused(self) -> bool:
        return self.runner is not None and self.runner.clock.paused

    @property
    def frozen(self) -> bool:
        """While another computer has a copy, no command is taken and no alarm rings."""
        return self.transfer is not None and self.transfer.stage in (
            TransferStage.SENDING,
            TransferStage.MOVED,
        )

    @property
    def save_problem(self) -> str | None:
        return self.journals.problem or self.store_problem

    @property
    def owner_idle(self) -> bool:
        return self._expired_wait is not None and self._expired_wait == self._wait_for_owner()

    def check_open(self) -> None:
        if self.closed or self.frozen:
            raise Denied(Denial.CLOSED if self.closed else Denial.OFFLINE)

    def check_can_start(self) -> None:
        if self.playing:
            raise Denied(Denial.MATCH_IN_PLAY)
        if len(self.seating.seats) < MIN_PLAYERS:
            raise Denied(Denial.TOO_FEW_PLAYERS)
        if reason := why_unplayable(self.rules, len(self.seating.seats)):
            raise Denied(reason)

    def info(self) -> TableInfo:
        seating = self.seating
        return TableInfo(
            rules=self.rules,
            seats=seat_infos(seating, self.runner, self.invite is not None),
            owner=seating.owner.name if seating.owner else None,
            playing=self.playing,
            timer=self.timer,
            tips=self.tips,
            watching=tuple(member.name for member in seating.spectators),
            asking=tuple(member.name for member in seating.spectators if member.asking),
            invite=self.invite,
            unsaved=self.save_problem,
            no_newcomers=self.no_newcomers,
            owner_idle=self.owner_idle,
            rules_name=self.rules_name,
            pace=self.world.timings.pace,
            hurried=self.runner is not None and self.runner.hurried,
            paused=self.paused,
            open_hands=self.open_hands,
            host=seating.host.name if seating.host and self.transferable else None,
            transfer=self.transfer,
            matched=self.matched,
        )

    def _wait_for_owner(self) -> Hashable:
        """Identifies a player's wait for the owner to deal or to end a pause. A command restarts it."""
        owner = self.seating.owner
        if owner is None or self.invite is None or (self.playing and not self.paused):
            return None
        waiting = any(member.listeners for member in self.seating.players if member is not owner)
        return (owner, owner.last_command, self.matches, self.paused) if waiting else None
