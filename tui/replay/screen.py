"""The replay viewer: a recorded match on the table's own widgets."""

from collections.abc import Sequence

from textual.geometry import Region
from textual.widget import Widget

from engine.history.replay import SeekableReplay
from engine.history.visibility import Visibility
from tui.replay.open_hands import OpenHands, Spread, arrange_open
from tui.replay.playhead import Playhead
from tui.replay.timeline import Progress, Timeline
from tui.table.game_log import GameLog
from tui.table.hand_selection import sorted_hand
from tui.table.widgets.board import Board
from tui.table.widgets.hand import HandState, slots_of
from tui.table.widgets.scene import Scene
from tui.text import replay as words
from tui.text.lines import Line
from tui.text.narration import narrate
from tui.widgets.background_work import WorkingPage
from tui.widgets.bars import Hint


class ReplayPage(WorkingPage):
    KEY_MEANINGS = words.KEY_MEANINGS

    def __init__(self, replay: SeekableReplay) -> None:
        super().__init__(replay.reading())
        context = self.uno.context
        self.replay = replay
        self.visibility = Visibility(replay)
        self.playhead = Playhead(replay, context.clock, context.settings.pace, self.changed)
        self.board = Board(lambda place: None, lambda: None)
        self._open_hands = OpenHands()
        self._timeline = Timeline(self.playhead.go)
        self._frame = replay.frame(0)
        self._game_log = GameLog()
        self._notice: Line = ""

    @property
    def scene(self) -> Scene:
        return Scene(self.visibility.view(self._frame), self._frame.players.seats)

    def heading(self) -> Line:
        return words.heading(self.scene, self.replay, self.visibility)

    def title_hints(self) -> Sequence[Hint]:
        return [*super().title_hints(), Hint("back", "back")][: 1 + (self.app.size.width >= 70)]

    def hints(self) -> Sequence[Hint]:
        visibility = self.visibility
        looks = [Hint("open_hands", "one hand" if visibility.open else "all hands"), Hint("next", "seat")]
        return [
            Hint("confirm", "pause" if self.playhead.direction else "play"),
            Hint("left right", "step"),
            *looks * visibility.free,
            *[Hint("up down", "round")] * (len(self.replay.rounds) > 1),
            Hint("rewind", "rewind"),
            Hint("speed", "speed"),
        ]

    def parts(self) -> Sequence[Widget]:
        return [*self.board.parts(), self._open_hands, self._timeline]

    def place_parts(self, area: Region) -> dict[Widget, Region]:
        board, seats = self.board, len(self.replay.players.seats)
        regions = board.place(area, seats)
        regions[self._timeline] = regions.pop(board.hint)
        if not self.visibility.open:
            return regions
        where = arrange_open(area, seats)
        board.piles.on_table_top, board.log.ruled = False, True
        parts = self._open_hands, board.piles, board.log, board.prompt, self._timeline
        return dict(zip(parts, where, strict=True))

    def update_parts(self) -> None:
        replay, visibility, board, playhead = self.replay, self.visibility, self.board, self.playhead
        if self._frame.number != playhead.at:
            self._frame = replay.frame(playhead.at)
        frame, scene = self._frame, self.scene
        self._game_log = GameLog()
        self._game_log.add(visibility.events(frame.earlier + frame.events), scene.people)
        board.seats.shown = board.piles.shown = scene
        board.log.shown = self._game_log.story
        hand = sorted_hand(scene.view.hand, self.uno.context.settings.hand_order)
        board.hand.shown = HandState(slots_of(hand), pointing=False)
        told = list(narrate(visibility.events(frame.events), scene.people))
        board.prompt.shown = self._notice or words.caption(scene, told, replay, frame.number)
        self._open_hands.shown = Spread(scene, visibility.hands(frame))
        motion = words.motion(playhead.direction, playhead.speed)
        self._timeline.shown = Progress(frame.number, replay.last, tuple(replay.rounds), motion, replay.whole)

    def perform(self, action: str) -> None:
        self._notice, was_open = "", self.visibility.open
        super().perform(action)
        if self.dialog:
            self.playhead.pause()
        if self.visibility.open != was_open:
            self.place_again()

    def on_unmount(self) -> None:
        self.playhead.pause()

    def do_left(self) -> None:
        self.playhead.go(self.playhead.at - 1)

    def do_right(self) -> None:
        self.playhead.go(self.playhead.at + 1)

    def do_up(self) -> None:
        self.playhead.previous_round()

    def do_down(self) -> None:
        self.playhead.next_round()

    do_page_up = do_up
    do_page_down = do_down

    def do_first(self) -> None:
        self.playhead.go(0)

    def do_last(self) -> None:
        self.playhead.go_to_end()

    def do_confirm(self) -> None:
        if self.playhead.direction:
            self.playhead.pause()
        else:
            self.playhead.play(1)

    do_add = do_confirm

    def do_rewind(self) -> None:
        if self.playhead.direction < 0:
            self.playhead.pause()
        else:
            self.playhead.play(-1)

    def do_speed(self) -> None:
        self.playhead.change_speed()

    def do_open_hands(self) -> None:
        self.visibility.switch_open()
        self._explain_lock()

    def do_next(self) -> None:
        self.visibility.step_seat(1)
        self._explain_lock()

    def do_previous(self) -> None:
        self.visibility.step_seat(-1)
        self._explain_lock()

    def do_about(self) -> None:
        from tui.dialogs.help import AboutCard

        self.open_dialog(AboutCard(self.scene.view.top, self.replay.header.rules))

    def do_scores(self) -> None:
        from tui.table.scores import Scores

        self.open_dialog(Scores(self.scene, list(self._game_log.lines)))

    def do_help(self) -> None:
        from tui.dialogs.help import Help

        self.open_dialog(Help(self.uno.keymap, self.actions(), self.replay.header.rules, self.KEY_MEANINGS))

    def _explain_lock(self) -> None:
        if not self.visibility.free:
            self._notice = words.locked(self.replay)
