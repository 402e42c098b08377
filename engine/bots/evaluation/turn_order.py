"""Who plays when after a move, and who draws, if nobody answers."""

from functools import lru_cache

from msgspec.structs import replace

from engine.game.cards import Card
from engine.game.forecast import forecast
from engine.game.moves import Play
from engine.game.stack import Stack
from engine.game.view import View

MOST_DRAWN = 30
DRAWN_TO_COLOR = 4  # about so many cards come before one of a named color


def expected_draw(stack: Stack | None) -> int:
    if stack is None:
        return 0
    return min(stack.count + DRAWN_TO_COLOR * (len(stack.colors) + len(stack.rainbows)), MOST_DRAWN)


class TurnOrder:
    """Seen from `view.seat`, in a view with the turn, direction, stacks and marks that the move leaves."""

    def __init__(self, view: View, own_draw: int = 0, aimed_at: int | None = None) -> None:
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
        self.waits = [turns.index(other) if other in turns else 0 for other in range(view.seats)]
        self.draws = [expected_draw(stack) for stack in view.stacks]
        self.own_draw = min(own_draw + self.draws[seat], MOST_DRAWN)
        self.next, self.second = others[0], others[min(1, len(others) - 1)]
        self.previous = view.after(seat, -1)
        self.opponents = [other for other in order if other not in view.team(seat)]
        hit = [other for other in order if view.stacks[other] or view.marks[other]]
        self.victim = hit[0] if hit else aimed_at
        self.victims = len(hit)
        self.direction = view.direction


class TurnOrders:
    """Those that can follow one position. Hands do not come into it, so many positions share one of these."""

    def __init__(self, key: object) -> None:
        self._found: dict[object, TurnOrder] = {}

    def passing_to(self, view: View, turn: int) -> TurnOrder:
        if turn not in self._found:
            self._found[turn] = TurnOrder(replace(view, turn=turn))
        return self._found[turn]

    def after(self, view: View, play: Play) -> TurnOrder:
        key = _effect(play.cards[0]), _effect(play.cards[-1]), len(play.cards), play.target
        if len(play.cards) > 2:
            return _after_play(view, play)
        if key not in self._found:
            self._found[key] = _after_play(view, play)
        return self._found[key]


_shared = lru_cache(maxsize=4096)(TurnOrders)


def turn_orders(view: View) -> TurnOrders:
    teams = view.rules.teams != "off"
    return _shared(
        (
            view.seat,
            view.direction,
            type(view.phase),
            view.stacks,
            view.marks,
            view.draw_next,
            view.out,
            teams,
        )
    )


def _effect(card: Card) -> object:
    return card.face, card.definition


def _after_play(view: View, play: Play) -> TurnOrder:
    card = play.cards[-1]
    # Without knock-outs, the forecast does not depend on the size of any hand.
    ahead = forecast(
        replace(view, rules=replace(view.rules, mercy=0, last_card="any")),
        play.cards,
        play.color,
        play.target,
    )
    marks = tuple(
        (0,) if not ahead.stacks[seat] and (seat in ahead.hit or (seat != view.seat and marked)) else ()
        for seat, marked in enumerate(view.marks)
    )
    direction = -view.direction if card.definition.reverse else view.direction
    after = replace(view, turn=ahead.next, direction=direction, stacks=ahead.stacks, marks=marks)
    aimed_at = view.next_player() if play.target is None else play.target
    return TurnOrder(
        after,
        ahead.draws,
        aimed_at if card.color is None and (card.traits.uncertain or play.target is not None) else None,
    )
