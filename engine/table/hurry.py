"""Who would rather not wait for the bots. They stop pausing only once every player who is here has asked."""

from collections.abc import Container

from engine.game.match import Match
from engine.table.denials import Denial, Denied
from engine.table.seating import Seat


class Hurry:
    def __init__(self, match: Match, seats: list[Seat]) -> None:
        self.hurrying: set[int] = set()  # until their next decision
        self.skipping: set[int] = set()  # out of the round, and until its result
        self._match = match
        self._seats = seats

    @property
    def all_hurry(self) -> bool:
        asked = self.hurrying | self.skipping
        here = {place for place, seat in enumerate(self._seats) if seat.connected and not seat.automatic}
        return bool(self.hurrying) and here <= asked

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

    def ask(self, seat: int) -> None:
        if self._match.result or seat in self._match.waiting_for:
            raise Denied(Denial.LATE)
        self.hurrying.add(seat)

    def skip_to_result(self, seat: int) -> None:
        if self._match.round is None or self._match.result:
            raise Denied(Denial.LATE)
        if seat not in self._match.round.out:
            raise Denied(Denial.STILL_IN_ROUND)
        self.skipping.add(seat)

    def after_move(self, may_jump_in: Container[int]) -> None:
        if self._match.result:
            self.hurrying, self.skipping = set(), set()
        waiting = self._match.waiting_for
        self.hurrying = {seat for seat in self.hurrying if seat not in waiting and seat not in may_jump_in}
