"""A picture of what a card has just brought to light: a roll, shown cards, a run of draws, a duel."""

from textual.geometry import Region

from engine.game.cards import in_order
from engine.game.events import Matched, RainbowRan, Rolled, RouletteRan, WarFought
from tui.drawing.canvas import Canvas
from tui.drawing.card_runs import draw_cards
from tui.drawing.cells import clipped, width_of, wrap
from tui.drawing.faces import NARROWEST, SMALL, draw_blank, draw_card
from tui.drawing.font import large
from tui.text.cards import chip, named
from tui.text.lines import Inked, Line, count, dim, strong
from tui.text.narration import rainbow_run
from tui.text.people import People

Reveal = Rolled | Matched | RainbowRan | WarFought | RouletteRan
HEIGHT = SMALL.height


def draw_reveal(canvas: Canvas, at: Region, event: Reveal, people: People) -> None:
    match event:
        case Rolled():
            _draw_roll(canvas, at, event, people)
        case Matched():
            _draw_match(canvas, at, event, people)
        case RainbowRan():
            _draw_run(canvas, at, event, people)
        case WarFought():
            _draw_war(canvas, at, event, people)
        case RouletteRan():
            _draw_roulette(canvas, at, event, people)


def _caption(canvas: Canvas, at: Region, x: int, title: str, *lines: Line) -> None:
    rows = [row for line in ([Inked(title, "magenta")], *lines) for row in wrap(line, at.right - x)][:HEIGHT]
    for y, row in enumerate(rows, at.y + (HEIGHT - len(rows)) // 2):
        canvas.write(x, y, row, at.right - x)


def _draw_roll(canvas: Canvas, at: Region, event: Rolled, people: People) -> None:
    style = canvas.palette.fills["magenta"]
    inside = draw_blank(canvas, Region(at.x, at.y, 11, HEIGHT), style)
    for y, row in enumerate(["", str(event.roll)] if canvas.look.ascii else large(str(event.roll)), inside.y):
        canvas.put(inside.x, y, row.center(inside.width), style)
    _caption(
        canvas, at, inside.right + 3, "Lottery", [people.who(event.seat), " rolled ", strong(str(event.roll))]
    )


def _draw_match(canvas: Canvas, at: Region, event: Matched, people: People) -> None:
    canvas.write(at.x, at.y, [Inked("Match", "magenta"), ": who holds ", named(event.color), "?"], at.width)
    seats = [seat for seat in range(len(event.shown)) if seat != event.seat]
    columns = -(-len(seats) // (HEIGHT - 1))
    width = min(24, at.width // columns)
    for index, seat in enumerate(seats):
        card = event.shown[seat]
        shown = chip(card) if card else Inked("none", "bad")
        x, y = at.x + index // (HEIGHT - 1) * width, at.y + 1 + index % (HEIGHT - 1)
        if columns > 2:
            shown = shown._replace(text=shown.text.replace(" ", ""))
        name = clipped(people.who(seat).text, width - 2 - width_of([shown]))
        canvas.write(x, y, [name, " ", shown])


def _draw_run(canvas: Canvas, at: Region, event: RainbowRan, people: People) -> None:
    backs = min(event.kept, 6)
    for index in range(backs):
        draw_blank(canvas, Region(at.x + 2 * index, at.y, 2, HEIGHT), canvas.palette.fills["wild"])
    x = at.x + 2 * backs
    if event.found:
        draw_card(canvas, Region(x, at.y, *SMALL), event.found)
        x += SMALL.width
    _caption(canvas, at, x + 2, "Rainbow", rainbow_run(event, people))


def _draw_war(canvas: Canvas, at: Region, event: WarFought, people: People) -> None:
    for index, card in enumerate(event.picks):
        place = Region(at.x + index * (SMALL.width + 4), at.y, *SMALL)
        if card:
            draw_card(canvas, place, card)
        else:
            inside = draw_blank(canvas, place, canvas.palette.fills["text"])
            canvas.put(inside.x, inside.y + 1, "none", canvas.palette.fills["text"])
    canvas.write(at.x + SMALL.width + 1, at.y + 2, [dim("vs")])
    duel = [people.who(event.seat), dim(" vs "), people.who(event.target)]
    loser = event.losers[0]
    verdict: Line = (
        "A tie" if len(event.losers) > 1 else [people.who(loser), people.verb(loser, " lose", " loses")]
    )
    _caption(canvas, at, at.x + 2 * SMALL.width + 6, "War", duel, verdict)


def _draw_roulette(canvas: Canvas, at: Region, event: RouletteRan, people: People) -> None:
    canvas.write(at.x, at.y, [Inked("Color Roulette", "accent"), " for ", named(event.color)], at.width)
    canvas.write(
        at.x, at.y + 1, [people.who(event.seat), f" drew {count(len(event.cards), 'card')}"], at.width
    )
    cards = event.cards if len(event.cards) * NARROWEST <= at.width else in_order(event.cards)
    draw_cards(canvas, Region(at.x, at.y + 2, at.width, HEIGHT - 2), cards, "light")
