"""The replay viewer: a recorded match on the table's own widgets."""

from textual.app import ComposeResult

from engine.game.rules import Rules
from engine.history.replay import SeekableReplay
from engine.history.visibility import Visibility
from tui.dialogs.help import AboutCard
from tui.replay import text as words
from tui.replay.open_hands import OpenHands
from tui.replay.playhead import Playhead
from tui.replay.timeline import Progress, Timeline
from tui.table.game_log import GameLog
from tui.table.hand_selection import sorted_hand
from tui.table.scores import Scores
from tui.table.widgets.board import Board
from tui.table.widgets.hand import HandState, slots_of
from tui.table.widgets.scene import Scene
from tui.text.narration import narrate
from tui.widgets.background_work import work_before_first_frame, work_between_keys
from tui.widgets.bars import Hint
from tui.widgets.bindings import bind
from tui.widgets.page import Page


class ReplayPage(Page):
    CSS_PATH = "../table/table.tcss"
    BINDINGS = bind(
        *("first", "last", "speed", "open_hands", "about", "scores"),
        **dict.fromkeys(("up", "page_up"), "previous_round"),
        **dict.fromkeys(("down", "page_down"), "next_round"),
        **dict.fromkeys(("confirm", "add"), "play_or_pause"),
        rewind="rewind",
        left="step(-1)",
        right="step(1)",
        next="seat(1)",
        previous="seat(-1)",
    )
    KEY_MEANINGS = words.KEY_MEANINGS
    AUTO_FOCUS = ""

    def __init__(self, replay: SeekableReplay) -> None:
        super().__init__()
        context = self.app.context
        self.replay = replay
        self._reading = replay.reading()
        self._unfinished = work_before_first_frame(self._reading)
        self.visibility = Visibility(replay)
        self.playhead = Playhead(replay, context.clock, context.settings.pace, self._show)
        self._open_hands, self._timeline = OpenHands(), Timeline()
        self.board = Board(self._open_hands, self._timeline)
        self.board.hand.can_focus = False
        self._frame = replay.frame(0)
        self._game_log = GameLog()

    @property
    def scene(self) -> Scene:
        scene = Scene(self.visibility.view(self._frame), self._frame.players.seats)
        # Any of its people may be looking at a match that they can still carry on.
        return scene.with_only_bots_backs() if scene.view.seat is None and not self.visibility.free else scene

    @property
    def rules(self) -> Rules:
        return self.replay.header.rules

    def compose_body(self) -> ComposeResult:
        self._show()
        yield self.board

    def on_mount(self) -> None:
        if self._unfinished:
            self.run_worker(work_between_keys(self, self._reading, self._show))

    def on_screen_suspend(self) -> None:
        self.playhead.pause()

    on_unmount = on_screen_suspend

    def on_timeline_clicked(self, message: Timeline.Clicked) -> None:
        self.playhead.go(message.frame)

    def watch_notice(self) -> None:
        self._show()

    def action_step(self, step: int) -> None:
        self.playhead.go(self.playhead.at + step)

    def action_previous_round(self) -> None:
        self.playhead.previous_round()

    def action_next_round(self) -> None:
        self.playhead.next_round()

    def action_first(self) -> None:
        self.playhead.go(0)

    def action_last(self) -> None:
        self.playhead.go_to_end()

    def action_play_or_pause(self) -> None:
        self.playhead.play(0 if self.playhead.direction else 1)

    def action_rewind(self) -> None:
        self.playhead.play(0 if self.playhead.direction < 0 else -1)

    def action_speed(self) -> None:
        self.playhead.change_speed()

    def action_open_hands(self) -> None:
        self.visibility.switch_open()
        self._show_other_hands()

    def action_seat(self, step: int) -> None:
        self.visibility.step_seat(step)
        self._show_other_hands()

    def action_about(self) -> None:
        AboutCard(self.scene.view.top, self.rules, self.scene.view.side).open_alone()

    def action_scores(self) -> None:
        Scores(self.scene, list(self._game_log.lines)).open_alone()

    def _show_other_hands(self) -> None:
        if self.visibility.free:
            self._show()
        else:
            self.notice = words.locked(self.replay)

    def _show(self) -> None:
        replay, visibility, board, playhead = self.replay, self.visibility, self.board, self.playhead
        if self._frame.number != playhead.at:
            self._frame = replay.frame(playhead.at)
        frame, scene = self._frame, self.scene
        self._game_log = GameLog()
        self._game_log.add(visibility.events(frame.earlier + frame.events), scene.people)
        board.show(scene, self._game_log.recent)
        board.hands_open = visibility.open
        hand = sorted_hand(scene.view.hand, self.app.context.settings.hand_order)
        board.hand.state = HandState(slots_of(hand), pointing=False, side=scene.view.side)
        told = list(narrate(visibility.events(frame.events), scene.people))
        board.prompt.line = self.notice or words.caption(scene, told, replay, frame.number)
        self._open_hands.scene, self._open_hands.hands = scene, visibility.hands(frame)
        motion = words.motion(playhead.direction, playhead.speed)
        self._timeline.progress = Progress(
            frame.number, replay.last, tuple(replay.rounds), motion, replay.whole
        )
        self.title_bar.heading = words.heading(scene, replay, visibility)
        looks = [Hint("open_hands", "one hand" if visibility.open else "all hands"), Hint("next", "seat")]
        self.key_bar.hints = [
            Hint("confirm", "pause" if playhead.direction else "play"),
            Hint("left right", "step"),
            *looks * visibility.free,
            *[Hint("up down", "round")] * (len(replay.rounds) > 1),
            Hint("rewind", "rewind"),
            Hint("speed", "speed"),
            Hint("back", "back"),
        ]
