"""When a round is over, who has won it, and what they score."""

from engine.game.cards import in_order, points
from engine.game.events import Cause, RoundWon
from engine.game.phases import RoundOver
from engine.game.round import Round


def ends(round: Round) -> bool:
    """End the round if it is won or at the move limit. `round.turn` is still the mover's."""
    if not all(round.hands) and (winner := _winner(round)) is not None:
        _end(round, winner, by_limit=False)
    elif round.moves >= round.rules.move_limit:
        _end(round, _by_points(round)[0], by_limit=True)
    else:
        return False
    return True


def _winner(round: Round) -> int | None:
    order = round.starting_with(round.turn)
    return next((seat for seat in order if not round.hands[seat] and round.stacks[seat] is None), None)


def _by_points(round: Round) -> list[int]:
    return sorted(range(round.seats), key=lambda seat: points(round.hands[seat]))


def _end(round: Round, winner: int, by_limit: bool) -> None:
    for seat in round.starting_with(winner):
        if round.stacks[seat] and (count := round.lift_stack(seat).count):
            round.draw(seat, count, Cause.STACK)
    won = sum(points(hand) for seat, hand in enumerate(round.hands) if seat != winner)
    round.scores = tuple(score + won * (seat == winner) for seat, score in enumerate(round.scores))
    hands, places = tuple(map(in_order, round.hands)), tuple(dict.fromkeys((winner, *_by_points(round))))
    round.phase = RoundOver(
        winner, won, hands, by_limit, round.scores[winner] >= round.rules.target_score, places
    )
    round.marks = ((),) * round.seats
    round.draw_next = round.exposed = ()
    round.touched.clear()
    round.events.append(RoundWon(winner, won))
