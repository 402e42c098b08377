"""Who would rather not wait: for the bots, or for the next deal. Each takes every player who is here."""

from collections.abc import Container

from engine.game.match import Match
from engine.table.commands import Hurry, Ready, SkipToResult
from engine.table.denials import Denial, Denied
from engine.table.seating import Seat


class Votes:
    def __init__(self, match: Match, seats: list[Seat]) -> None:
        self.ready: set[int] = set()  # until the next deal
        self.hurrying: set[int] = set()  # until their next decision
        self.skipping: set[int] = set()  # out of the round, and until its result
        self._match = match
        self._seats = seats

    @property
    def all_ready(self) -> bool:
        people = {place for place, seat in enumerate(self._seats) if not seat.automatic}
        return bool(self.ready) and people <= self.ready

    @property
    def all_hurry(self) -> bool:
        here = {place for place, seat in enumerate(self._seats) if seat.attended}
        return bool(self.hurrying) and here <= self.hurrying | self.skipping

    @property
    def all_skip(self) -> bool:
        """Whether only bots are left in the round, and everyone who is watching them has asked to skip."""
        if not self.skipping or self._match.round is None:
            return False
        out = self._match.round.out
        return all(
            seat.automatic or place in self.skipping or (place in out and not seat.connected)
            for place, seat in enumerate(self._seats)
        )

    def add(self, seat: int, vote: Ready | Hurry | SkipToResult) -> None:
        """Raises `Denied`."""
        round, over = self._match.round, self._match.result is not None
        match vote:
            case Ready() if over:
                self.ready.add(seat)
            case Hurry() if not over and seat not in self._match.waiting_for:
                self.hurrying.add(seat)
            case SkipToResult() if round and not over:
                if seat not in round.out:
                    raise Denied(Denial.STILL_IN_ROUND)
                self.skipping.add(seat)
            case _:
                raise Denied(Denial.LATE)

    def after_move(self, may_jump_in: Container[int]) -> None:
        if self._match.result:
            self.hurrying, self.skipping = set(), set()
        waiting = self._match.waiting_for
        self.hurrying = {seat for seat in self.hurrying if seat not in waiting and seat not in may_jump_in}
