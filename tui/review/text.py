"""What the review says."""

from engine.game.moves import Move
from engine.history.replay import SeekableReplay
from engine.review.findings import CLEAR_LOSS, Review, TurningPoint
from tui.drawing.cells import width_of
from tui.table.widgets.scene import Scene
from tui.text.card_help import Section
from tui.text.errors import record_fault
from tui.text.lines import Ink, Inked, Line, Piece, count, dim, strong
from tui.text.tips import NO_REVIEW, move_text

_PROGRESS_WIDTH = 30

KEY_MEANINGS = {
    "left": "go to the decision before",
    "right": "go to the next decision",
    "up": "show the round before",
    "down": "show the next round",
    "next": "review the next seat",
    "previous": "review the seat before",
    "confirm": "show the decision on the table",
    "about": "explain the figures",
    "rewind": "watch the replay",
    "back": "leave the review",
}
DECISION_KEY_MEANINGS = {
    "left": KEY_MEANINGS["left"],
    "right": KEY_MEANINGS["right"],
    "confirm": "try it again from here, with the unseen cards dealt afresh",
    "back": "go back to the review",
}
FIGURES = [
    Section(
        "Chance",
        "How often the hard bot would win the round from your seat, against others like it. It knows what "
        "you had seen, and nothing more.",
    ),
    Section(
        "Mistake",
        f"A move that left {CLEAR_LOSS * 100:.0f} points of chance less than the bot's own, or worse. "
        "Smaller differences are too close to call.",
    ),
    Section(
        "Accuracy",
        "Each decision has a best move and a worst. This is how much of the chance between them you kept. "
        "The hard bot is the yardstick, so it scores 100%.",
    ),
    Section(
        "Luck",
        "The points of your result that nobody's decisions explain: the deal, the draws, and the cards that "
        "the others held. Over many rounds it comes to nothing.",
    ),
]


def points(chance: float) -> int:
    return round(100 * chance)


def signed_points(chance: float) -> str:
    return f"{points(chance):+}" if points(chance) else "0"


def verdict(review: Review, seat: int, short: bool) -> Line:
    rounds, share = review.rounds, f"{review.account(seat).luck_share:.0%}"
    result = Inked("You won", "good") if seat in rounds[-1].winners else Inked("You lost", "bad")
    tally = f"{sum(seat in each.winners for each in rounds)} of {len(rounds)} rounds" * (len(rounds) > 1)
    if short:
        return [result, tally and f" · {tally}", " · ", strong(f"{share} luck")]
    return [result, tally and f", taking {tally}", ". ", strong(f"Luck decided {share}"), " of that."]


def play_account(review: Review, seat: int) -> Line:
    par, play, _ = review.account(seat)
    return [
        dim("With even luck, such play wins "),
        f"{points(par + play)}%",
        dim(f" of rounds. An even share is {points(par)}%."),
    ]


def decisions_heading(review: Review, seat: int, short: bool) -> Line:
    mine = review.seats[seat]
    made = dim(f" in {count(len(mine.decisions), 'decision')}")
    line: list[Piece] = [strong("You had no decision to make")]
    if mine.mistakes:
        line = [strong(count(mine.mistakes, "mistake")), made]
    elif mine.decisions:
        line = [Inked("Nothing was clearly wrong", "good"), "" if short else made]
    if mine.caught and not short:
        cost = count(points(sum(mine.caught)), "point")
        line += [dim(" · "), Inked(count(len(mine.caught), "missed UNO"), "bad"), dim(f" cost {cost}")]
    return line


def no_turning_points(review: Review, seat: int) -> Line:
    if review.seats[seat].decisions:
        return [dim("Each of your choices was the best, or too close to call.")]
    return [dim("Every move was forced.")]


def ink_of(point: TurningPoint) -> Ink:
    return "bad" if point.decision.mistake else "good"


def title(point: TurningPoint) -> Inked:
    what = "Mistake -" if point.decision.mistake else "Well played +"
    return Inked(f"{what}{points(point.gap)}", ink_of(point))


def number(point: TurningPoint, place: int) -> Inked:
    """It marks the turning point on the graph too."""
    return Inked(f" {place + 1} ", ink_of(point), filled=True)


def sides(point: TurningPoint) -> list[tuple[str, Move, str]]:
    """A label, a move and its chance: for the move that was made, and then for the other."""
    best, chance = point.decision.best, points(point.decision.chance)
    # Rounded so that the two differ by the points that the title names.
    higher, lower = f"{chance}%", f"{max(0, chance - points(point.gap))}%"
    if point.decision.mistake:
        return [("yours", point.worse, lower), ("best", best, higher)]
    return [("yours", best, higher), ("other", point.worse, lower)]


def comparison(point: TurningPoint, scene: Scene, width: int) -> Line:
    """As much of it as there is room for."""
    (_, made, chance), (_, other, other_chance) = sides(point)
    first, second = (move_text(move, scene.view, scene.people) for move in (made, other))
    verb = dim("; better was " if point.decision.mistake else ", not ")
    chances = [*first, strong(f" ({chance})"), verb, *second, strong(f" ({other_chance})")]
    lines: list[Line] = [[dim("You chose "), *chances], chances, [*first, verb, *second]]
    shortest = [dim("best: "), *move_text(point.decision.best, scene.view, scene.people)]
    return next((line for line in lines if width_of(line) <= width), shortest)


def status(replay: SeekableReplay, progress: float) -> Line:
    """In place of a review that is not there, or not yet."""
    if replay.damage:
        return [Inked(f"Line {replay.damage.line} is damaged: {record_fault(replay.damage)}", "bad")]
    if replay.whole and not replay.finished:
        return NO_REVIEW
    done = int(progress * _PROGRESS_WIDTH)
    bar = Inked("━" * done, "accent"), Inked("─" * (_PROGRESS_WIDTH - done), "faint")
    return ["Going through the match…\n\n", *bar, dim(f"{progress:5.0%}")]
