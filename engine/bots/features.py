"""A position and a move as small whole numbers, which is all that the hard bot's network sees.

The weights belong to these numbers in this order: after a change here, train again.
"""

from collections import Counter

from engine.bots.choices import hand_giver, victim
from engine.bots.hand_counts import HandCounts, bridges, tally
from engine.bots.memory import Memory
from engine.bots.stand_ins import FAMILIAR, KINDS, stand_in
from engine.game.cards import Card, Color, Kind
from engine.game.moves import Accept, Challenge, Move, Play
from engine.game.phases import FacingMark, FacingStack
from engine.game.playable import color_after, hand_after
from engine.game.rules import KORBO, deck_of
from engine.game.view import View

Features = tuple[int, ...]

LARGEST = 255
LARGEST_HAND = 125  # beyond it a count may not fit a feature
KIND_FLAGS = {kind: tuple(kind is other for other in KINDS) for kind in (*KINDS, None)}
SKIP = Kind.SKIP
NO_EFFECTS = (0,) * 7
TRAINING_DECK = [card for card in deck_of(KORBO).cards if card in FAMILIAR]
COLOR_COPIES = sum(card.color is Color.RED for card in TRAINING_DECK)
FACE_COPIES = Counter(card.face for card in TRAINING_DECK)


class Situation:
    def __init__(self, view: View, memory: Memory) -> None:
        self.view, self.memory = view, memory
        self.next, self.previous = view.next_player(), view.next_player(-1)
        self.next_but_one = view.next_player(2)
        others = [seat for seat in range(view.seats) if seat not in (view.seat, view.partner, *view.out)]
        self._leader = min(others, key=view.counts.__getitem__)
        self._tally = tally(view.hand)
        self.held = HandCounts(self._tally)
        self._bridges = bridges(view.hand)
        self._signs_seen: dict[tuple[int, Color | None], Features] = {}
        self._hidden = max(view.pile + sum(view.counts) - len(view.hand), 1)

    def table(self) -> Features:
        """What is the same for every move."""
        view, rules, counts = self.view, self.view.rules, self.view.counts
        assert view.seat is not None
        estimate, stack, phase = self.memory.estimates[self.next], view.stacks[view.seat], view.phase
        suspect = phase.suspect if isinstance(phase, FacingStack) else None
        return (
            view.players_in,
            counts[self.next],
            counts[self.previous],
            counts[self.next_but_one] if view.players_in > 2 else 0,
            counts[self._leader],
            min(estimate.at_most[None], counts[self.next]),
            min(estimate.surprises, 2),
            self._unseen_face(Kind.WILD) + self._unseen_face(Kind.WILD_DRAW4),
            view.pile // 16,
            view.drawn is not None,
            isinstance(phase, FacingMark),
            min((stack.count + 1) // 2, LARGEST) if stack else 0,
            bool(stack and stack.rainbows),
            bool(stack and stack.costs_turn),
            0 if suspect is None else self._may_hold(suspect, self.memory.color_before),
            rules.challenge,
            rules.stacking != "off",
            rules.deflect,
            rules.korbo_cards,
            rules.seven_zero,
            rules.draw_until_playable,
            rules.force_play,
        )

    def after(self, move: Move) -> Features:
        """The move, and the hand and table that it leaves."""
        view = self.view
        play = move if isinstance(move, Play) else None
        cards = play.cards if play else ()
        top = stand_in(cards[-1] if cards else view.top)
        color = color_after(cards, play.color, view.color) if play else view.color
        left = HandCounts(self._tally - tally(cards)) if cards else self.held
        if play and cards[-1].definition.discard_color:
            left = HandCounts(tally(hand_after(view.hand, cards, play.color)))
        kind = top.kind if play else None
        follower = self._follower(cards[-1]) if cards else self.next
        again = follower == view.seat
        same_color, same_face = left.of_color(color), left.of_face(top.face) if top.color else 0
        return (
            len(cards),
            *KIND_FLAGS[kind],
            type(move) is Accept,
            type(move) is Challenge,
            *left.shape(),
            same_color,
            left.actions_of(color),
            same_face,
            self._unseen_face(top.face) if top.color else 0,
            again,
            again and bool(same_color or same_face or left.of_color(None)),
            0 if again else view.counts[follower],
            *self._color_signs(self.next if again else follower, color),
            *(self._effects(play) if play else NO_EFFECTS),
        )

    def _follower(self, card: Card) -> int:
        """Who is likely to lay the next card, if nobody answers this one."""
        does = card.definition
        if does.again:
            return self.view.next_player(0)
        if does.draw or card.kind is SKIP or (does.reverse and self.next == self.previous):
            return self.view.next_player(-2) if does.reverse else self.next_but_one
        return self.previous if does.reverse else self.next

    def _color_signs(self, follower: int, color: Color | None) -> Features:
        if (follower, color) not in self._signs_seen:
            unseen = COLOR_COPIES - self.memory.gone_colors[color] - self.held.of_color(color)
            self._signs_seen[follower, color] = (
                color is not self.view.color,
                self._bridges.count(color),
                min(max(unseen, 0) * 32 // self._hidden, LARGEST),
                *self._signs(follower, color),
                *self._signs(self.previous, color),
                min(self._may_hold(self._leader, color), 3),
            )
        return self._signs_seen[follower, color]

    def _signs(self, seat: int, color: Color | None) -> Features:
        estimate = self.memory.estimates[seat]
        could = self._may_hold(seat, color)
        return min(could, 5), could < self.view.counts[seat], estimate.chose is color, estimate.left is color

    def _effects(self, play: Play) -> Features:
        view, first = self.view, play.cards[0]
        giver = hand_giver(view, play)
        gain = 0 if giver is None else len(view.hand) - 1 - view.counts[giver]
        return (
            first is Card.OVERRIDE,
            view.counts[victim(view, play)] if first is Card.OVERRIDE else 0,
            max(gain, 0),
            max(-gain, 0),
            view.rules.challenge and first.traits.challengeable and self.held.of_color(view.color) > 0,
            (first.number or 0) if None in view.draw_next or view.seat in view.draw_next else 0,
            (first.number or 0) // 3,
        )

    def _may_hold(self, seat: int, color: Color | None) -> int:
        return min(self.memory.estimates[seat].at_most[color], self.view.counts[seat])

    def _unseen_face(self, face: str) -> int:
        return max(FACE_COPIES[face] - self.memory.gone_faces[face] - self.held.of_face(face), 0)
