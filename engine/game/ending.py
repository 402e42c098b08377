"""When a round is over, who has won it, and what they score."""

from engine.game.cards import fronts, in_order, points
from engine.game.events import Cause, RoundWon, WentOut
from engine.game.phases import RoundOver
from engine.game.round import Round

KNOCK_OUT_POINTS = 250


def end_if_over(round: Round) -> bool:
    """End the round if it is won or at the move limit. `round.turn` is still the mover's."""
    if not all(round.hands) and (winner := _winner(round)) is not None:
        _end(round, winner, by_limit=False)
    elif round.moves >= round.rules.move_limit:
        _end(round, _by_points(round)[0], by_limit=True)
    else:
        return False
    return True


def _winner(round: Round) -> int | None:
    """Under `play_on`, whoever has gone out leaves the round here."""
    for seat in round.starting_with(round.turn):
        if not round.hands[seat] and round.stacks[seat] is None:
            if not round.rules.play_on or round.rules.teams != "off" or round.players_in == 1:
                return seat
            _go_out(round, seat)
    first, *others = round.starting_with(round.turn)
    return first if all(seat in round.team(first) for seat in others) else None


def _go_out(round: Round, seat: int) -> None:
    won = 0
    if round.first_out is None:
        won = _score(round, seat)
        round.first_out = seat, won
    round.leave(seat)
    round.events.append(WentOut(seat, len(round.out) - len(round.knocked_out), won))


def _by_points(round: Round) -> list[int]:
    """Those who are still in, by what their team's hands are worth, and then by seat."""
    worth = list(map(points, round.hands))
    if round.rules.teams != "off":
        worth = [sum([worth[mate] for mate in round.team(seat)]) for seat in range(round.seats)]
    return sorted(round.starting_with(0), key=lambda seat: (worth[seat], seat))


def _score(round: Round, winner: int) -> int:
    team = round.team(winner)
    won = sum([points(hand) for seat, hand in enumerate(round.hands) if seat not in team])
    won += KNOCK_OUT_POINTS * len(set(round.knocked_out).difference(team))
    round.scores = tuple([score + won * (seat in team) for seat, score in enumerate(round.scores)])
    return won


def _end(round: Round, winner: int, by_limit: bool) -> None:
    rules, round.mercy = round.rules, 0
    if round.first_out:
        winner, won = round.first_out
        round.stacks = (None,) * round.seats
    else:
        for seat in round.starting_with(winner):
            if round.stacks[seat]:
                round.draw_stack(seat, round.lift_stack(seat), Cause.STACK)
        won = _score(round, winner)
    team = round.team(winner)
    round.wins = tuple([wins + (seat in team) for seat, wins in enumerate(round.wins)])
    gone_out = [seat for seat in round.out if seat not in round.knocked_out]
    progress = round.wins if rules.target_wins else round.scores
    round.phase = RoundOver(
        winner,
        won,
        tuple([in_order(fronts(hand)) for hand in round.hands]),
        by_limit,
        progress[winner] >= (rules.target_wins or rules.target_score),
        tuple(dict.fromkeys((*team, *gone_out, *_by_points(round), *reversed(round.knocked_out)))),
        rules.partner(winner, round.seats),
    )
    round.marks = ((),) * round.seats
    round.draw_next = round.exposed = ()
    round.touched.clear()
    round.events.append(RoundWon(winner, won))
