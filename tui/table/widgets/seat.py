"""One player's seat, as a box or as a line: their cards, their team, and what is waiting for them."""

from textual.geometry import Region

from engine.game.phases import AwaitingWar, RoundOver
from engine.game.view import View
from engine.table.updates import Presence
from tui.drawing.canvas import BORDERS, HEAVY, Canvas
from tui.drawing.card_runs import draw_runs, runs
from tui.drawing.cells import clipped, width_of
from tui.table.widgets.scene import Scene
from tui.table.widgets.standings import progress_text, team_tag
from tui.text.cards import tint
from tui.text.lines import Ink, Inked, Piece, count, dim, joined
from tui.text.narration import short_ordinal
from tui.text.prompts import place_of

BOX_HEIGHT = 4
TALL_BOX_HEIGHT = 6
_PRESENCE = {Presence.AWAY: "away", Presence.GONE: "away, bot", Presence.TIMED_OUT: "idle, bot"}


def on_turn(scene: Scene, seat: int) -> bool:
    phase = scene.view.phase
    if isinstance(phase, AwaitingWar):
        return seat in (phase.user, phase.target)
    return seat == scene.view.turn and not isinstance(phase, RoundOver)


def seat_badges(scene: Scene, seat: int) -> list[Inked]:
    """What is waiting on a seat."""
    view, badges = scene.view, []
    if stack := view.stacks[seat]:
        if stack.count:
            badges.append(Inked(f"+{stack.count}", "bad", True))
        colors = stack.colors + stack.rainbows
        length = None if len(colors) == 1 else 3  # a letter would not do: +O passes for +0
        badges += [Inked(f"+{color[:length]}", tint(color), True) for color in colors]
    if marks := len(view.marks[seat]):
        badges.append(Inked("skip" + f"×{marks}" * (marks > 1), "strong", True))
    if waiting := view.draw_next.count(seat):
        badges.append(Inked("Draw Next" + f"×{waiting}" * (waiting > 1), "magenta", True))
    dealing = not (view.moves or view.exposed)
    if view.counts[seat] == 1 and not (dealing or isinstance(view.phase, RoundOver)):
        badges.append(Inked("UNO?", "bad", True) if seat in view.exposed else Inked("UNO!", "accent", True))
    return badges


def holding(view: View, seat: int, short: bool = False) -> Inked:
    """How many cards a player has, out of any limit, or how they left the round."""
    cards, limit = view.counts[seat], view.rules.mercy
    if seat in view.knocked_out:
        return Inked("out" if short else "knocked out", "bad")
    if place := place_of(view, seat):
        return Inked(short_ordinal(place) + " place" * (not short), "good")
    if limit:
        danger = _danger(cards, limit)
        text = f"{cards}/{limit}" + ("!" if danger == "bad" else "" if short else " cards")
        return Inked(text, "text" if danger == "good" else danger)
    return Inked(str(cards) if short else count(cards, "card"), "text")


def draw_seat_line(canvas: Canvas, at: Region, scene: Scene, seat: int) -> None:
    view, active, status = scene.view, on_turn(scene, seat), _status(scene, seat)
    tail: list[Piece] = [" ", holding(view, seat, short=True), " ", *joined(seat_badges(scene, seat), " ")]
    if stamp := scene.stamps.get(seat):
        tail[3:] = [stamp]
    elif status.ink not in ("dim", "good"):
        tail.append(status._replace(text=f" {status.text[:4].strip(',')}"))
    ink: Ink = (
        "accent" if active else "dim" if seat in view.out else "strong" if seat == view.seat else "text"
    )
    head = [Inked("▶" if active else " ", "accent"), team_tag(view, seat)]
    name = clipped(scene.seats[seat].name, max(3, at.width - 1 - width_of([*head, *tail])))
    canvas.write(at.x, at.y, [*head, Inked(name, ink), *tail], at.width)


def draw_seat_box(canvas: Canvas, at: Region, scene: Scene, seat: int) -> None:
    view, active = scene.view, on_turn(scene, seat)
    x, y, width, height = at
    canvas.fill(at, canvas.ground)
    stamp = scene.stamps.get(seat)
    edge = stamp.ink if stamp else "accent" if active else "faint"
    canvas.box(at, canvas.palette.inks[edge], HEAVY if active or stamp else BORDERS[view.side])
    longest = max(width_of(each.name) for each in scene.seats)
    team = team_tag(view, seat, " team {} " if width - longest >= 12 else " {} ")
    name = clipped(scene.seats[seat].name, width - 4 - len(team.text))
    canvas.write(
        x + 1, y, [" ", Inked(name, "accent" if active else "dim" if seat in view.out else "strong"), " "]
    )
    canvas.write(x + 1, y, [team], width - 2, "right")
    pad = 1 if width < 17 else 2
    inside = at.shrink((1, pad, 1, pad))
    if height >= BOX_HEIGHT:
        _draw_cards(canvas, inside.shrink((0, 0, 1, 0)), scene, seat)
    badges, row = seat_badges(scene, seat), inside.bottom - 1
    amounts = holding(view, seat), holding(view, seat, short=True)
    room = inside.width - width_of(joined(badges, " ")) - bool(badges)
    if amount := next((amount for amount in amounts if len(amount.text) <= room), None):
        canvas.write(inside.x, row, [amount])
        canvas.write(inside.x, row, joined(badges, " "), inside.width, "right")
        _draw_bottom_edge(canvas, at, _status(scene, seat), progress_text(view, seat))
    else:  # so much is waiting that it takes the bottom edge too
        canvas.write(inside.x, row, [amounts[-1], " ", *badges[:1]], inside.width)
        canvas.write(x + 1, at.bottom - 1, joined(badges[1:], " "), width - 2)
    if stamp:  # over the cards, or in a low box over the bottom edge
        row = y + 1 if height >= BOX_HEIGHT else at.bottom - 1
        canvas.write(x + 1, row, [stamp._replace(text=stamp.text.center(width - 2))], width - 2)


def _draw_cards(canvas: Canvas, at: Region, scene: Scene, seat: int) -> None:
    """Those that can be seen, or how near they are to the limit, or else stripes: a stack's are dotted."""
    cards, limit = scene.view.counts[seat], scene.view.rules.mercy
    if shown := scene.cards_shown(seat):
        draw_runs(canvas, at.grow((0, 1, 0, 0)), runs(shown, at.width, tight=True))
    elif limit and cards:
        filled = max(1, min(at.width, cards * at.width // limit))
        gauge = [Inked("█" * filled, _danger(cards, limit)), Inked("░" * (at.width - filled), "faint")]
        canvas.write(at.x, at.bottom - 1, gauge)
    else:
        stripes = Inked("▌" * min(cards, at.width), "purple" if scene.view.side == "dark" else "red")
        stack = scene.view.stacks[seat]
        waiting = Inked("░" * min(stack.count if stack else 0, at.width - len(stripes.text)), "accent")
        canvas.write(at.x, at.bottom - 1, [stripes, waiting])


def _draw_bottom_edge(canvas: Canvas, at: Region, status: Inked, score: str) -> None:
    left: list[Piece] = [" ", status, " "] if status.text else []
    canvas.write(at.x + 1, at.bottom - 1, left, at.width - 2)
    if score and width_of(left) + len(score) + 2 <= at.width - 2:
        canvas.write(at.x + 1, at.bottom - 1, [dim(f" {score} ")], at.width - 2, "right")


def _danger(cards: int, limit: int) -> Ink:
    return "bad" if cards >= 0.8 * limit else "accent" if cards >= 0.6 * limit else "good"


def _status(scene: Scene, seat: int) -> Inked:
    info, seconds = scene.seats[seat], scene.seconds_left
    if not info.bot and info.presence in _PRESENCE:
        return Inked(_PRESENCE[info.presence], "bad")
    if not info.bot and seconds is not None and on_turn(scene, seat):
        return Inked(f"{seconds}s", "bad" if seconds <= 10 else "accent")
    if seat == scene.view.partner:
        return Inked("partner", "good")
    if info.bot:
        return dim("bot")
    return dim(
        "you" if seat == scene.view.seat else "thinking" if on_turn(scene, seat) and not scene.shared else ""
    )
