"""The tip for whoever must move at a step of a replay, from what that seat had seen."""

from engine.game.events import Event, seen_by
from engine.history.replay import Frame, SeekableReplay
from engine.history.visibility import Visibility
from engine.review.coach import Coach
from tui.text.lines import Inked, Line, dim
from tui.text.people import People
from tui.text.tips import move_text, reason_text


def tip_at(replay: SeekableReplay, visibility: Visibility, frame: Frame) -> Line:
    """Empty unless the seat that is shown must move. With all hands open, any seat's tip is shown."""
    waiting = frame.match.waiting_for
    seat = waiting[0] if waiting and visibility.open else visibility.seat
    if seat is None or seat not in waiting:
        return ""
    view = frame.match.view(seat)
    # A tip at the table is noted in the record, and may be switched off. This must be no way round that.
    if not visibility.free and view == replay.frame(replay.last).match.view(seat):
        return [dim("This move is still to be made. Continue the match for a tip.")]
    coach = Coach()
    for earlier in replay.round_so_far(frame.number):
        coach.observe(seen_by(seat, [event for event in earlier.events if isinstance(event, Event)]))
        coach.look(earlier.match.view(seat))
    tip, people = coach.tip(view), People([each.name for each in frame.players.seats], seat, view.rules)
    label = f"Tip for {people.names[seat]}: " if visibility.open else "Tip: "
    return [Inked(label, "good"), *move_text(tip.move, view, people), " ", *reason_text(tip.reason, people)]
