"""A tip: the move that `hard` would make in a person's seat, and a fact that speaks for it."""

from collections.abc import Sequence
from enum import Enum, auto
from random import Random

from msgspec import Struct

from engine.bots.choices import hand_giver, victim
from engine.bots.hand_sense import NEARLY_OUT, held
from engine.bots.hard import HardBot
from engine.game.cards import Card, Color, Kind
from engine.game.events import Event
from engine.game.forecast import forecast
from engine.game.moves import Accept, Challenge, Move, NameColor, Pick, Play, Trade
from engine.game.phases import AwaitingColor, FacingStack
from engine.game.playable import color_after, hand_after
from engine.game.view import View


class Why(Enum):
    NOTHING_FITS = auto()
    DRAWN_MISFITS = auto()
    NO_ANSWER = auto()
    SAVES_WILD = auto()
    SAVES_CARD = auto()
    SAVES_ANSWER = auto()
    MAY_BE_BLUFF = auto()
    HIGHEST_NUMBER = auto()
    TRADES_UP = auto()
    EMPTIES_HAND = auto()
    JUMPS_IN = auto()
    PASSES_STACK = auto()
    DODGES_SKIP = auto()
    TAKES_HAND = auto()
    HITS_LEADER = auto()
    SHEDS_SEVERAL = auto()
    PLAYS_AGAIN = auto()
    DREW_ON_COLOR = auto()
    LONGEST_COLOR = auto()
    SOONEST_COLOR = auto()
    FLIPS = auto()
    KEEPS_WILD = auto()
    CAN_FOLLOW = auto()
    ONLY_FIT = auto()
    LAST_OF_COLOR = auto()
    SHEDS_POINTS = auto()


class Tip(Struct, frozen=True):
    move: Move
    why: Why
    seat: int | None = None
    count: int = 0
    color: Color | None = None


class Tipster:
    def __init__(self) -> None:
        self._bot = HardBot(Random(0))

    def observe(self, events: Sequence[Event]) -> None:
        self._bot.observe(events)

    def tip(self, view: View) -> Tip:
        """For a view that waits for its seat, or offers it a jump-in."""
        move = self._bot.choose(view)
        match move:
            case Play():
                rest = hand_after(view.hand, move.cards, move.color)
                return _effect_tip(view, move, rest) or self._hand_tip(view, move, rest)
            case NameColor() if view.phase == AwaitingColor("roulette"):
                return Tip(move, Why.SOONEST_COLOR, color=move.color)
            case NameColor():
                return Tip(move, Why.LONGEST_COLOR, color=move.color)
            case Pick():
                return Tip(move, Why.HIGHEST_NUMBER)
            case Trade():
                return Tip(move, Why.TRADES_UP)
            case Challenge():
                assert isinstance(view.phase, FacingStack) and view.phase.suspect is not None
                return Tip(move, Why.MAY_BE_BLUFF, view.phase.suspect, view.counts[view.phase.suspect])
            case Accept():
                return Tip(move, Why.SAVES_ANSWER if view.leads else Why.NO_ANSWER)
        if not view.leads:
            return Tip(move, Why.DRAWN_MISFITS if view.drawn else Why.NOTHING_FITS)
        return Tip(move, Why.SAVES_WILD if _has_wild(view.leads) else Why.SAVES_CARD)

    def _hand_tip(self, view: View, play: Play, rest: list[Card]) -> Tip:
        """What the play does to the color in force and to the rest of the hand."""
        card, following = play.cards[0], view.next_player()
        color = color_after(play.cards, play.color, view.color)
        if card.kind is Kind.ROULETTE:  # someone else will name the color
            return Tip(play, Why.SHEDS_POINTS, count=card.points)
        estimate = self._bot.memory.estimates[following]
        if (
            card.kind in (Kind.NUMBER, Kind.WILD)
            and estimate.drew_on is color
            and not estimate.at_most[color]
        ):
            return Tip(play, Why.DREW_ON_COLOR, following, color=color)
        same = held(rest, color)
        if (play.color or card.color) and same and same == max(held(rest, other) for other in view.colors):
            return Tip(play, Why.LONGEST_COLOR, color=color)
        if card.color and _has_wild(view.leads):
            return Tip(play, Why.KEEPS_WILD)
        if same:
            return Tip(play, Why.CAN_FOLLOW, count=same, color=color)
        if len(view.leads) == 1 and not view.drawn:
            return Tip(play, Why.ONLY_FIT)
        if card.color:
            return Tip(play, Why.LAST_OF_COLOR, color=color)
        return Tip(play, Why.SHEDS_POINTS, count=card.points)


def _effect_tip(view: View, play: Play, rest: list[Card]) -> Tip | None:
    """What the play does at the table, where that is worth a word."""
    card, target = play.cards[-1], victim(view, play)
    if not rest:
        return Tip(play, Why.EMPTIES_HAND)
    if (giver := hand_giver(view, play)) is not None:
        return Tip(play, Why.TAKES_HAND, giver, view.counts[giver])
    if not view.may:
        return Tip(play, Why.JUMPS_IN)
    ahead = forecast(view, play.cards, play.color, play.target)
    if view.seat in ahead.hit:
        return None
    if Accept.action in view.may:
        return Tip(play, Why.PASSES_STACK if isinstance(view.phase, FacingStack) else Why.DODGES_SKIP)
    hits = target in ahead.hit or (card.aimable and card.traits.uncertain)
    if hits and target != view.partner and view.counts[target] <= NEARLY_OUT:
        return Tip(play, Why.HITS_LEADER, target, view.counts[target])
    if (shed := len(view.hand) - len(rest)) > 1:
        return Tip(play, Why.SHEDS_SEVERAL, count=shed)
    if card.kind is Kind.FLIP:
        return Tip(play, Why.FLIPS)
    if ahead.next == view.seat:
        return Tip(play, Why.PLAYS_AGAIN)
    return None


def _has_wild(cards: Sequence[Card]) -> bool:
    return any(card.names_color and not card.traits.korbo for card in cards)
