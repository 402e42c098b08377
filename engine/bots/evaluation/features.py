"""A position and a move as small whole numbers, which is all that the network sees.

A move is described by the table that it leaves, so what is learned of one card holds for any card like it.
The weights belong to these numbers in this order: after a change here, train again.
"""

from engine.bots.evaluation.outcome import FLIP, Outcome
from engine.bots.evaluation.situation import LARGEST, Situation
from engine.game.cards import Card
from engine.game.moves import Accept, Challenge, Draw, Move, NameColor, Pass, Pick, Play, Trade
from engine.game.phases import AwaitingKeep, AwaitingPlay, FacingStack
from engine.game.playable import hand_move, is_bluff

PERCENTS = 20  # a move's first features are percentages, and all others are counts
NEAR_MERCY = 12  # cards short of being knocked out, from which the distance is told

_MOVES: tuple[type, ...] = (Play, Draw, Pass, Accept, Challenge, NameColor, Pick, Trade, type(None))
_MOVE_FLAGS = {kind: [int(kind is other) for other in _MOVES] for kind in _MOVES}
_NO_CARD = [0] * 12


def table_features(situation: Situation) -> bytes:
    """What is the same for every move."""
    view, rules, sets = situation.view, situation.view.rules, situation.sets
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
            min((situation.unseen & sets.wilds).bit_count(), LARGEST),
            min(view.pile // 16, LARGEST),
            view.drawn is not None,
        ]
    )


def move_features(situation: Situation, move: Move | None) -> bytes:
    """None stands for no move: the table as it is."""
    outcome = Outcome(situation, move)
    fitting = situation.sets.fitting(outcome.top, outcome.color)
    numbers = [
        *_hidden_hands(outcome, fitting),
        *_prospects(outcome, fitting, move),
        *_own_turn(outcome, fitting),
        *_other_players(outcome),
        *_attack(outcome),
        *_discard_pile(outcome, waiting=move is None),
        *_color_changes(outcome),
        *_MOVE_FLAGS[type(move)],
        *(_card_laid(outcome, move.cards[-1]) if type(move) is Play else _NO_CARD),
        move.card.number or 0 if type(move) is Pick else 0,
    ]
    return bytes(numbers) + outcome.hand.shape + outcome.hand.on(outcome.top, outcome.color)


def _hidden_hands(outcome: Outcome, fitting: int) -> list[int]:
    """Percentages: what the players who matter most are likely to lack."""
    situation, order = outcome.situation, outcome.order
    of_color = situation.sets.of_color(outcome.color)
    follower, leader, previous = (
        outcome.odds(order.next),
        outcome.odds(outcome.leader),
        outcome.odds(order.previous),
    )
    again, answers = order.waits[situation.seat] == 0, _answers(outcome)
    return [
        0 if again else follower.lacks(fitting),
        0 if again else follower.lacks(of_color),
        follower.lacks_wild,
        follower.lacks_draw_card,
        leader.lacks(fitting),
        leader.lacks(of_color),
        leader.lacks_wild,
        leader.lacks_draw_card,
        previous.lacks(of_color),
        previous.lacks_draw_card,
        0 if order.second in (order.next, outcome.leader) else outcome.odds(order.second).lacks(of_color),
        0 if situation.partner is None else outcome.odds(situation.partner).lacks(fitting),
        100 - outcome.odds(order.victim).lacks(answers) if order.victim is not None and answers else 0,
    ]


def _prospects(outcome: Outcome, fitting: int, move: Move | None) -> list[int]:
    """Percentages: how the hand meets the cards that may come."""
    situation, follows = outcome.situation, outcome.hand.follows
    sets, unseen = situation.sets, situation.unseen
    of_color = sets.of_color(outcome.color)
    replies = outcome.odds(outcome.order.next).possible & fitting & ~sets.wilds
    return [
        _share(follows, unseen),
        _share(follows, replies),
        _share(~of_color, replies),
        min(_share(of_color, unseen, whole=200), 100),
        _share(fitting, unseen),
        _guilt(situation) if type(move) is Challenge else 0,
        100 * outcome.size // (outcome.size + outcome.cards(outcome.leader) or 1),
    ]


def _own_turn(outcome: Outcome, fitting: int) -> list[int]:
    situation, hand, answers = outcome.situation, outcome.hand, _answers(outcome)
    waits, playable = outcome.order.waits[situation.seat], hand.copies & fitting != 0
    return [
        outcome.size,
        outcome.unknown,
        _near_mercy(situation, outcome.size),
        situation.seat in situation.view.out,
        waits,
        playable and waits == 0,
        playable,
        (situation.sets.add(0, hand.cards) & answers).bit_count() if answers else 0,
    ]


def _other_players(outcome: Outcome) -> list[int]:
    situation, order, partner = outcome.situation, outcome.order, outcome.situation.partner
    counts = [count for count, _, _ in outcome.ranking]
    known = len(outcome.odds(outcome.leader).clues.known)
    return [
        outcome.cards(order.next),
        0 if order.second == order.next else outcome.cards(order.second),
        outcome.cards(order.previous),
        counts[0],
        counts[1] if len(counts) > 1 else 0,
        sum(counts) // len(counts),
        _near_mercy(situation, counts[-1]),
        order.waits[outcome.leader],
        order.waits[outcome.leader] < order.waits[situation.seat],
        4 * known // max(outcome.counts[outcome.leader], known, 1),
        min(outcome.odds(order.next).clues.bluffs, 2),
        0 if partner is None else outcome.cards(partner),
        0 if partner is None else order.waits[partner],
        order.next == partner,
    ]


def _attack(outcome: Outcome) -> list[int]:
    situation, victim = outcome.situation, outcome.order.victim
    if victim is None:
        return [0] * 7
    return [
        outcome.order.victims,
        outcome.counts[victim],
        outcome.order.draws[victim],
        victim == situation.seat,
        victim == situation.partner,
        victim == outcome.leader,
        0 < situation.view.rules.mercy <= outcome.cards(victim),
    ]


def _discard_pile(outcome: Outcome, waiting: bool) -> list[int]:
    view = outcome.situation.view
    return [
        outcome.color is not view.color,
        min(len(view.draw_next), LARGEST) if outcome.top.number is None else 0,
        waiting and type(view.phase) is AwaitingKeep,
        waiting and type(view.phase) is not AwaitingPlay,
    ]


def _color_changes(outcome: Outcome) -> list[int]:
    """Whether this color is one that others have sought or fled."""
    color, follower = outcome.color, outcome.odds(outcome.order.next).clues
    previous, leader = outcome.odds(outcome.order.previous).clues, outcome.odds(outcome.leader).clues
    return [
        follower.chose is color,
        follower.chose is color and follower.left_by_wild,
        follower.left is color,
        follower.left is color and follower.left_by_wild,
        previous.chose is color,
        previous.left is color,
        leader.chose is color,
        leader.left is color,
    ]


def _card_laid(outcome: Outcome, card: Card) -> list[int]:
    """What it does that the table does not show yet."""
    view, traits, flips = outcome.situation.view, card.traits, card.kind is FLIP
    challengeable = view.rules.challenge and traits.challengeable and type(view.phase) is not FacingStack
    return [
        card.names_color,
        traits.uncertain,
        traits.uncertain and card.draw_card,
        traits.duel,
        traits.draw_card,
        flips,
        hand_move(view.rules, card) != "off",
        challengeable,
        challengeable and is_bluff(view.hand, view.color),
        card.number is not None,
        _strong_cards(view.backs[outcome.order.next]) if flips else 0,
        _strong_cards(view.backs[outcome.order.previous]) if flips else 0,
    ]


def _strong_cards(cards: tuple[Card, ...]) -> int:
    return min(sum([card.color is None or card.draw_card for card in cards]), LARGEST)


def _answers(outcome: Outcome) -> int:
    """The set of cards that answer the first stack or skip."""
    victim = outcome.order.victim
    return 0 if victim is None else outcome.situation.sets.answering(outcome.order.stacks[victim])


def _guilt(situation: Situation) -> int:
    """The chance that a challenge succeeds, if the suspect plays whatever they hold."""
    phase = situation.view.phase
    assert isinstance(phase, FacingStack) and phase.suspect is not None
    return 100 - situation.odds(phase.suspect).lacks(situation.sets.of_color(situation.tracker.color_before))


def _near_mercy(situation: Situation, cards: int) -> int:
    mercy = situation.view.rules.mercy
    return max(cards + NEAR_MERCY - mercy, 0) if mercy else 0


def _share(cards: int, among: int, whole: int = 100) -> int:
    return whole * (cards & among).bit_count() // (among.bit_count() or 1)
