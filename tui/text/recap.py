"""What was done to a player since their last move, in one line."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.game import events as game
from engine.game.cards import Card
from engine.game.events import Cause, Event
from engine.game.view import View
from tui.text.cards import named
from tui.text.lines import Inked, Line, Piece, count, dim, joined
from tui.text.people import People
from tui.text.rulings import latest, ruling

Clause = list[Piece]


class _Hit(NamedTuple):
    clause: Clause
    brief: str = ""  # for what is neither a draw nor a skip, since those are added up
    waiting: bool = False  # it is yet to be faced, so the prompt tells of it too


def last_move(round: Sequence[Event], seat: int | None) -> int:
    """The place of that seat's last play or draw, or else of the deal."""
    for place in reversed(range(len(round))):
        match round[place]:
            case game.Played(seat=mover) | game.Drew(seat=mover, cause=Cause.TURN) if mover == seat:
                return place
    return 0


def new_cards(recent: Sequence[Event], seat: int | None) -> Counter[Card]:
    """Those that the reader was given in `recent`, unless their whole hand has been replaced since."""
    new: Counter[Card] = Counter()
    for event in recent:
        match event:
            case game.Received():
                new.update(event.cards)
            case game.Exchanged():
                new = new - Counter([event.gave]) + Counter([event.got])
            case game.Flipped() | game.Rotated() | game.HandsShuffled():
                new.clear()
            case game.Swapped() if seat in (event.seat, event.target):
                new.clear()
    return new


def recaps(round: Sequence[Event], view: View, people: People) -> list[Line]:
    """Ways to say it, the fullest first. There are none if nothing was done to the reader."""
    start, reader = last_move(round, view.seat), _Reader(round, view, people)
    hits = {place: hit for place in range(start, len(round)) if (hit := reader.hit(place))}
    if not hits:
        return []
    explained = {place: [*hit.clause, *reader.why(place)] for place, hit in hits.items()}
    past = [place for place, hit in hits.items() if not hit.waiting] or list(hits)
    since: Clause = []
    if isinstance(mine := round[start], game.Played) and reader.source(min(hits)) != start:
        since = [dim("Since your "), named(mine.cards[-1]), dim(": ")]
    briefly: list[Clause] = [[brief] for brief in dict.fromkeys(hit.brief for hit in hits.values()) if brief]
    return [
        _sentence(list(explained.values()), since),
        _sentence(list(explained.values())),
        _sentence([explained[place] for place in past]),
        _sentence([hits[place].clause for place in past]),
        _sentence([*briefly, *_totals(round[start:], view.seat)] or [hits[past[-1]].clause]),
    ]


def _sentence(clauses: Sequence[Clause], start: Sequence[Piece] = ()) -> Line:
    """A name is an `Inked`, so that it keeps its letter case at the start."""
    first, *rest = [*start, *joined(clauses, "; "), Inked(".", "text")]
    return [first[0].upper() + first[1:] if isinstance(first, str) else first, *rest]


def _totals(recent: Sequence[Event], me: int | None) -> Iterator[Clause]:
    draws = (each for each in recent if isinstance(each, game.Drew) and each.cause is not Cause.TURN)
    if drawn := sum(each.count for each in draws if each.seat == me):
        yield ["you drew ", _cards(drawn)]
    if skips := sum(isinstance(each, game.Skipped) and each.seat == me for each in recent):
        yield ["you were skipped" + {1: "", 2: " twice"}.get(skips, f" {skips} times")]


def _cards(number: int) -> Inked:
    return Inked(count(number, "card"), "bad")


class _Reader(NamedTuple):
    """Reads a round's events, which it knows by their places, as one player sees them."""

    round: Sequence[Event]
    view: View
    people: People

    def hit(self, place: int) -> _Hit | None:
        me = self.view.seat
        match event := self.round[place]:
            case game.Drew() if event.seat == me and event.count and event.cause is not Cause.TURN:
                return _Hit([*self._cause_of(event, place), " cost you ", _cards(event.count)])
            case game.Stacked() if self.view.stacks[event.seat] and self._last(game.Stacked) == place:
                return _Hit(self._stacked(event, place), waiting=True)
            case game.Marked() if self.view.marks[event.seat] and self._last(game.Marked) == place:
                return _Hit([*self._card(place), " would skip you"], waiting=True)
            case game.Skipped() if event.seat == me:
                marked = self._last(game.Marked, place)
                return _Hit([*self._card(place if marked is None else marked), " skipped you"])
            case game.Exchanged() if (trade := latest(self.round[:place], game.Traded)) and trade.seat != me:
                took: Clause = [" took your ", named(event.gave), " and gave you ", named(event.got)]
                return _Hit([self._name(trade.seat), *took], f"you lost your {named(event.gave).text}")
            case game.Swapped() if event.target == me:
                return _Hit([self._name(event.seat), " swapped hands with you"], "you have another hand")
            case game.Rotated() | game.HandsShuffled() if self._mover(place) != me:
                return _Hit([*self._card(place), " gave you another hand"], "you have another hand")
            case game.Flipped() if self._mover(place) != me:
                return _Hit([*self._card(place), " turned your hand over"], "your hand was turned over")
        return None

    def why(self, place: int) -> Clause:
        event = self.round[place]
        why = ruling(event, self.round[max(0, place - 2) : place], self.people)
        own_draw = isinstance(event, game.Drew) and event.cause in (Cause.OWN_CARD, Cause.DRAW_NEXT)
        if own_draw and new_cards(self.round[place:], self.view.seat) == Counter(self.view.hand):
            why = "a last card's own draw comes before going out"
        return [dim(f" ({why})")] if why else []

    def source(self, place: int) -> int:
        """The play, the Rainbow's run or the deal that led to this event."""
        while place and not isinstance(self.round[place], game.Played | game.RainbowRan | game.Dealt):
            place -= 1
        return place

    def _mover(self, place: int) -> int | None:
        source = self.round[self.source(place)]
        return source.seat if isinstance(source, game.Played) else None

    def _name(self, seat: int) -> Piece:
        return "you" if seat == self.view.seat else Inked(self.people.names[seat], "text")

    def _card(self, place: int) -> Clause:
        match source := self.round[self.source(place)]:
            case game.Played() if source.seat == self.view.seat:
                return ["your ", named(source.cards[-1])]
            case game.Played():
                return [self._name(source.seat), "'s ", named(source.cards[-1])]
            case game.RainbowRan(found=Card() as found):
                return ["the Rainbow's ", named(found)]
        return ["the opening card" if isinstance(source, game.Dealt) else "an earlier card"]

    def _last(self, kind: type[game.Stacked | game.Marked], before: int | None = None) -> int | None:
        """The last of that kind on the reader."""
        for place in reversed(range(len(self.round))[:before]):
            if isinstance(event := self.round[place], kind) and event.seat == self.view.seat:
                return place
        return None

    def _passed_on_by(self, place: int) -> int | None:
        """The player whose card this is, if it answered a stack that lay on them."""
        mover = self._mover(place)
        for event in reversed(self.round[: self.source(place)]):
            match event:
                case game.Stacked() if event.seat == mover:
                    return mover
                case game.Played() | game.Challenged() | game.Drew(cause=Cause.STACK | Cause.RAINBOW) if (
                    event.seat == mover
                ):
                    break
        return None

    def _stacked(self, event: game.Stacked, place: int) -> Clause:
        if (mover := self._passed_on_by(place)) is not None:
            return [self._name(mover), " passed the stack on to you"]
        if event.stack.colors or event.stack.rainbows:
            return [*self._card(place), " is aimed at you"]
        return [*self._card(place), f" put {count(event.stack.count, 'card')} on you"]

    def _cause_of(self, event: game.Drew, place: int) -> Clause:
        earlier = self.round[:place]
        match event.cause:
            case Cause.STACK if (stacked := self._last(game.Stacked, place)) is not None:
                mover = self._passed_on_by(stacked)
                return self._card(stacked) if mover is None else ["the stack from ", self._name(mover)]
            case Cause.RAINBOW:
                return ["a ", named(Card("rainbow"))]
            case Cause.DRAW_NEXT:
                return [named(Card("draw-next"))]
            case Cause.CHALLENGE if (challenge := latest(earlier, game.Challenged)) and challenge.guilty:
                return [self._name(challenge.seat), " called your bluff, which"]
            case Cause.CHALLENGE:
                return ["your challenge"]
            case Cause.CAUGHT if catch := latest(earlier, game.Caught):
                return [self._name(catch.by), " caught you without UNO, which"]
        return self._card(place)
