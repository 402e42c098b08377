"""The players: as a list, as rows of boxes, or around a table top."""

from enum import Enum, auto

from textual.geometry import Region, Size
from textual.reactive import reactive

from engine.game.phases import AwaitingWar, RoundOver
from engine.table.updates import Presence
from tui.drawing.canvas import HEAVY, ROUND, Canvas
from tui.drawing.cells import clipped, width_of
from tui.table.widgets.ring import Ring, ring
from tui.table.widgets.scene import Scene
from tui.text.cards import letter, tint
from tui.text.lines import Ink, Inked, Piece, count, dim, joined
from tui.widgets.drawing import Drawing

_PRESENCE = {Presence.AWAY: "away", Presence.GONE: "away, bot", Presence.TIMED_OUT: "idle, bot"}


class Form(Enum):
    LIST = auto()  # a line for each player, down to 40x16
    ROWS = auto()  # boxes along the top
    RING = auto()  # boxes around the piles


class Seats(Drawing):
    scene: reactive[Scene | None] = reactive(None)
    form = reactive(Form.ROWS)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        seats = len(self.scene.seats) if self.scene else 1
        if self.form is Form.LIST:
            return -(-seats // max(2, width // 20))
        return 4 if seats <= max(5, width // 19) else 8 if viewport.height >= 31 else 6

    def draw(self, canvas: Canvas) -> None:
        if (shown := self.scene) is None:
            return
        seats = len(shown.seats)
        order = [((shown.view.seat or 0) + step) % seats for step in range(seats)]
        if self.form is Form.LIST:
            _draw_list(canvas, shown, order)
        elif self.form is Form.ROWS:
            _draw_rows(canvas, shown, order)
        else:
            _draw_ring(canvas, shown, order, ring(canvas.area, seats))


def on_turn(scene: Scene, seat: int) -> bool:
    phase = scene.view.phase
    if isinstance(phase, AwaitingWar):
        return seat in (phase.user, phase.target)
    return seat == scene.view.turn and not isinstance(phase, RoundOver)


def seat_badges(scene: Scene, seat: int) -> list[Inked]:
    """What is pending on a seat."""
    view, badges = scene.view, []
    if stack := view.stacks[seat]:
        if stack.count:
            badges.append(Inked(f"+{stack.count}", "bad", True))
        badges += [Inked(f"RB{letter(color).lower()}", tint(color), True) for color in stack.rainbows]
    if marks := len(view.marks[seat]):
        badges.append(Inked("skip" + f"×{marks}" * (marks > 1), "strong", True))
    if waiting := view.draw_next.count(seat):
        badges.append(Inked("DN" + f"×{waiting}" * (waiting > 1), "magenta", True))
    if view.counts[seat] == 1 and not isinstance(view.phase, RoundOver):
        badges.append(Inked("UNO?", "bad", True) if seat in view.exposed else Inked("UNO!", "accent", True))
    return badges


def _status(scene: Scene, seat: int) -> Inked:
    info = scene.seats[seat]
    timer = f"{scene.seconds_left}s" if scene.seconds_left is not None and on_turn(scene, seat) else ""
    if info.bot:
        return dim("bot")
    if info.presence in _PRESENCE:
        return Inked(_PRESENCE[info.presence], "bad")
    if timer:
        return Inked(timer, "bad" if (scene.seconds_left or 0) <= 10 else "accent")
    if seat == scene.view.seat:
        return dim("you")
    return dim("thinking" if on_turn(scene, seat) else "")


def _draw_box(canvas: Canvas, at: Region, scene: Scene, seat: int) -> None:
    view, active = scene.view, on_turn(scene, seat)
    x, y, width, height = at
    canvas.fill(at, canvas.palette.page)
    canvas.box(at, canvas.palette.inks["accent" if active else "faint"], HEAVY if active else ROUND)
    name = Inked(clipped(scene.seats[seat].name, width - 4), "accent" if active else "strong")
    canvas.write(x + 1, y, [" ", name, " "])
    pad = 1 if width < 17 else 2
    inner, cards = width - 2 * pad, view.counts[seat]
    badges, amount = joined(seat_badges(scene, seat), " "), count(cards, "card")
    status, score = _status(scene, seat), f" {view.scores[seat]} " if view.rules.target_score else ""
    if height > 3:
        y += 1
        canvas.write(x + pad, y, [Inked("▌" * min(cards, inner), "red")])
    if width_of(badges) + len(str(cards)) < inner:
        canvas.write(x + pad, y + 1, amount if width_of(badges) + len(amount) < inner else str(cards))
        canvas.write(x + pad, y + 1, badges, inner, "right")
    else:  # so much is pending that it takes the bottom edge too
        first, *rest = seat_badges(scene, seat)
        canvas.write(x + pad, y + 1, [f"{cards} ", first], inner)
        canvas.write(x + 1, at.bottom - 1, joined(rest, " "), width - 2)
        return
    if status.text:
        canvas.write(x + 1, at.bottom - 1, [" ", status, " "], width - 2)
    if len(status.text) + len(score) + 2 * bool(status.text) <= width - 2:
        canvas.write(x + 1, at.bottom - 1, [dim(score)], width - 2, "right")


def _draw_rows(canvas: Canvas, scene: Scene, order: list[int]) -> None:
    rows = 1 if canvas.height < 6 else 2
    across = -(-len(order) // rows)
    gap = 3 if canvas.width // across >= 19 else 1
    width, height = min(26, (canvas.width + gap) // across - gap), canvas.height // rows
    left = (canvas.width - across * (width + gap) + gap) // 2
    arrow = Inked("▶" if scene.view.direction > 0 else "◀", "dim")
    for index, seat in enumerate(order):
        at = Region(left + index % across * (width + gap), index // across * height, width, height)
        _draw_box(canvas, at, scene, seat)
        if index % across:
            canvas.write(at.x - 1 - gap // 2, at.y + 1, [arrow])


def _draw_list(canvas: Canvas, scene: Scene, order: list[int]) -> None:
    width = canvas.width // -(-len(order) // canvas.height)
    for index, seat in enumerate(order):
        x, y = index // canvas.height * width, index % canvas.height
        active, info = on_turn(scene, seat), scene.seats[seat]
        status = _status(scene, seat)
        tail: list[Piece] = [f" {scene.view.counts[seat]} ", *joined(seat_badges(scene, seat), " ")]
        if status.ink != "dim":
            tail.append(status._replace(text=f" {status.text[:4].strip(',')}"))
        ink: Ink = "accent" if active else "strong" if seat == scene.view.seat else "text"
        name = Inked(clipped(info.name, max(3, width - 2 - width_of(tail))), ink)
        canvas.write(x, y, [Inked("▶" if active else " ", "accent"), name, *tail], width)


def _draw_ring(canvas: Canvas, scene: Scene, order: list[int], places: Ring) -> None:
    top, view = places.top, scene.view
    style = canvas.palette.inks[tint(view.color) if view.color else "dim"]
    canvas.fill(top, canvas.palette.panel)
    canvas.box(top, style)
    up, right, down, left = "▲▶▼◀" if view.direction > 0 else "▼◀▲▶"
    for x in range(top.x + 4, top.right - 3, 6):
        canvas.put(x, top.y, right, style)
        canvas.put(x, top.bottom - 1, left, style)
    for y in range(top.y + 2, top.bottom - 1, 3):
        canvas.put(top.x, y, up, style)
        canvas.put(top.right - 1, y, down, style)
    for at, seat in zip(places.seats, order, strict=True):
        _draw_box(canvas, at, scene, seat)
