"""What everyone at a table is told about its seats."""

from engine.table.match_runner import MatchRunner
from engine.table.seating import Seat, Seating
from engine.table.updates import SeatInfo


def seat_infos(seating: Seating, runner: MatchRunner | None, network: bool) -> tuple[SeatInfo, ...]:
    def info(place: int, seat: Seat) -> SeatInfo:
        available = network and seating.available(seat)
        asked_by = tuple(member.name for member in seating.asking_for(seat))
        if seat.member is None:
            return SeatInfo(seat.name, seat.level, wins=seat.wins, available=available, asked_by=asked_by)
        return SeatInfo(
            seat.name,
            presence=seat.member.presence,
            wins=seat.wins,
            ready=runner is not None and place in runner.votes.ready,
            available=available,
            asked_by=asked_by,
            skipping=runner is not None and place in runner.votes.skipping,
            hurrying=runner is not None and place in runner.votes.hurrying,
            can_host=seat.member.can_host,
            rated=seat.rated,
        )

    return tuple(info(place, seat) for place, seat in enumerate(seating.seats))
