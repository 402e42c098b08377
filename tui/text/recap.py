"""What was done to a player since their last move, in one line."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.game import events as game
from engine.game.cards import Card
from engine.game.events import Cause, Event
from engine.game.view import View
from tui.text.cards import named
from tui.text.lines import Inked, Line, Piece, count, dim
from tui.text.narration import stack_text
from tui.text.people import People
from tui.text.rulings import latest, ruling

Clause = list[Piece]


def since_last_move(round: Sequence[Event], seat: int | None) -> Sequence[Event]:
    """From that seat's last play or draw on, or else from the deal."""
    for place in reversed(range(len(round))):
        match round[place]:
            case game.Played(seat=mover) | game.Drew(seat=mover, cause=Cause.TURN) if mover == seat:
                return round[place:]
    return round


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


def recaps(recent: Sequence[Event], view: View, people: People) -> list[Line]:
    """Ways to say it, the fullest first. There are none if nothing was done to the reader."""
    told = [
        (clause, _why(event, recent, place, view, people))
        for place, event in enumerate(recent)
        if (clause := _clause(event, recent[:place], recent[place + 1 :], view, people))
    ]
    if not told:
        return []
    explained = [[*clause, dim(f" ({why})" if why else "")] for clause, why in told]
    first = recent[0]
    since: Clause = []
    if isinstance(first, game.Played) and first.seat == view.seat:
        since = [dim("Since your "), named(first.cards[-1]), dim(": ")]
    forms = [_sentence(since, explained), _sentence([], explained), _sentence([], [each for each, _ in told])]
    return [*forms, _sentence([], list(_totals(recent, view.seat)) or [told[-1][0]])]


def _why(event: Event, recent: Sequence[Event], place: int, view: View, people: People) -> str:
    own_draw = isinstance(event, game.Drew) and event.cause in (Cause.OWN_CARD, Cause.DRAW_NEXT)
    if own_draw and new_cards(recent[place:], view.seat) == Counter(view.hand):  # the hand was empty
        return "a last card's own draw comes before going out"
    return ruling(event, recent[:place], people) if _is_about(event, view.seat) else ""


def _sentence(start: Clause, clauses: Sequence[Clause]) -> Line:
    line = [*start, *[piece for clause in clauses for piece in ("; ", *clause)][1:], "."]
    first = line[0]
    return [first[0].upper() + first[1:], *line[1:]] if isinstance(first, str) else line


def _totals(recent: Sequence[Event], me: int | None) -> Iterator[Clause]:
    mine = [event for event in recent if _is_about(event, me)]
    if drawn := sum(
        each.count for each in mine if isinstance(each, game.Drew) and each.cause is not Cause.TURN
    ):
        yield ["you had to draw ", _cards(drawn)]
    if skips := sum(isinstance(each, game.Skipped) for each in mine):
        yield ["you were skipped" + f" {skips} times" * (skips > 1)]


def _is_about(event: Event, me: int | None) -> bool:
    return getattr(event, "seat", None) == me


def _cards(number: int) -> Inked:
    return Inked(count(number, "card"), "bad")


def _name(seat: int, people: People) -> Piece:
    """A piece of its own, so that a name keeps its letter case at the start of a sentence."""
    return "you" if seat == people.me else Inked(people.names[seat], "text")


def _culprit(earlier: Sequence[Event], people: People) -> Clause:
    """The card that has just taken effect."""
    sources = (
        each for each in reversed(earlier) if isinstance(each, game.Played | game.RainbowRan | game.Dealt)
    )
    match source := next(sources, None):
        case game.Played() if source.seat == people.me:
            return ["your ", named(source.cards[-1])]
        case game.Played():
            return [Inked(people.whose(source.seat), "text"), " ", named(source.cards[-1])]
        case game.RainbowRan(found=Card() as found):
            return ["the Rainbow's ", named(found)]
        case game.Dealt():
            return ["the opening card"]
    return ["an earlier card"]


def _sender(earlier: Sequence[Event], kind: type[Event], people: People) -> Clause:
    """The card that last laid a stack or a skip on the reader."""
    places = (
        place for place, event in enumerate(earlier) if type(event) is kind and _is_about(event, people.me)
    )
    if (place := max(places, default=None)) is not None:
        return _culprit(earlier[:place], people)
    return ["the opening card" if latest(earlier[-1:], game.Dealt) else "an earlier card"]


def _clause(
    event: Event, earlier: Sequence[Event], later: Sequence[Event], view: View, people: People
) -> Clause | None:
    me = view.seat
    by_me = (played := latest(earlier, game.Played)) is not None and played.seat == me
    again = any(type(each) is type(event) and _is_about(each, me) for each in later)
    match event:
        case game.Drew() if event.seat == me and event.count:
            return _drew(event, earlier, people)
        case game.Stacked() if event.seat == me and view.stacks[event.seat] and not again:
            return [*_culprit(earlier, people), " put ", *stack_text(event.stack), " on you"]
        case game.Marked() if event.seat == me and view.marks[event.seat] and not again:
            return [*_culprit(earlier, people), " would skip you"]
        case game.Skipped() if event.seat == me:
            return [*_sender(earlier, game.Marked, people), " skipped you"]
        case game.Exchanged() if (trade := latest(earlier, game.Traded)) and trade.target == me:
            return [_name(trade.seat, people), " took your ", named(event.gave), " for a ", named(event.got)]
        case game.Swapped() if event.target == me:
            return [_name(event.seat, people), " swapped hands with you"]
        case game.Rotated() | game.HandsShuffled() if not by_me:
            return [*_culprit(earlier, people), " gave you another hand"]
        case game.Flipped() if not by_me:
            return [*_culprit(earlier, people), " turned your hand over"]
    return None


def _drew(event: game.Drew, earlier: Sequence[Event], people: People) -> Clause | None:
    cost: Clause = [" cost you ", _cards(event.count)]
    challenge, catch = latest(earlier, game.Challenged), latest(earlier, game.Caught)
    match event.cause:
        case Cause.STACK:
            return [*_sender(earlier, game.Stacked, people), *cost]
        case Cause.RAINBOW:
            return ["a ", named(Card("rainbow")), *cost]
        case Cause.DRAW_NEXT:
            return [named(Card("draw-next")), *cost]
        case Cause.CHALLENGE if challenge and challenge.guilty:
            return [_name(challenge.seat, people), " called your bluff, which", *cost]
        case Cause.CHALLENGE:
            return ["your challenge", *cost]
        case Cause.CAUGHT if catch:
            return [_name(catch.by, people), " caught you without UNO, which", *cost]
        case Cause.TURN:
            return None
    return [*_culprit(earlier, people), *cost]
