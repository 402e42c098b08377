"""Goes through a record line by line, with a coach in each seat."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator

from engine.game.deal import Deal
from engine.game.events import Event, Secret, seen_by
from engine.game.moves import Call, Catch, Move, Play
from engine.game.refusals import Illegal
from engine.game.view import View
from engine.records import notes
from engine.records.format import BadRecord, Moved, Note, RecordLine, parse
from engine.records.replay import play_line
from engine.review.coach import Coach, Weighing, is_real_choice, without_call
from engine.review.findings import CLEAR_LOSS, Decision, Review, RoundReview, SeatReview, TurningPoint


def review_of(data: bytes) -> Review:
    """All at once, and with figures alone. Raises `BadRecord`."""
    reviewer = Reviewer(data)
    deque(reviewer.reading(), maxlen=0)
    return reviewer.review


def accuracy_of(data: bytes, seat: int) -> Generator[None, None, float | None]:
    """Yields after each line. Raises `BadRecord`."""
    reviewer = Reviewer(data, seats=[seat])
    yield from reviewer.reading()
    return reviewer.review.seats[seat].accuracy


class Reviewer:
    most_turning_points = 3  # of each seat

    def __init__(self, data: bytes, seats: Iterable[int] | None = None, in_full: bool = False) -> None:
        """It judges `seats`, or all. Only `in_full` has graphs and turning points. Raises `BadRecord`."""
        header, self._lines = parse(data)
        self._match = header.new_match()
        self.review = Review(header, [SeatReview() for _ in header.players])
        self.progress = 0.0
        self._size = len(data)
        self._in_full = in_full
        self._seats = list(range(self._match.seats) if seats is None else seats)
        self._coaches: dict[int, Coach] = {}
        self._events: list[Event] = []  # of this round
        self._sends_ids: set[int] = set()

    def reading(self) -> Iterator[None]:
        """Fills `review`, a line at each step. Raises `BadRecord`."""
        for end, line in self._lines:
            if isinstance(line, Note):
                self._note(notes.remark_in(line))
            elif isinstance(line, Deal):
                self._deal(end.line, line)
            else:
                self._move(end.line, line)
            self.progress = end.offset / self._size
            yield
        self.review.finished = self._match.over

    def _note(self, remark: notes.Remark | None) -> None:
        if isinstance(remark, notes.TookOver) and remark.seat in self._seats:
            self.review.seats[remark.seat] = SeatReview()
            self._sends_ids.discard(remark.seat)

    def _deal(self, number: int, deal: Deal) -> None:
        seats = self._match.seats
        self._coaches = {seat: Coach() for seat in self._seats}
        graphed = self._seats if self._in_full else ()
        self._events = []
        self.review.rounds.append(RoundReview({seat: [] for seat in graphed}, [0.0] * seats))
        self._play(number, deal)

    def _move(self, number: int, moved: Moved) -> None:
        try:
            move = self._match.check(moved.seat, moved.move)
        except Illegal as illegal:
            raise BadRecord(number, illegal.reason) from None
        if moved.id:
            self._sends_ids.add(moved.seat)
        if isinstance(move, Catch) and move.target in self._coaches:
            self._catch(number, moved, move.target)
            return
        view = self._match.view(moved.seat)
        if moved.seat in self._coaches and not isinstance(move, Call | Catch) and is_real_choice(view):
            # A person's moves have ids, and those that the table made for them when they were away have none.
            self._judge(number, view, move, own=bool(moved.id) or moved.seat not in self._sends_ids)
        self._play(number, moved)

    def _catch(self, number: int, moved: Moved, caught: int) -> None:
        before = self._chance(caught)
        self._play(number, moved)
        cost = max(0.0, before - self._chance(caught))
        self.review.rounds[-1].costs[caught] += cost
        self.review.seats[caught].caught.append(cost)

    def _judge(self, number: int, view: View, move: Move, own: bool) -> None:
        seat = view.seat
        assert seat is not None
        weighing = self._coaches[seat].weigh(view, move)
        decision = Decision(
            number, seat, weighing.chance, weighing.loss(move), weighing.stake, move, weighing.best
        )
        self.review.decisions.append(decision)
        self.review.rounds[-1].costs[seat] += decision.loss
        if own:
            self.review.seats[seat].decisions.append(decision)
            if self._in_full and (worse := _clearly_worse(decision, weighing)):
                self._keep_turning_point(view, decision, worse, weighing.loss(worse))

    def _keep_turning_point(self, view: View, decision: Decision, worse: Move, gap: float) -> None:
        seat, round = decision.seat, self._match.round
        assert round is not None
        turning_points = self.review.seats[seat].turning_points
        turning_points.append(
            TurningPoint(
                decision,
                worse,
                gap,
                self._coaches[seat].reason(view, decision.best, worse),
                round.copy(),
                len(self.review.rounds[-1].chances[seat]) - 1,
                tuple(seen_by(seat, self._events)),
                self._coaches[seat].clues(),
            )
        )
        turning_points.sort(key=lambda each: (not each.decision.mistake, -each.gap))
        del turning_points[self.most_turning_points :]

    def _play(self, number: int, line: RecordLine) -> None:
        match, current = self._match, self.review.rounds[-1]
        events = play_line(match, number, line)
        self._events += events
        for seat, coach in self._coaches.items():
            coach.observe(seen_by(seat, events))
            coach.look(match.view(seat))
        # Nothing public happens at the first pick of a War.
        if not current.winners and not all(isinstance(event, Secret) for event in events):
            for seat, chances in current.chances.items():
                chances.append(self._chance(seat))
        if (winner := match.view(None).winner) is not None:
            current.winners = match.rules.team(winner, match.seats)

    def _chance(self, seat: int) -> float:
        return self._coaches[seat].chance(self._match.view(seat))


def _clearly_worse(decision: Decision, weighing: Weighing) -> Move | None:
    """The move made if it is a mistake; or if it is the best, another play that would have been one."""
    if decision.mistake:
        return decision.move
    rival = weighing.runner_up
    found = without_call(decision.move) == decision.best and isinstance(rival, Play)
    return rival if rival and found and weighing.loss(rival) >= CLEAR_LOSS else None
