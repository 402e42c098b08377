"""A picture of what a card has just brought to light: a roll, shown cards, a run of draws, a duel."""

from rich.style import Style
from textual.geometry import Region

from engine.game.cards import Card, in_order
from engine.game.effects import lottery
from engine.game.events import Matched, RainbowRan, Rolled, RouletteRan, WarFought
from tui.drawing.canvas import Canvas
from tui.drawing.card_runs import draw_cards
from tui.drawing.cells import clipped, width_of, wrap
from tui.drawing.faces import NARROWEST, SMALL, draw_back, draw_blank, draw_card
from tui.drawing.font import large
from tui.text.cards import chip, named
from tui.text.lines import Ink, Inked, Line, count, dim, strong
from tui.text.narration import rainbow_run
from tui.text.people import People

Reveal = Rolled | Matched | RainbowRan | WarFought | RouletteRan
HEIGHT = SMALL.height
_TUMBLES = 10
_MOST_LAYERS = 6
_MOST_STEPS = 10  # a longer run comes several cards at a time
_DIE = "  ▄▄█████▄▄  ", "▄███████████▄", "█████████████", "▀███████████▀", "  ▀▀█████▀▀  "
_ASCII_DIE = "   _______   ", " /         \\ ", "<           >", " \\         / ", "   -------   "


def steps_of(event: Reveal) -> list[tuple[int, float]]:
    """The values of `shown` that lead up to the whole picture, each with the seconds that it would take."""
    match event:
        case Rolled():
            return [(tumble, 0.05 + 0.002 * tumble**2) for tumble in range(_TUMBLES)]  # it slows down
        case Matched():
            return [(shown, 0.3) for shown in range(len(event.shown) - 1)]
        case WarFought():
            return [(0, 0.5), (1, 0.5)]
    cards = event.kept + 1 if isinstance(event, RainbowRan) else len(event.cards)
    steps = min(cards, _MOST_STEPS)
    return [(cards * step // steps, 0.35) for step in range(steps)]


def draw_reveal(canvas: Canvas, at: Region, event: Reveal, people: People, shown: int | None = None) -> None:
    """`shown` counts the cards that have been turned up so far, or the die's tumbles. None shows it all."""
    match event:
        case Rolled():
            _draw_roll(canvas, at, event, people, shown)
        case Matched():
            _draw_match(canvas, at, event, people, shown)
        case RainbowRan():
            _draw_run(canvas, at, event, people, shown)
        case WarFought():
            _draw_war(canvas, at, event, people, shown)
        case RouletteRan():
            _draw_roulette(canvas, at, event.cards[:shown], event, people)


def _caption(canvas: Canvas, at: Region, x: int, title: str, *lines: Line) -> None:
    rows = [row for line in ([Inked(title, "magenta")], *lines) for row in wrap(line, at.right - x)][:HEIGHT]
    canvas.write_rows(x, at.y + (HEIGHT - len(rows)) // 2, rows, at.right - x)


def _draw_roll(canvas: Canvas, at: Region, event: Rolled, people: People, tumble: int | None) -> None:
    roll, blank = event.roll, lottery.BLANK
    lines: list[Line] = [[dim(f"Over {blank} hits,")], [dim(f"under {blank} backfires")]]
    if tumble is None:
        outcome = f"A hit, for {count(roll - blank, 'card')}" if roll > blank else "It backfires"
        lines = [
            [people.who(event.seat), " rolled ", strong(str(roll))],
            "A blank" if roll == blank else outcome,
        ]
    else:
        roll = (roll + 7 * (_TUMBLES - tumble)) % 20 + 1  # seven on gives another face each time
    _draw_die(canvas, at, roll, rolling=tumble is not None)
    _caption(canvas, at, at.x + len(_DIE[0]) + 2, "Lottery", *lines)


def _draw_die(canvas: Canvas, at: Region, face: int, rolling: bool) -> None:
    ink: Ink = "violet" if rolling else "magenta"
    if canvas.look.ascii:
        canvas.write_rows(at.x, at.y, _ASCII_DIE, ink=ink)
        canvas.write(at.x, at.y + HEIGHT // 2, [strong(str(face))], len(_DIE[0]), "center")
        return
    style = canvas.palette.fills[ink]
    for y, row in enumerate(_DIE, at.y):
        canvas.put(at.x, y, row, Style(color=style.bgcolor))
    for y, row in enumerate(large(str(face)), at.y + 1):
        canvas.put(at.x + 2, y, row.center(len(_DIE[0]) - 4), style)


def _draw_match(canvas: Canvas, at: Region, event: Matched, people: People, shown: int | None) -> None:
    canvas.write(at.x, at.y, [Inked("Match", "magenta"), ": who holds ", named(event.color), "?"], at.width)
    seats = [seat for seat in range(len(event.shown)) if seat != event.seat]
    columns = -(-len(seats) // (HEIGHT - 1))
    width = min(24, at.width // columns)
    for index, seat in enumerate(seats):
        card = event.shown[seat]
        answer = chip(card) if card else Inked("none", "bad")
        x, y = at.x + index // (HEIGHT - 1) * width, at.y + 1 + index % (HEIGHT - 1)
        if columns > 2:
            answer = answer._replace(text=answer.text.replace(" ", ""))
        if shown is not None and index >= shown:
            answer = dim("…")
        name = clipped(people.who(seat).text, width - 2 - width_of([answer]))
        canvas.write(x, y, [name, " ", answer])


def _draw_run(canvas: Canvas, at: Region, event: RainbowRan, people: People, shown: int | None) -> None:
    kept = event.kept if shown is None else shown
    layers = min(kept, _MOST_LAYERS)
    for layer in range(layers):
        draw_blank(canvas, Region(at.x + layer, at.y, 1, HEIGHT), canvas.palette.fills["wild"])
    top, lines = Region(at.x + layers, at.y, *SMALL), [rainbow_run(event, people)]
    if shown is not None:
        looks = people.verb(event.seat, " draw until ", " draws until ")
        lines = [[people.who(event.seat), looks, named(event.color)], [strong(f"{kept}…" if kept else "…")]]
    if shown is None and event.found:
        draw_card(canvas, top, event.found)
    else:
        draw_back(canvas, top)
    _caption(canvas, at, at.x + _MOST_LAYERS + SMALL.width + 2, "Rainbow", *lines)


def _draw_war(canvas: Canvas, at: Region, event: WarFought, people: People, shown: int | None) -> None:
    for index, card in enumerate(event.picks):
        place = Region(at.x + index * (SMALL.width + 4), at.y, *SMALL)
        if shown is not None and index >= shown:
            draw_back(canvas, place)
        elif card:
            draw_card(canvas, place, card)
        else:
            inside = draw_blank(canvas, place, canvas.palette.fills["text"])
            canvas.put(inside.x, inside.y + 1, "none", canvas.palette.fills["text"])
    canvas.write(at.x + SMALL.width + 1, at.y + 2, [dim("vs")])
    duel = [people.who(event.seat), dim(" vs "), strong(people.whom(event.target))]
    loser = event.losers[0]
    verdict: Line = (
        "A tie" if len(event.losers) > 1 else [people.who(loser), people.verb(loser, " lose", " loses")]
    )
    outcome: list[Line] = [verdict, [dim("with no number")]] if None in event.picks else [verdict]
    _caption(canvas, at, at.x + 2 * SMALL.width + 6, "War", duel, *(outcome if shown is None else [" "]))


def _draw_roulette(
    canvas: Canvas, at: Region, cards: tuple[Card, ...], event: RouletteRan, people: People
) -> None:
    canvas.write(at.x, at.y, [Inked("Color Roulette", "accent"), " for ", named(event.color)], at.width)
    canvas.write(at.x, at.y + 1, [people.who(event.seat), f" drew {count(len(cards), 'card')}"], at.width)
    cards = cards if len(cards) * NARROWEST <= at.width else in_order(cards)
    draw_cards(canvas, Region(at.x, at.y + 2, at.width, HEIGHT - 2), cards, "light")
