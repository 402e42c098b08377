"""When a round is over, who has won it, and what they score."""

from engine.game.cards import in_order, points
from engine.game.events import Cause, RoundWon
from engine.game.phases import RoundOver
from engine.game.round import Round


def ends(round: Round) -> bool:
    """End the round if someone is out or the move limit is reached. `round.turn` is still the mover's."""
    if not all(round.hands):
        for seat in round.starting_with(round.turn):
            if not round.hands[seat] and round.stacks[seat] is None:
                _score(round, seat, by_limit=False)
                return True
    if round.moves >= round.rules.move_limit:
        _score(round, min(range(round.seats), key=lambda seat: points(round.hands[seat])), by_limit=True)
        return True
    return False


def _score(round: Round, winner: int, by_limit: bool) -> None:
    for seat in round.starting_with(winner):
        if round.stacks[seat] and (count := round.lift_stack(seat).count):
            round.draw(seat, count, Cause.STACK)
    won = sum(points(hand) for seat, hand in enumerate(round.hands) if seat != winner)
    round.scores = tuple(score + won * (seat == winner) for seat, score in enumerate(round.scores))
    hands = tuple(in_order(hand) for hand in round.hands)
    round.phase = RoundOver(winner, won, hands, by_limit, round.scores[winner] >= round.rules.target_score)
    round.marks = ((),) * round.seats
    round.draw_next = round.exposed = ()
    round.touched.clear()
    round.events.append(RoundWon(winner, won))
