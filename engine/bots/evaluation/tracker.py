"""Follows a round from one seat: which cards are gone, and what each hand holds or seems to lack."""

from collections.abc import Sequence

from engine.bots.evaluation.card_sets import ANY_CARD, CardSets, card_sets
from engine.game import events as happened
from engine.game.cards import Card, Color, Side
from engine.game.events import Cause, Event
from engine.game.playable import color_after
from engine.game.view import View

_TURN, _ROULETTE = Cause.TURN, Cause.ROULETTE  # Python 3.11 is slow to find a member on its enum
_NO_CLUE = {happened.Stacked, happened.Marked, happened.Skipped, happened.Reversed, happened.Called}


class HandClues:
    """What is known of one hand. The clues follow the hand when it changes places."""

    def __init__(self, known: Sequence[Card] = ()) -> None:
        self.known = list(known)
        # The other cards, in groups by when they were drawn, oldest first: what each group may be, and
        # how many it has. The oldest has all that the rest leave, so its number is never read.
        self.possible = [ANY_CARD]
        self.sizes = [0]
        self.chose: Color | None = None  # the color that its player last changed to
        self.left: Color | None = None  # and the one that they changed from
        self.left_by_wild = False
        self.bluffs = 0  # cards played that the hand had seemed to lack

    def add_unknown(self, count: int, possible: int = ANY_CARD) -> None:
        if possible == self.possible[-1]:
            self.sizes[-1] += count
        elif count > 0:
            self.possible.append(possible)
            self.sizes.append(count)

    def rule_out(self, cards: int) -> None:
        groups = zip(self.possible[1:], self.sizes[1:], strict=True)
        self.possible, self.sizes = [self.possible[0] & ~cards], [0]
        for possible, size in groups:
            self.add_unknown(size, possible & ~cards)

    def remove(self, card: Card, sets: CardSets) -> None:
        if card in self.known:
            self.known.remove(card)
            return
        copies = sets.copies((card,))
        for place, possible in enumerate(self.possible):
            if possible & copies:
                self.sizes[place] -= 1
                if place and not self.sizes[place]:
                    del self.possible[place], self.sizes[place]
                return
        self.bluffs += 1
        self.possible = [possible | sets.of_color(card.color) for possible in self.possible]


class Tracker:
    """It may begin in mid-round. Events wait until a view comes, which says what the rules are."""

    def __init__(self) -> None:
        self._waiting: list[Event] = []
        self._begin()

    def _begin(self, seats: int = 0) -> None:
        self.hands = [HandClues() for _ in range(seats)]
        self.color_before: Color | None = None  # in force before the last play
        self._side: Side = "light"
        self._gone: dict[Side, int] = {"light": 0, "dark": 0}
        self._top: Card | None = None
        self._color: Color | None = None
        self._drawer: int | None = None  # who has drawn a card, and not yet played or kept it
        self._out: tuple[int, ...] = ()
        self._backs: tuple[tuple[Card, ...], ...] = ()

    def observe(self, events: Sequence[Event]) -> None:
        if events and type(events[0]) is happened.Dealt:
            self._waiting.clear()
        self._waiting += events

    def catch_up(self, view: View) -> None:
        """Work through the events so far, which led to this view."""
        assert view.seat is not None
        while len(self.hands) < view.seats:
            self.hands.append(HandClues())
        sets = card_sets(view.rules, self._side)
        for event in self._waiting:
            # The commonest events are told apart without `match`, which is slower.
            if type(event) is happened.Played:
                self._played(event, sets)
            elif type(event) is happened.Drew:
                self._drew(event, sets)
            elif type(event) is happened.Passed:
                self._keep_drawn(sets)
            elif type(event) not in _NO_CLUE:
                self._rarer_event(event, view, sets)
                sets = card_sets(view.rules, self._side)
        self._waiting.clear()
        self._side, self._top, self._color = view.side, view.top, view.color
        self._out, self._backs = view.out, view.backs
        self.hands[view.seat] = HandClues(view.hand)
        if view.partner_hand and view.partner is not None:
            self.hands[view.partner] = HandClues(view.partner_hand)

    @property
    def gone(self) -> int:
        """The discards, as a set of the side that is up."""
        return self._gone[self._side]

    def _discard(self, cards: Sequence[Card], sets: CardSets) -> None:
        self._gone[self._side] = sets.add(self._gone[self._side], cards)

    def _lay(self, seat: int, cards: Sequence[Card], sets: CardSets) -> None:
        self._discard(cards, sets)
        for card in cards:
            self.hands[seat].remove(card, sets)

    def _played(self, play: happened.Played, sets: CardSets) -> None:
        hand, color = self.hands[play.seat], color_after(play.cards, play.color, self._color)
        just_drawn = self._drawer == play.seat
        if just_drawn and play.cards[0] not in hand.known:
            self._discard(play.cards, sets)
        else:
            self._lay(play.seat, play.cards, sets)
        if play.color or (color is not self._color and not just_drawn):
            hand.chose, hand.left_by_wild = color, play.color is not None
            hand.left = None if just_drawn or color is self._color else self._color
        elif color is hand.chose:
            hand.chose = None
        self.color_before = self._color
        self._top, self._color, self._drawer = play.cards[-1], color, None

    def _drew(self, draw: happened.Drew, sets: CardSets) -> None:
        """Whoever draws on their turn is taken to have had nothing to play."""
        hand = self.hands[draw.seat]
        if draw.cause is _TURN and draw.count and self._top:
            hand.add_unknown(draw.count - 1)
            hand.rule_out(sets.fitting(self._top, self._color))
            self._drawer = draw.seat
        elif draw.cause is not _ROULETTE:
            hand.add_unknown(draw.count)

    def _keep_drawn(self, sets: CardSets) -> None:
        """A card that is kept most likely did not fit."""
        if self._drawer is not None and self._top:
            self.hands[self._drawer].add_unknown(1, ~sets.fitting(self._top, self._color))
        self._drawer = None

    def _rarer_event(self, event: Event, view: View, sets: CardSets) -> None:
        hands = self.hands
        match event:
            case happened.Received():
                hands[event.to].known += event.cards
            case happened.Dealt():
                self._begin(view.seats)
                self._turn_up(event.top, card_sets(view.rules, "light"))
            case happened.Reshuffled():
                self._gone = {"light": self.gone & sets.korbo if view.rules.korbo_once else 0, "dark": 0}
                self._discard([self._top] if self._top else [], sets)
            case happened.ColorNamed():
                self._color = event.color
            case happened.RainbowRan() if event.found:
                self._turn_up(event.found, sets)
            case happened.RouletteRan() if event.seat != view.seat:  # one's own come as `Received`
                hands[event.seat].known += event.cards
            case happened.Discarded():
                self._lay(event.seat, event.cards, sets)
                hands[event.seat].rule_out(sets.of_color(self._color))
            case happened.WarFought():
                for seat, pick in zip((event.seat, event.target), event.picks, strict=True):
                    self._lay(seat, [pick] if pick else [], sets)
            case happened.Matched():
                for seat, shown in enumerate(event.shown):
                    if shown and shown not in hands[seat].known:
                        hands[seat].remove(shown, sets)
                        hands[seat].known.append(shown)
                    elif not shown and seat != event.seat:
                        hands[seat].rule_out(sets.of_color(event.color))
            case happened.HandSeen():
                hands[event.seat] = HandClues(event.cards)
                if self._top in event.cards:
                    hands[event.seat].known.remove(self._top)
            case happened.Exchanged():
                hands[event.other].remove(event.got, sets)
                hands[event.other].known.append(event.gave)
            case happened.Swapped():
                hands[event.seat], hands[event.target] = hands[event.target], hands[event.seat]
            case happened.Rotated():
                seats = [seat for seat in range(view.seats) if seat not in self._out][:: event.direction]
                moved = [hands[seat] for seat in seats]
                for place, seat in enumerate(seats):
                    hands[seat] = moved[place - 1]
            case happened.HandsShuffled():
                self.hands = [HandClues() for _ in hands]
            case happened.Flipped():
                # The backs are those of this seat's last view, so a few may have been played since.
                self.hands = [HandClues(backs) for backs in self._backs or [()] * view.seats]
                self._side, self._top, self._color, self._backs = event.side, event.top, event.top.color, ()
            case happened.KnockedOut() | happened.WentOut():
                self._out += (event.seat,)
                hands[event.seat] = HandClues()

    def _turn_up(self, card: Card, sets: CardSets) -> None:
        self._discard((card,), sets)
        self._top, self._color = card, card.color
