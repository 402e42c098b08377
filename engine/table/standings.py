"""Who is ahead in a match, by points or by rounds won."""

from engine.game.phases import RoundOver
from engine.game.view import View


def progress(view: View, seat: int) -> int:
    """Towards the target."""
    return view.wins[seat] if view.rules.target_wins else view.scores[seat]


def standings(view: View) -> list[int]:
    """The leader first, partners together, and those who are level by their places in the round."""
    places = (
        view.phase.places if isinstance(view.phase, RoundOver) and view.phase.places else range(view.seats)
    )
    return sorted(places, key=lambda seat: (-progress(view, seat), min(map(places.index, view.team(seat)))))
