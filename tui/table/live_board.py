"""Keeps a board in step with a live game: it shows the current moment, or else the latest update."""

from collections import Counter
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from engine.game.cards import Card
from engine.game.phases import RoundOver
from engine.table.updates import Update
from tui.context import Context
from tui.table.hand_selection import HandSelection
from tui.table.moments.frame import MomentFrame
from tui.table.moments.queue import MomentQueue
from tui.table.moments.script import Script
from tui.table.session import Updated
from tui.table.uno_calls import shared_keyboard
from tui.table.widgets.board import Board
from tui.table.widgets.hand_state import Slot, slots_of
from tui.table.widgets.log import RecentLog
from tui.table.widgets.scene import Scene
from tui.text.lines import Line
from tui.text.recap import last_move, new_cards, recaps


def scene_of(update: Update, seconds_left: int | None = None) -> Scene:
    assert update.view is not None
    if not shared_keyboard(update):
        return Scene(update.view, update.table.seats, seconds_left)
    scene = Scene(update.view, update.table.seats, seconds_left, shared=True, hands=update.hands)
    all_may_look = (
        update.seat is None or update.hand_over is not None or isinstance(update.view.phase, RoundOver)
    )
    return scene.with_only_bots_backs() if all_may_look and not update.hands else scene


def _last_copies(hand: Sequence[Card], cards: Counter[Card]) -> frozenset[Slot]:
    """The slots that so many of each card took when they joined the hand."""
    older = Counter(hand) - cards
    return frozenset(slot for slot in slots_of(hand) if slot.copy >= older[slot.card])


class LiveBoard:
    def __init__(self, context: Context, first: Update, show_update: Callable[[Update], None]) -> None:
        """It calls `show_update` when an update's turn comes."""
        self.board = Board()
        self.queue = MomentQueue(context.clock, show_update, self._show_frame)
        self.newest = first  # which the queue may be keeping back
        self._context = context
        self._hands_before = first.hands
        self._script = Script()
        self._log = RecentLog()
        self._recaps: Sequence[Line] = ()
        self._new_slots: frozenset[Slot] = frozenset()
        self._scene = scene_of(first)
        self._selection = HandSelection(self._scene.view)
        self._show_table()

    def take(self, news: Updated, in_sight: bool) -> None:
        """Nothing moves on a board that is not `in_sight`, as under a dialog."""
        update, log, round = news.update, news.log, news.round
        assert update.view is not None
        scene, recent = scene_of(update), round[last_move(round, update.seat) :]
        self._recaps = recaps(round, update.view, scene.people) if update.view.may else ()
        self._new_slots, self._log = _last_copies(update.view.hand, new_cards(recent, update.seat)), log
        moved_on = update.fresh or update.table.hurried or update.decision != self.newest.decision
        self._hands_before, self.newest = self.newest.hands, update
        animated = self._context.settings.animation and in_sight
        frames = self._script.frames(update, log, news.told, scene.people, animated)
        self.queue.add(update, frames, replacing=moved_on)

    def show_scene(self, scene: Scene) -> None:
        self._scene = scene
        self._show_frame()

    def show_selection(self, selection: HandSelection) -> None:
        self._selection = selection
        self._show_hand()

    def _show_frame(self) -> None:
        self._show_hand()
        self._show_table()  # after the hand, since cards fly to their places in it

    def _show_table(self) -> None:
        scene, frame, said = self._scene, self.queue.frame, () if self.queue.withholding else self._recaps
        if frame:
            seconds = None if self.queue.withholding else scene.seconds_left  # that decision has been made
            scene = scene_of(replace(self.newest, view=frame.view, hands=self._open_hands(frame)), seconds)
            scene = scene._replace(stamps=frame.stamps, discard_scale=frame.discard_scale)
        self.board.show(scene, frame.log if frame else self._log, said)
        self.board.sprites = frame.sprites if frame else ()

    def _show_hand(self) -> None:
        """A player who can act sees their whole hand at once. Otherwise it keeps in step with the moment."""
        selection, frame, coming = self._selection, self.queue.frame, 0
        if frame and self._hand_follows(frame):
            selection = selection.following(frame.view, self._context.settings.hand_order, anew=False)
            coming = frame.cards_coming
        drawn_order = slots_of(selection.view.hand)
        self.board.hand.state = selection.hand_state._replace(
            new=self._new_slots, coming=drawn_order[len(drawn_order) - coming :]
        )

    def _open_hands(self, frame: MomentFrame) -> tuple[tuple[Card, ...], ...]:
        """Each is shown as it was, until the frame has caught up with it."""
        if not (self.newest.hands and self._hands_before):
            return self.newest.hands
        return tuple(
            new if len(new) == cards and not frame.withholds else old
            for old, new, cards in zip(self._hands_before, self.newest.hands, frame.view.counts, strict=True)
        )

    def _hand_follows(self, frame: MomentFrame) -> bool:
        view = self._selection.view
        if self.queue.withholding:
            return True
        return not (view.may or view.leads) and (frame.cards_coming > 0 or frame.view.hand != view.hand)
