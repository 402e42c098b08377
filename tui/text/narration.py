"""The log: events as sentences."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, assert_never

from engine.game import events as game
from engine.game.cards import Card
from engine.game.events import Cause
from engine.game.stack import Stack
from engine.table.updates import Change, Changed, Said, TableEvent
from tui.text.cards import all_named, chip, named
from tui.text.lines import Inked, Line, Piece, count, dim, joined, listed, pieces, strong
from tui.text.people import People
from tui.text.rulings import ruling

_CARDS_NAMED = 4
_SEATS_NAMED = 3
# Their sentences begin with the player who moved.
_Move = (
    game.Challenged
    | game.ColorNamed
    | game.Drew
    | game.Passed
    | game.Picked
    | game.Played
    | game.RainbowRan
    | game.Traded
)

_CAUSES = {
    Cause.DRAW_NEXT: " for Draw Next",
    Cause.CHALLENGE: " for the challenge",
    Cause.OPENING: " for the opening card",
}

_CHANGES = {
    Change.JOINED: "{} sat down",
    Change.WATCHING: "{} is watching",
    Change.LEFT: "{} left",
    Change.REMOVED: "{} was removed",
    Change.AWAY: "{} lost the connection",
    Change.COVERED: "A bot plays for {}",
    Change.TIMED_OUT: "{} ran out of time",
    Change.BACK: "{} is back",
    Change.ASKED: "{} asks for a seat",
    Change.DECLINED: "No seat for {} just now",
    Change.TOOK_OVER: "{} took over a seat",
    Change.OWNER: "{} now owns the table",
}


class Told(NamedTuple):
    place: int  # among the events
    event: TableEvent | None  # None for a line that tells several
    line: Line


def narrate(events: Sequence[TableEvent], people: People) -> Iterator[Told]:
    hit: list[int] = []  # the seats that one card stacks on, which share a sentence
    absent = None  # the person for whom a bot is making this move
    for place, event in enumerate(events):
        following = events[place + 1] if place + 1 < len(events) else None
        if isinstance(event, Changed) and event.change is Change.BOT_MOVED:
            absent = event.name
            continue
        if isinstance(event, game.Stacked) and event.seat not in hit:
            hit.append(event.seat)
        if isinstance(event, game.Stacked) and isinstance(following, game.Stacked):
            continue
        if len(hit) > 1:
            who = count(len(hit), "player") if len(hit) > _SEATS_NAMED else listed([*map(people.whom, hit)])
            yield Told(place, None, f"Cards are stacked on {who}")
        elif line := _sentence(event, following, people):
            if isinstance(event, _Move) and people.names[seat := _mover(event)] == absent:
                line = [dim(f"For {people.whom(seat)}, "), strong("a bot"), *line[1:]]
            why = ruling(event, events[max(0, place - 2) : place], people)
            yield Told(place, event, [*pieces(line), dim(f" ({why})")] if why else line)
            absent = absent if isinstance(event, game.Reshuffled) else None
        hit = []


def stack_label(stack: Stack) -> str:
    """In a few cells: its count, and the first color that would be drawn to."""
    return "".join(f"+{part}" for part in (stack.count, *(stack.colors + stack.rainbows)[:1]) if part)


def stack_text(stack: Stack) -> list[Piece]:
    """What a stack would make its player draw."""
    parts: list[Piece] = [count(stack.count, "card")] if stack.count else []
    parts += [Inked(f"cards until {color}", named(color).ink) for color in stack.colors]
    parts += [Inked(f"a {color} Rainbow", named(color).ink) for color in stack.rainbows]
    return joined(parts, " and ")


def rainbow_run(event: game.RainbowRan, people: People) -> Line:
    drew = f" drew {count(event.kept, 'card')} and" if event.kept else ""
    return [
        people.who(event.seat),
        f"{drew} found ",
        named(event.found) if event.found else f"no {event.color}",
    ]


def talk(event: Said | Changed) -> Line:
    if isinstance(event, Said):
        return [Inked(f"{event.name}: ", "accent"), event.text]
    return [dim(_CHANGES[event.change].format(event.name))]


def _sentence(event: TableEvent, following: TableEvent | None, people: People) -> Line | None:
    who, whom, verb = people.who, people.whom, people.verb
    match event:
        case game.Dealt():
            return [Inked(f"Round {event.round}", "accent"), " opens on ", named(event.top)]
        case game.Played():
            how = " jumped in with " if event.jumped_in else " played "
            line = [who(event.seat), how, *all_named(event.cards)]
            if event.target is not None and event.cards[0] is Card.OVERRIDE:
                line.append(f" at {whom(event.target)}")
            return [*line, ", naming ", named(event.color)] if event.color else line
        case game.Drew():
            return _drew(event, following, people)
        case game.Passed():
            return [who(event.seat), dim(" passed")]
        case game.ColorNamed():
            return [who(event.seat), " named ", named(event.color)]
        case game.Stacked():
            if isinstance(following, game.Drew) and following.seat == event.seat:
                return None  # the draw says it all
            return [who(event.seat), verb(event.seat, " face ", " faces "), *stack_text(event.stack)]
        case game.Marked():
            if isinstance(following, game.Skipped):
                return None
            return [who(event.seat), verb(event.seat, " face a skip", " faces a skip")]
        case game.Skipped():
            return [who(event.seat), verb(event.seat, " were skipped", " was skipped")]
        case game.Reversed():
            return [dim("Play turned around")]
        case game.Challenged():
            verdict = Inked("a bluff!", "bad") if event.guilty else Inked("it was fair", "good")
            return [who(event.seat), f" challenged {whom(event.suspect)}: ", verdict]
        case game.Rolled():
            return [who(event.seat), " rolled ", strong(str(event.roll)), " on the D20"]
        case game.Matched():
            shown: list[Line] = [
                [f"{whom(seat)} ", named(card)] for seat, card in enumerate(event.shown) if card
            ]
            return ["Shown: ", *joined(shown)] if shown else ["Nobody could show ", named(event.color)]
        case game.Traded():
            return [who(event.seat), f" traded a card with {whom(event.target)}"]
        case game.Exchanged():
            return [strong("You"), " got ", named(event.got), " for ", named(event.gave)]
        case game.WarFought():
            ours, theirs = (named(card) if card else "no number" for card in event.picks)
            return [
                f"War: {people.whose(event.seat)} ",
                ours,
                f" against {people.whose(event.target)} ",
                theirs,
            ]
        case game.RainbowRan():
            return rainbow_run(event, people)
        case game.Swapped():
            return [who(event.seat), f" swapped hands with {whom(event.target)}"]
        case game.Rotated():
            return "Every hand moved one seat on"
        case game.HandsShuffled():
            return "All hands were shuffled and dealt out again"
        case game.Discarded():
            return [who(event.seat), " also shed ", *_some(event.cards)]
        case game.RouletteRan():
            return [who(event.seat), " drew for ", named(event.color), ": ", *_some(event.cards)]
        case game.Flipped():
            return [Inked(f"Flip! The {event.side} side", "accent"), " shows ", named(event.top)]
        case game.KnockedOut():
            return [who(event.seat), Inked(verb(event.seat, " are", " is") + " knocked out", "bad")]
        case game.WentOut():
            scored = f": {count(event.points, 'point')}" if event.points else ""
            return [who(event.seat), Inked(f" went out {ordinal(event.place)}", "good"), scored]
        case game.Called():
            return [who(event.seat), " called ", Inked("UNO!", "accent")]
        case game.Caught():
            return [who(event.by), Inked(" caught ", "bad"), f"{whom(event.seat)} without UNO"]
        case game.Reshuffled():
            return [dim("The discards were reshuffled")]
        case game.RoundWon():
            return [
                people.team(event.seat),
                Inked(" won the round", "good"),
                f": {count(event.points, 'point')}",
            ]
        case game.HandSeen():
            return [who(event.seat), " held ", *all_named(event.cards)]
        case game.Picked():
            return [strong("You"), " picked ", named(event.card)]
        case game.Received():
            return None  # told with the draw
        case Said() | Changed():
            return talk(event)
        case _:
            assert_never(event)


def ordinal(place: int) -> str:
    return {1: "first", 2: "second", 3: "third"}.get(place, f"{place}th")


def short_ordinal(place: int) -> str:
    return f"{place}{ordinal(place)[-2:]}"


def _mover(event: _Move) -> int:
    return event.to if isinstance(event, game.Picked) else event.seat


def _some(cards: Sequence[Card]) -> list[Piece]:
    """By name, or in short where there are many."""
    if len(cards) > _CARDS_NAMED:
        return [f"{count(len(cards), 'card')} ", *map(chip, cards)]
    return all_named(cards) or ["nothing"]


def _drew(event: game.Drew, following: TableEvent | None, people: People) -> Line | None:
    if event.cause in (Cause.RAINBOW, Cause.ROULETTE):
        return None  # told with the run
    start: list[Piece] = [people.who(event.seat), " drew "]
    seen = following.cards if isinstance(following, game.Received) else ()
    why = _CAUSES.get(event.cause, "")
    if event.count == 1:
        return [*start, named(seen[0]) if seen else "a card", why]
    line = [*start, (count(event.count, "card") if event.count else "nothing") + why]
    return [*line, ": ", *all_named(seen)] if 0 < len(seen) <= _CARDS_NAMED else line
