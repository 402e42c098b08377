"""Why one move is better than another: the weightiest of the things that it does and the other does not."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto

from msgspec import Struct

from engine.bots.hand_sense import NEARLY_OUT, held
from engine.bots.memory import Memory
from engine.game.cards import Card, Color, Kind
from engine.game.moves import Accept, Challenge, Move, Pick, Trade
from engine.game.phases import AwaitingColor, FacingStack
from engine.game.playable import matching
from engine.game.view import View
from engine.review.outlook import Outlook, outlook


class Why(IntEnum):
    """The weightiest first."""

    GOES_OUT = auto()
    STAYS_IN = auto()
    MAY_BE_BLUFF = auto()
    NO_SIGN_OF_BLUFF = auto()
    PASSES_STACK = auto()
    DODGES_SKIP = auto()
    AVOIDS_DRAW_NEXT = auto()
    TAKES_HAND = auto()
    REFUSES_HAND = auto()
    AVOIDS_BACKFIRE = auto()
    SPARES_PARTNER = auto()
    HITS_LEADER = auto()
    PASSES_OVER_LEADER = auto()
    # From here on, a difference is a matter of judgment, and is told only of the two moves compared.
    SHEDS_MORE = auto()
    SHEDS_CARD = auto()
    SAVES_ANSWER = auto()
    KEEPS_WILD = auto()
    AVOIDS_CHALLENGE = auto()
    PLAYS_AGAIN = auto()
    DREW_ON_COLOR = auto()
    SUITS_PARTNER = auto()
    HIGHER_NUMBER = auto()
    TAKES_CARD = auto()
    SOONER_COLOR = auto()
    SETS_DRAW_NEXT = auto()
    AVOIDS_GAMBLE = auto()
    GAMBLES_EARLY = auto()
    FLIPS = auto()
    AVOIDS_FLIP = auto()
    AVOIDS_CHOSEN_COLOR = auto()
    LONGER_COLOR = auto()
    MAKES_DRAW = auto()
    DRAWS_TO_COLOR = auto()
    SKIPS = auto()
    SLOWS_RIVAL = auto()
    KEEPS_ACTION = auto()
    KEEPS_COLOR = auto()
    SCARCER_COLOR = auto()
    KEEPS_FACE = auto()
    KEEPS_CARD = auto()
    NOTHING_STANDS_OUT = auto()
    # For a tip with nothing to compare it to.
    JUMPS_IN = auto()
    ONLY_FIT = auto()
    NOTHING_FITS = auto()
    DRAWN_MISFITS = auto()
    NO_ANSWER = auto()


LAST_PRESSING = Why.PASSES_OVER_LEADER
_GAMBLES = (Kind.LOTTERY, Kind.WAR, Kind.MATCH)  # each can make its own player draw


class Explanation(Struct, frozen=True):
    why: Why
    seat: int | None = None
    count: int = 0
    card: Card | None = None
    color: Color | None = None
    other_count: int = 0  # these two are the worse move's
    other_color: Color | None = None


def reason_for(view: View, memory: Memory, better: Move, worse: Move) -> Explanation:
    comparison = _Comparison(view, memory, outlook(view, better), outlook(view, worse))
    return min(comparison.differences(), key=lambda reason: reason.why)


class _Comparison:
    """Each method yields what speaks for the better move."""

    def __init__(self, view: View, memory: Memory, better: Outlook, worse: Outlook) -> None:
        self.view, self.memory, self.better, self.worse = view, memory, better, worse
        self.opponents = [
            seat for seat in view.starting_with(view.turn) if seat not in view.team(view.seat or 0)
        ]

    def differences(self) -> Iterator[Explanation]:
        yield from self._ending()
        yield from self._answering()
        yield from self._hand_size()
        yield from self._other_seats()
        yield from self._cards_played()
        # What one keeps, and the color that suits it, mean nothing once the hand is given away.
        if self.better.giver is None and self.worse.giver is None:
            yield from self._cards_kept()
            yield from self._own_color()
        yield from self._others_colors()
        yield Explanation(Why.NOTHING_STANDS_OUT)

    def _ending(self) -> Iterator[Explanation]:
        if self.better.goes_out and not self.worse.goes_out:
            yield Explanation(Why.GOES_OUT)
        if self.worse.knocked_out and not self.better.knocked_out:
            yield Explanation(Why.STAYS_IN)

    def _answering(self) -> Iterator[Explanation]:
        view, better, worse = self.view, self.better, self.worse
        suspect = view.phase.suspect if isinstance(view.phase, FacingStack) else None
        if suspect is not None and isinstance(better.move, Challenge):
            yield Explanation(Why.MAY_BE_BLUFF, suspect, view.counts[suspect])
        if suspect is not None and isinstance(worse.move, Challenge) and not better.card:
            yield Explanation(Why.NO_SIGN_OF_BLUFF, suspect, view.counts[suspect])
        if Accept.action in view.may and better.card and not (worse.card or better.draws):
            yield Explanation(Why.PASSES_STACK if isinstance(view.phase, FacingStack) else Why.DODGES_SKIP)
        if isinstance(better.move, Accept) and worse.card:
            yield Explanation(Why.SAVES_ANSWER, card=worse.card)

    def _hand_size(self) -> Iterator[Explanation]:
        view, better, worse = self.view, self.better, self.worse
        if worse.card and worse.draws > better.draws:
            why = Why.AVOIDS_BACKFIRE if worse.card.number is None else Why.AVOIDS_DRAW_NEXT
            yield Explanation(why, count=worse.draws, card=worse.card)
        if self._cards_left(better) >= self._cards_left(worse):
            return
        if better.giver is not None and view.counts[better.giver] < len(better.kept):
            yield Explanation(Why.TAKES_HAND, better.giver, view.counts[better.giver])
        elif worse.giver is not None and view.counts[worse.giver] > len(worse.kept):
            yield Explanation(Why.REFUSES_HAND, worse.giver, view.counts[worse.giver], worse.card)
        elif better.card and not worse.card:
            yield Explanation(
                Why.SHEDS_CARD, count=self._cards_left(better), other_count=self._cards_left(worse)
            )
        elif len(better.kept) < len(worse.kept):
            shed, fewer = (len(view.hand) - len(each.kept) for each in (better, worse))
            yield Explanation(Why.SHEDS_MORE, count=shed, other_count=fewer)

    def _cards_left(self, after: Outlook) -> int:
        return len(after.kept) + after.draws if after.giver is None else self.view.counts[after.giver]

    def _other_seats(self) -> Iterator[Explanation]:
        view, better, worse = self.view, self.better, self.worse
        if view.partner in worse.hits and view.partner not in better.hits:
            yield Explanation(Why.SPARES_PARTNER, view.partner, card=worse.card)
        if better.next == view.seat != worse.next and better.giver is None and _can_follow(better):
            yield Explanation(Why.PLAYS_AGAIN)
        for seat in self.opponents:
            cards, leading = view.counts[seat], view.counts[seat] <= NEARLY_OUT
            if better.hits.get(seat, -1) > worse.hits.get(seat, -1):
                if leading:
                    yield Explanation(Why.HITS_LEADER, seat, cards)
                elif better.hits[seat]:
                    yield Explanation(Why.MAKES_DRAW, seat, better.hits[seat])
                elif better.card and _draws_to_color(better.card):
                    yield Explanation(Why.DRAWS_TO_COLOR, seat)
                elif better.next != seat:
                    yield Explanation(Why.SKIPS, seat)
            elif worse.next == seat and view.counts[better.next] > cards:
                yield Explanation(Why.PASSES_OVER_LEADER if leading else Why.SLOWS_RIVAL, seat, cards)

    def _cards_played(self) -> Iterator[Explanation]:
        better, worse = self.better, self.worse
        kind, other_kind = (each.card and each.card.kind for each in (better, worse))
        if worse.bluff and not better.bluff:
            yield Explanation(Why.AVOIDS_CHALLENGE, card=worse.card, color=self.view.color)
        if kind != other_kind:
            if kind is Kind.DRAW_NEXT:
                yield Explanation(Why.SETS_DRAW_NEXT)
            if other_kind in _GAMBLES and kind not in _GAMBLES:
                yield Explanation(Why.AVOIDS_GAMBLE, card=worse.card)
            if kind in _GAMBLES and better.kept:
                yield Explanation(Why.GAMBLES_EARLY, card=better.card)
            if Kind.FLIP in (kind, other_kind):
                yield Explanation(Why.FLIPS if kind is Kind.FLIP else Why.AVOIDS_FLIP)
        match better.move, worse.move:
            case Pick(card), Pick(lower) if card.points > lower.points:
                yield Explanation(Why.HIGHER_NUMBER, card=card)
            case Trade(take), Trade(other) if take != other and take.number is None:
                yield Explanation(Why.TAKES_CARD, card=take)

    def _cards_kept(self) -> Iterator[Explanation]:
        better, worse = self.better.kept, self.worse.kept
        wilds, fewer_wilds = (sum(map(_is_wild, kept)) for kept in (better, worse))
        for card in dict.fromkeys(better):
            if better.count(card) <= worse.count(card) or card not in self.view.hand:
                continue
            if _is_wild(card) and wilds > fewer_wilds:
                yield Explanation(Why.KEEPS_WILD, card=card)
            elif card.number is None:
                yield Explanation(Why.KEEPS_ACTION, card=card)
            elif not held(worse, card.color):
                yield Explanation(Why.KEEPS_COLOR, color=card.color)
            elif all(other.face != card.face for other in worse) and _faces(better) > _faces(worse):
                yield Explanation(Why.KEEPS_FACE, card=card)
            elif not self.better.card:
                yield Explanation(Why.KEEPS_CARD, card=card)

    def _own_color(self) -> Iterator[Explanation]:
        color, other = self.better.color, self.worse.color
        if not (color and other) or color is other:
            return
        mine, fewer = held(self.better.kept, color), held(self.worse.kept, other)
        if self.view.phase == AwaitingColor("roulette"):
            if self._seen(color) < self._seen(other):
                yield Explanation(Why.SOONER_COLOR, color=color, other_color=other)
        elif mine > fewer:
            yield Explanation(Why.LONGER_COLOR, count=mine, color=color, other_count=fewer, other_color=other)

    def _others_colors(self) -> Iterator[Explanation]:
        view, color, other = self.view, self.better.color, self.worse.color
        if not (color and other) or color is other or view.phase == AwaitingColor("roulette"):
            return
        for seat in self.opponents:
            reading = self.memory.readings[seat]
            if seat != self.better.next and view.counts[seat] > NEARLY_OUT:
                continue
            if reading.drew_on is color and reading.at_most[color] < min(reading.at_most[other], NEARLY_OUT):
                yield Explanation(Why.DREW_ON_COLOR, seat, color=color)
            if reading.chose is other:
                yield Explanation(Why.AVOIDS_CHOSEN_COLOR, seat, other_color=other)
        if view.partner is not None and held(view.partner_hand, color) > held(view.partner_hand, other):
            yield Explanation(Why.SUITS_PARTNER, view.partner, held(view.partner_hand, color), color=color)
        if self._seen(color) > self._seen(other):
            yield Explanation(Why.SCARCER_COLOR, color=color, other_color=other)

    def _seen(self, color: Color) -> int:
        """The cards of a color that are in nobody else's hand, nor in the draw pile."""
        return self.memory.gone_colors[color] + held(self.view.hand, color)


def _is_wild(card: Card) -> bool:
    return card.names_color and not card.traits.korbo


def _draws_to_color(card: Card) -> bool:
    return card.definition.draw_to_color or card.kind in (Kind.RAINBOW, Kind.ROULETTE)


def _faces(cards: Sequence[Card]) -> int:
    return len({card.face for card in cards})


def _can_follow(after: Outlook) -> bool:
    return bool(matching(after.kept, after.top, after.color))
