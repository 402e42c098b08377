"""Who plays when after a move, and who draws, if nobody answers."""

from functools import lru_cache

from msgspec.structs import replace

from engine.bots.choices import victim
from engine.game.forecast import forecast
from engine.game.moves import Play
from engine.game.stack import Stack
from engine.game.view import View

MOST_DRAWN = 30
DRAWN_TO_COLOR = 4  # about so many cards come before one of a named color


def _expected_draw(stack: Stack | None) -> int:
    if stack is None:
        return 0
    return min(stack.count + DRAWN_TO_COLOR * (len(stack.colors) + len(stack.rainbows)), MOST_DRAWN)


class TurnOrder:
    """Seen from `view.seat`, in a view with the turn, direction, stacks and marks that the move leaves."""

    def __init__(self, view: View, own_draw: int = 0, aimed_at: int | None = None) -> None:
        """`aimed_at` is the player whom a card of uncertain effect may hit."""
        assert view.seat is not None
        seat, self.stacks = view.seat, view.stacks
        order = view.starting_with(view.turn)
        stopped = [
            other
            for other in order
            if view.marks[other] or ((stack := view.stacks[other]) and stack.costs_turn)
        ]
        turns = [other for other in order if other not in stopped] + order
        others = [other for other in turns if other != seat]
        # By seat: how many turns come before its own, and how many cards wait for it.
        self.waits = [turns.index(other) if other in turns else 0 for other in range(view.seats)]
        self.draws = [_expected_draw(stack) for stack in view.stacks]
        self.own_draw = min(own_draw + self.draws[seat], MOST_DRAWN)
        # The first two others to play, and the player before this seat.
        self.next, self.second = others[0], others[min(1, len(others) - 1)]
        self.previous = view.after(seat, -1)
        self.opponents = [other for other in order if other not in view.team(seat)]
        hit = [other for other in order if view.stacks[other] or view.marks[other]]
        self.victim = hit[0] if hit else aimed_at
        self.victims = len(hit)
        self.direction = view.direction


class TurnOrders:
    """Those that can follow a position. A forecast is slow, so each is kept, and shared by like positions."""

    def __init__(self, view: View) -> None:
        self._view = view
        teams = view.rules.teams != "off"
        self._found = _found_for(
            view.seat,
            view.direction,
            type(view.phase),
            view.stacks,
            view.marks,
            view.draw_next,
            view.out,
            teams,
        )

    def passing_to(self, turn: int) -> TurnOrder:
        if turn not in self._found:
            self._found[turn] = TurnOrder(replace(self._view, turn=turn))
        return self._found[turn]

    def after(self, play: Play) -> TurnOrder:
        # With its definition, since two tables may give one face different properties.
        key = play.target, *[(card.face, card.definition) for card in play.cards]
        if key not in self._found:
            self._found[key] = _after_play(self._view, play)
        return self._found[key]


@lru_cache(maxsize=1024)
def _found_for(*position: object) -> dict[object, TurnOrder]:
    """One store for all views that agree in everything that a turn order depends on."""
    return {}


def _after_play(view: View, play: Play) -> TurnOrder:
    card = play.cards[-1]
    # Without these two rules, the forecast does not depend on any hand.
    rules = replace(view.rules, mercy=0, last_card="any")
    ahead = forecast(replace(view, rules=rules), play.cards, play.color, play.target)
    skipped = [
        not ahead.stacks[seat] and (seat in ahead.hit or (seat != view.seat and bool(marks)))
        for seat, marks in enumerate(view.marks)
    ]
    after = replace(
        view,
        turn=ahead.next,
        direction=-view.direction if card.definition.reverse else view.direction,
        stacks=ahead.stacks,
        marks=tuple((view.turn,) if marked else () for marked in skipped),
    )
    aims = card.color is None and (card.traits.uncertain or play.target is not None)
    return TurnOrder(after, ahead.draws, victim(view, play) if aims else None)
