"""Turns an update into the timed frames that show its moments."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from engine.game import events
from engine.game.view import View
from engine.table.moments import Moment, moments_of
from engine.table.pace import PACES
from engine.table.updates import Update
from tui.table.game_log import extended
from tui.table.moments import interim
from tui.table.moments.frame import MomentFrame
from tui.table.moments.motions import motion
from tui.table.moments.stills import still, with_small_banners
from tui.table.widgets.log import RecentLog
from tui.table.widgets.reveal import Reveal
from tui.text.narration import Told
from tui.text.people import People
from tui.text.rulings import latest

# A prompt or a hand that was shown during one of these would give its outcome away.
_WITHHELD = (
    Reveal
    | events.Challenged
    | events.Dealt
    | events.Flipped
    | events.HandsShuffled
    | events.Rotated
    | events.RoundWon
    | events.Swapped
)
_MOST_EVENTS = 80
_SHARE_MOVING = 0.7  # of a moment that ends on a still frame
_SPRITES_A_MOVE = 36  # over all its frames, which keeps what a move writes to the terminal under 20 kB


class Script:
    """It is given every update in turn, since a move's frames begin where the update before ended."""

    def __init__(self) -> None:
        self._before: View | None = None
        self._log = RecentLog()

    def frames(
        self, update: Update, log: RecentLog, told: Sequence[Told], people: People, animated: bool
    ) -> list[MomentFrame]:
        """`log` includes this update, whose lines are `told`."""
        assert update.view is not None
        before, log_before, self._before, self._log = self._before, self._log, update.view, log
        if update.table.hurried or not PACES[update.table.pace].moments:
            return []
        if update.fresh:
            return _first_deal(update, log, people) if animated and before is None else []
        if len(update.events) > _MOST_EVENTS or (before and before.seats != update.view.seats):
            return []  # no move is like that, though a host could send it
        if not animated:
            return _stills(update, log, people)
        start = interim.start(before or update.view, update.events, update.view)
        return _animation(update, start, log_before, told, people)


def _first_deal(update: Update, log: RecentLog, people: People) -> list[MomentFrame]:
    """The first screen must be ready to play on, so only the other players' cards are seen to be dealt."""
    assert update.view is not None
    if update.view.moves or not (dealt := latest(update.events, events.Dealt)):
        return []
    frames = _animation(replace(update, events=(dealt,)), update.view, log, (), people)
    return [_with_own_cards_dealt(frame)._replace(discard_scale=1, withholds=False) for frame in frames]


def _with_own_cards_dealt(frame: MomentFrame) -> MomentFrame:
    view = frame.view
    if view.seat is not None:
        view = interim.with_count(view, view.seat, len(view.hand) - view.counts[view.seat])
    return frame._replace(view=view, cards_coming=0)


def _animation(
    update: Update, view: View, log: RecentLog, told: Sequence[Told], people: People
) -> list[MomentFrame]:
    """`view` and `log` are as they were before the move."""
    assert update.view is not None
    frames, shown_events, log_then = [], 0, log
    for moment in _moments(update):
        start = view
        for event in moment.events:
            shown_events += 1
            view = interim.after(view, event, update.events[shown_events:], update.view)
        withholds = isinstance(moment.event, _WITHHELD)
        told_so_far = (each for each in told if each.place < shown_events)
        log_before, log_then = log_then, extended(log, told_so_far, people.me)
        end = still(moment, view, people, animated=True)._replace(log=log_then, withholds=withholds)
        if isinstance(moment.event, Reveal):  # its sprite shows it, so the log must not
            end = end._replace(log=log_then._replace(reveal=None))
        moving = [
            frame._replace(log=log_before if withholds else log_then, withholds=withholds)
            for frame in motion(moment, start, view, people)
        ]
        if isinstance(moment.event, events.Drew):  # its banner is up while the cards come
            moving = [frame._replace(sprites=(*end.sprites, *frame.sprites)) for frame in moving]
        frames += _timed(moving, end, moment.seconds)
    return _thinned(frames)


def _stills(update: Update, log: RecentLog, people: People) -> list[MomentFrame]:
    """All on the table as the move left it. Only the result waits for them."""
    assert update.view is not None
    frames: list[MomentFrame] = []
    played = latest(update.events, events.Played)
    as_moved = replace(update.view, turn=played.seat) if played else update.view
    unshown_seconds = 0.0  # the time of moments that have nothing to show
    for moment in _moments(update):
        # The turn has passed on by now, and a word on the mover's seat must stay there.
        frame = still(moment, as_moved, people, animated=False)._replace(view=update.view)
        if isinstance(moment.event, events.Called) and latest(update.events, events.Flipped):
            frame = with_small_banners(frame)  # a Flip alone writes as much as a slow link can take
        unshown_seconds += moment.seconds
        if frame.sprites or frame.stamps:
            withholds = isinstance(moment.event, events.RoundWon)
            frames.append(frame._replace(log=log, seconds=unshown_seconds, withholds=withholds))
            unshown_seconds = 0
    return frames


def _moments(update: Update) -> Iterator[Moment]:
    speed = PACES[update.table.pace].moments
    people = [seat for seat, info in enumerate(update.table.seats) if not info.bot]
    return (moment._replace(seconds=moment.seconds * speed) for moment in moments_of(update.events, people))


def _timed(moving: Sequence[MomentFrame], end: MomentFrame, seconds: float) -> list[MomentFrame]:
    """The motion is hurried if it must be, and the still frame takes the rest of the time."""
    wanted = sum(frame.seconds for frame in moving)
    taken = min(wanted, seconds * (_SHARE_MOVING if end.sprites or end.stamps else 1))
    timed = [frame._replace(seconds=frame.seconds * taken / wanted) for frame in moving]
    return [*timed, end._replace(seconds=seconds - taken)] if seconds > taken else timed


def _thinned(frames: list[MomentFrame]) -> list[MomentFrame]:
    """Where too much flies, some frames give their time to the frame before."""
    flying = [sum(sprite.end is not None for sprite in frame.sprites) for frame in frames]
    stride = -(-sum(flying) // _SPRITES_A_MOVE)
    kept = frames[:1]
    for place, (frame, pair) in enumerate(zip(frames[1:], pairwise(flying), strict=True), 1):
        if all(pair) and place % stride:
            kept[-1] = kept[-1]._replace(seconds=kept[-1].seconds + frame.seconds)
        else:
            kept.append(frame)
    return kept
