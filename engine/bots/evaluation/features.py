"""A position and a move as small whole numbers, which is all that the network sees.

A move is described by the table that it leaves, so what is learned of one card holds for any card like it.
The weights belong to these numbers in this order: after a change here, train again.
"""

from engine.bots.evaluation.hand_odds import HandOdds
from engine.bots.evaluation.hand_traits import HandTraits, tallies
from engine.bots.evaluation.tracker import HandClues, Tracker
from engine.bots.evaluation.turn_order import DRAWN_TO_COLOR, TurnOrder, turn_orders
from engine.game.cards import Card, Color, Kind
from engine.game.moves import Accept, Challenge, Draw, Move, NameColor, Pass, Pick, Play, Trade
from engine.game.phases import AwaitingColor, AwaitingKeep, AwaitingPlay, FacingStack
from engine.game.playable import color_after, hand_after, hand_move, is_bluff
from engine.game.view import View

PERCENTS = 20  # a move's first features are percentages, and all others are counts
LARGEST = 60  # of a hand, as the network is told

_MOVES = (Play, Draw, Pass, Accept, Challenge, NameColor, Pick, Trade, type(None))
_MOVE_FLAGS: dict[type, bytes] = {kind: bytes([kind is other for other in _MOVES]) for kind in _MOVES}
_NO_CARD = bytes(13)
_FLIP = Kind.FLIP  # Python 3.11 is slow to find a member on its enum


class Outcome:
    """The table that a move leaves, as far as its player knows."""

    def __init__(self, situation: "Situation", order: TurnOrder) -> None:
        self.order = order
        self.hand = situation.hand  # the cards of it that are known
        self.unknown = 0
        self.top: Card = situation.view.top
        self.color: Color | None = situation.view.color
        self.counts = situation.counts
        self.odds = situation.odds
        self.card = _NO_CARD  # what the cards laid do, beyond all this
        self.guilt = 0  # the chance that a challenge succeeds


class Situation:
    def __init__(self, view: View, tracker: Tracker) -> None:
        assert view.seat is not None
        tracker.catch_up(view)
        self.view, self.tracker = view, tracker
        self.seat, self.partner = view.seat, view.partner
        self.tallies = tallies(view.rules, view.side)
        self.sets = sets = self.tallies.sets
        self.orders = turn_orders(view)
        self.counts = [min(count, LARGEST) for count in view.counts]
        seen = tracker.gone
        for clues in tracker.hands:
            seen = sets.add(seen, clues.known)
        self.unseen = sets.all & ~seen or sets.all
        self.odds: dict[int, HandOdds] = {}  # by seat, filled when asked for
        self._hands: dict[tuple[Card, ...], HandTraits] = {}
        self.hand = HandTraits(view.hand, self.tallies)

    def table(self) -> bytes:
        """What is the same for every move."""
        view, rules, sets = self.view, self.view.rules, self.sets
        return bytes(
            [
                view.players_in,
                rules.teams != "off",
                rules.teams == "open",
                rules.challenge,
                rules.stacking != "off",
                rules.stacking == "up",
                rules.stacking == "all",
                rules.deflect,
                rules.multi_play,
                rules.same_number,
                rules.seven_zero,
                rules.jump_in,
                rules.draw_until_playable,
                rules.force_play,
                rules.last_card == "number",
                rules.mercy > 0,
                len(view.backs) > 0,
                view.side == "dark",
                sets.korbo != 0,
                20 * sets.draw_cards.bit_count() // sets.size,
                20 * sets.wilds.bit_count() // sets.size,
                min((self.unseen & sets.wilds).bit_count(), LARGEST),
                min(view.pile // 16, LARGEST),
                view.drawn is not None,
            ]
        )

    def after(self, move: Move | None) -> bytes:
        """None stands for no move: the table as it is."""
        return self._describe(self._outcome(move), _MOVE_FLAGS[type(move)])

    def _outcome(self, move: Move | None) -> Outcome:
        if type(move) is Play:
            return self._played(move)
        view = self.view
        keeps_turn = move is None or type(move) in (Accept, Challenge) or view.phase == AwaitingColor()
        outcome = Outcome(
            self, self.orders.passing_to(view, view.turn if keeps_turn else view.after(view.turn))
        )
        if type(move) is Draw:
            outcome.unknown = 1
        elif type(move) is Challenge:
            assert isinstance(view.phase, FacingStack) and view.phase.suspect is not None
            suspect = self._odds(self.odds, view.phase.suspect)
            outcome.guilt = 100 - suspect.lacks(self.sets.of_color(self.tracker.color_before))
        elif type(move) is NameColor:
            outcome.color = move.color
            outcome.unknown = DRAWN_TO_COLOR if view.phase == AwaitingColor("roulette") else 0
        elif type(move) is Pick:
            outcome.hand = HandTraits(hand_after(view.hand, (move.card,)), self.tallies)
            outcome.card = _NO_CARD[1:] + bytes([move.card.number or 0])
        elif type(move) is Trade:
            hand = [*view.hand, move.take]
            hand.remove(move.give)
            outcome.hand = HandTraits(hand, self.tallies)
        return outcome

    def _played(self, play: Play) -> Outcome:
        view, cards, card = self.view, play.cards, play.cards[-1]
        outcome = Outcome(self, self.orders.after(view, play))
        outcome.top, outcome.color = card, color_after(cards, play.color, view.color)
        if cards not in self._hands or card.definition.discard_color:
            self._hands[cards] = HandTraits(hand_after(view.hand, cards, play.color), self.tallies)
        outcome.hand = self._hands[cards]
        traits, hands = card.traits, hand_move(view.rules, card)
        flips = card.kind is _FLIP
        challengeable = view.rules.challenge and traits.challengeable and type(view.phase) is not FacingStack
        outcome.card = bytes(
            [
                card.names_color,
                traits.uncertain,
                traits.uncertain and card.draw_card,
                traits.duel,
                traits.draw_card,
                flips,
                hands != "off",
                challengeable,
                challengeable and is_bluff(view.hand, view.color),
                card.number is not None,
                self._danger_in_backs(outcome.order.next) if flips else 0,
                self._danger_in_backs(outcome.order.previous) if flips else 0,
                0,
            ]
        )
        if flips:
            outcome.unknown, outcome.hand = outcome.hand.size, HandTraits((), self.tallies)
        elif hands != "off" and outcome.hand.size:
            self._move_hands(outcome, hands, play.target)
        return outcome

    def _danger_in_backs(self, seat: int) -> int:
        return min(sum([card.color is None or card.draw_card for card in self.view.backs[seat]]), LARGEST)

    def _move_hands(self, outcome: Outcome, how: str, target: int | None) -> None:
        seat, seats = self.seat, self.view.starting_with(self.seat)
        clues, counts = self.tracker.hands.copy(), self.counts.copy()
        clues[seat], counts[seat] = HandClues(outcome.hand.cards), min(outcome.hand.size, LARGEST)
        givers = list(range(len(counts)))
        if how == "shuffle":
            clues = [HandClues() for _ in clues]
            counts = [sum(counts) // len(seats) if count else 0 for count in counts]
        elif target is not None:
            givers[seat], givers[target] = target, seat
        else:
            step = outcome.order.direction * self.view.direction
            for place, receiver in enumerate(seats):
                givers[receiver] = seats[(place - step) % len(seats)]
        outcome.counts = [counts[giver] for giver in givers]
        outcome.odds = {
            other: HandOdds(clues[givers[other]], outcome.counts[other], self.unseen, self.sets)
            for other in seats
            if givers[other] != other or how == "shuffle"
        }
        known = clues[givers[seat]].known[: outcome.counts[seat]]
        outcome.hand, outcome.unknown = HandTraits(known, self.tallies), outcome.counts[seat] - len(known)

    def _odds(self, odds: dict[int, HandOdds], seat: int) -> HandOdds:
        found = odds.get(seat)
        if found is None:
            found = odds[seat] = HandOdds(self.tracker.hands[seat], self.counts[seat], self.unseen, self.sets)
        return found

    def _describe(self, outcome: Outcome, move_flags: bytes) -> bytes:
        view, sets, seat, partner, unseen = self.view, self.sets, self.seat, self.partner, self.unseen
        order, hand, color, counts = outcome.order, outcome.hand, outcome.color, outcome.counts
        draws, victim, mercy = order.draws, order.victim, view.rules.mercy
        fitting, of_color = sets.fitting(outcome.top, color), sets.of_color(color)
        ranking = sorted(
            [(counts[other] + draws[other], order.waits[other], other) for other in order.opponents]
        )
        fewest, leader_waits, leader_seat = ranking[0]
        most = ranking[-1][0]
        follower = self._odds(outcome.odds, order.next)
        leader = self._odds(outcome.odds, leader_seat)
        previous = self._odds(outcome.odds, order.previous)
        unknown = min(outcome.unknown + order.own_draw, LARGEST)
        size = min(hand.size + unknown, LARGEST)
        replies = follower.possible & fitting & ~sets.wilds
        among = unseen.bit_count()
        again = order.waits[seat] == 0
        playable = sets.copies(hand.cards) & fitting != 0
        answers = sets.answering(None if victim is None else order.stacks[victim])
        answered = victim is not None and answers != 0
        stuck, lacks_color = follower.lacks(fitting), follower.lacks(of_color)
        percents = [
            0 if again else stuck,
            0 if again else lacks_color,
            follower.lacks_wild,
            follower.lacks_draw_card,
            stuck if leader is follower else leader.lacks(fitting),
            lacks_color if leader is follower else leader.lacks(of_color),
            leader.lacks_wild,
            leader.lacks_draw_card,
            lacks_color if previous is follower else previous.lacks(of_color),
            previous.lacks_draw_card,
            0
            if order.second in (order.next, leader_seat)
            else self._odds(outcome.odds, order.second).lacks(of_color),
            0 if partner is None else self._odds(outcome.odds, partner).lacks(fitting),
            100 - self._odds(outcome.odds, victim).lacks(answers) if answered and victim is not None else 0,
            100 * (hand.follows & unseen).bit_count() // among,
            100 * (hand.follows & replies).bit_count() // max(replies.bit_count(), 1),
            100 * (replies & ~of_color).bit_count() // max(replies.bit_count(), 1),
            min(200 * (of_color & unseen).bit_count() // among, 100),
            100 * (fitting & unseen).bit_count() // among,
            outcome.guilt,
            100 * size // (size + fewest or 1),
        ]
        victim_cards = 0 if victim is None else counts[victim]
        victim_draws = 0 if victim is None else draws[victim]
        table = [
            size,
            unknown,
            max(size + 12 - mercy, 0) if mercy else 0,
            seat in view.out,
            order.waits[seat],
            again and playable,
            playable,
            (sets.add(0, hand.cards) & answers).bit_count() if answered else 0,
            counts[order.next] + draws[order.next],
            0 if order.second == order.next else counts[order.second] + draws[order.second],
            counts[order.previous] + draws[order.previous],
            fewest,
            ranking[1][0] if len(ranking) > 1 else 0,
            sum([count for count, _, _ in ranking]) // len(ranking),
            max(most + 12 - mercy, 0) if mercy else 0,
            leader_waits,
            leader_waits < order.waits[seat],
            len(leader.clues.known) * 4 // max(counts[leader_seat], len(leader.clues.known), 1),
            min(follower.clues.bluffs, 2),
            0 if partner is None else counts[partner] + draws[partner],
            0 if partner is None else order.waits[partner],
            order.next == partner,
            order.victims,
            victim_cards,
            victim_draws,
            victim == seat,
            victim is not None and victim == partner,
            victim == leader_seat,
            0 < mercy <= victim_cards + victim_draws,
            color is not view.color,
            min(len(view.draw_next), LARGEST) if outcome.top.number is None else 0,
            move_flags[-1] and type(view.phase) is AwaitingKeep,
            move_flags[-1] and type(view.phase) is not AwaitingPlay,
            follower.clues.chose is color,
            follower.clues.chose is color and follower.clues.left_by_wild,
            follower.clues.left is color,
            follower.clues.left is color and follower.clues.left_by_wild,
            previous.clues.chose is color,
            previous.clues.left is color,
            leader.clues.chose is color,
            leader.clues.left is color,
        ]
        return bytes(percents + table) + move_flags + outcome.card + hand.shape + hand.on(outcome.top, color)
