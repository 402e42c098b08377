"""Every reason is checked against the whole round, and against what its move then does."""

from random import Random

from msgspec.structs import replace

from engine.bots.bot import Bot
from engine.bots.hand_sense import appeal
from engine.bots.hard import HardBot
from engine.bots.tips import Tip, Tipster, Why
from engine.game.cards import Card, Color
from engine.game.cards.definition import KNOWN
from engine.game.events import Cause, Drew, Marked, Rotated, Skipped, Stacked, Swapped
from engine.game.match import Match
from engine.game.moves import Accept, Challenge, Draw, Pass, Play
from engine.game.playable import hand_after
from engine.game.rules import CLASSIC, FLIP, KORBO, NO_MERCY, OFFICIAL
from tests.engine.bots.rounds import EVERYTHING, decisions
from tests.engine.game.position import position
from tui.text.tips import REASONS, reason

TABLES = [(CLASSIC, 2), (OFFICIAL, 3), (KORBO, 2), (KORBO, 5), (EVERYTHING, 4), (NO_MERCY, 3), (FLIP, 2)]
WILDS = {key for key in KNOWN if key.startswith("wild")}


class Follower(Bot):
    """Takes every tip."""

    def __init__(self):
        self.tipster, self.hard = Tipster(), HardBot(Random(0))

    def observe(self, events):
        self.tipster.observe(events)
        self.hard.observe(events)

    def choose(self, view):
        self.tip = self.tipster.tip(view)
        assert self.tip.move == self.hard.choose(view)
        return self.tip.move

    jump_in = choose


def holds(tip, view, events, after, drew_on):
    """Whether the tip's sentence is true. `after` is the round once the move is made."""
    move, seat = tip.move, view.seat
    laid = move.cards if isinstance(move, Play) else ()
    rest = hand_after(view.hand, laid) if laid else view.hand
    lengths = {color: sum(card.color is color for card in rest) for color in view.colors}
    following = view.next_player()
    counted = tip.seat not in (None, seat) and view.counts[tip.seat] == tip.count
    stacked = {event.seat for event in events if isinstance(event, Stacked)}
    marked = {event.seat for event in events if isinstance(event, Marked)}
    moved = Rotated(view.direction) in events and tip.seat == view.next_player(-1)
    return {
        Why.NOTHING_FITS: lambda: not view.leads,
        Why.DRAWN_MISFITS: lambda: view.drawn and not view.leads,
        Why.NO_ANSWER: lambda: move == Accept() and not view.leads,
        Why.SAVES_WILD: lambda: move in (Draw(), Pass()) and WILDS & set(view.leads),
        Why.SAVES_CARD: lambda: move in (Draw(), Pass()) and view.leads,
        Why.SAVES_ANSWER: lambda: move == Accept() and view.leads,
        Why.MAY_BE_BLUFF: lambda: move == Challenge() and counted and tip.seat == events[0].suspect,
        Why.HIGHEST_NUMBER: lambda: all(move.card.number >= (card.number or 0) for card in view.hand),
        Why.TRADES_UP: lambda: (
            all(appeal(card) <= appeal(move.take) for card in view.their_hand)
            and all(appeal(card) >= appeal(move.give) for card in view.hand)
        ),
        Why.EMPTIES_HAND: lambda: not rest,
        Why.JUMPS_IN: lambda: events[0].jumped_in,
        Why.PASSES_STACK: lambda: view.stacks[seat] and stacked and seat not in stacked,
        Why.DODGES_SKIP: lambda: view.marks[seat] and laid and Skipped(seat) not in events,
        Why.TAKES_HAND: lambda: counted and (moved or Swapped(seat, tip.seat) in events),
        Why.HITS_LEADER: lambda: (
            counted
            and tip.count <= 2
            and tip.seat == (following if move.target is None else move.target)
            and (tip.seat in stacked | marked or laid[-1] in (Card.LOTTERY, Card.WAR, Card.TRADE))
        ),
        Why.SHEDS_SEVERAL: lambda: len(view.hand) - len(rest) == tip.count > 1,
        Why.PLAYS_AGAIN: lambda: after.turn == seat,
        Why.DREW_ON_COLOR: lambda: (tip.seat, tip.color) in drew_on and after.color is tip.color,
        Why.LONGEST_COLOR: lambda: lengths[tip.color] == max(lengths.values()) and after.color is tip.color,
        Why.SOONEST_COLOR: lambda: lengths[tip.color] == min(lengths.values()),
        Why.FLIPS: lambda: after.side != view.side,
        Why.KEEPS_WILD: lambda: laid and WILDS & set(rest),
        Why.CAN_FOLLOW: lambda: lengths[tip.color] == tip.count > 0 and after.color is tip.color,
        Why.ONLY_FIT: lambda: view.leads == laid,
        Why.LAST_OF_COLOR: lambda: laid[0].color is tip.color and not lengths[tip.color],
        Why.SHEDS_POINTS: lambda: laid[0].points == tip.count,
    }[tip.why]()


def test_every_tip_is_hards_move_with_a_true_reason():
    seen = set()
    for seed in range(84):
        rules, seats = TABLES[seed % len(TABLES)]
        match, drew_on = Match(replace(rules, move_limit=100), seats), set()
        bots = [Follower() for _ in range(seats)]
        for view, _, events in decisions(match, bots, seed):
            tip = bots[view.seat].tip
            if not (match.result and match.result.by_limit):
                assert holds(tip, view, events, match.round, drew_on), (tip, view)
            assert len(reason(tip, [""] * seats)) <= 60
            drew_on |= {
                (view.seat, view.color) for e in events if isinstance(e, Drew) and e.cause is Cause.TURN
            }
            seen.add(tip.why)
    assert seen == set(Why)


def test_every_reason_has_words():
    assert set(REASONS) == set(Why)


def test_a_name_stays_text():
    tip = Tip(Draw(), Why.HITS_LEADER, seat=1, count=1)
    assert reason(tip, ["Ada", "{color} [b]"]) == "It is aimed at {color} [b], who is down to 1 card."


def test_a_tip_needs_no_history():
    tip = Tipster().tip(position("blue-1 blue-2 red-1 | red-2", top="wild").view(0))
    assert tip.move.color is Color.BLUE
    assert reason(tip, ["Ada", "Bo"]) == "It leaves play in blue, your longest color."
