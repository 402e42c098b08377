"""The replay viewer: a recorded match on the table's own widgets."""

from engine.history.replay import SeekableReplay
from engine.history.visibility import Visibility
from tui.navigation import OpenReview
from tui.replay import text as words
from tui.replay.open_hands import OpenHands
from tui.replay.playhead import Playhead
from tui.replay.timeline import Playback, Timeline
from tui.replay.tips import tip_at
from tui.table.board_page import BoardPage
from tui.table.game_log import GameLog
from tui.table.hand_selection import sorted_hand
from tui.table.widgets.board import Board
from tui.table.widgets.hand_state import HandState, slots_of
from tui.table.widgets.scene import Scene
from tui.text.narration import narrate
from tui.text.tips import NO_REVIEW
from tui.widgets.background_work import work_before_first_frame, work_between_keys
from tui.widgets.bars import Hint
from tui.widgets.bindings import bind


class ReplayPage(BoardPage):
    BINDINGS = bind(
        *("first", "last", "speed", "open_hands", "tip", "review"),
        **dict.fromkeys(("up", "page_up"), "round(-1)"),
        **dict.fromkeys(("down", "page_down"), "round(1)"),
        **dict.fromkeys(("confirm", "add"), "play_or_pause"),
        rewind="rewind",
        left="step(-1)",
        right="step(1)",
        next="seat(1)",
        previous="seat(-1)",
    )
    KEY_MEANINGS = {**BoardPage.KEY_MEANINGS, **words.KEY_MEANINGS}

    def __init__(self, replay: SeekableReplay) -> None:
        self._open_hands, self._timeline = OpenHands(), Timeline()
        super().__init__(Board(self._open_hands, self._timeline))
        context = self.app.context
        self.replay = replay
        self._reading = replay.reading()
        self._more_to_read = work_before_first_frame(self._reading)
        self.visibility = Visibility(replay)
        self.playhead = Playhead(replay, context.clock, context.settings.pace, self.show)
        self._frame = replay.frame(0)
        self._tips = False

    @property
    def scene(self) -> Scene:
        scene = Scene(self.visibility.view(self._frame), self._frame.players.seats)
        # Any of its people may be looking at a match that they can still carry on.
        return scene.with_only_bots_backs() if scene.view.seat is None and not self.visibility.free else scene

    def on_mount(self) -> None:
        if self._more_to_read:
            self.run_worker(work_between_keys(self, self._reading, self.show))

    def on_screen_suspend(self) -> None:
        self.playhead.pause()

    on_unmount = on_screen_suspend

    def on_timeline_clicked(self, message: Timeline.Clicked) -> None:
        self.playhead.go(message.frame)

    def watch_notice(self) -> None:
        self.show()

    def action_step(self, step: int) -> None:
        self.playhead.go(self.playhead.at + step)

    def action_round(self, step: int) -> None:
        self.playhead.go_to_round(step)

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

    def action_tip(self) -> None:
        self._tips = not self._tips
        self.show()

    def action_review(self) -> None:
        if self.visibility.free:
            self.post_message(OpenReview(self.replay.data, self.visibility.seat))
        else:
            self.notice = words.not_yet(self.replay, NO_REVIEW)

    def _show_other_hands(self) -> None:
        if self.visibility.free:
            self.show()
        else:
            self.notice = words.not_yet(self.replay, words.HANDS_HIDDEN)

    def show(self) -> None:
        replay, visibility, board, playhead = self.replay, self.visibility, self.board, self.playhead
        if self._frame.number != playhead.at:
            self._frame = replay.frame(playhead.at)
        frame, scene = self._frame, self.scene
        self.show_table(scene, GameLog.of(visibility.events(frame.earlier + frame.events), scene.people))
        board.hands_open = visibility.open
        hand = sorted_hand(scene.view.hand, self.app.context.settings.hand_order)
        board.hand.state = HandState(slots_of(hand), pointing=False, side=scene.view.side)
        tip = tip_at(replay, visibility, frame) if self._tips else ""
        told = [each.line for each in narrate(visibility.events(frame.events), scene.people)]
        board.prompt.line = self.notice or tip or words.caption(scene, told, replay, frame.number)
        self._open_hands.scene, self._open_hands.hands = scene, visibility.hands(frame)
        motion = words.motion(playhead.direction, playhead.speed)
        self._timeline.playback = Playback(
            frame.number, replay.last, tuple(replay.rounds), motion, replay.whole
        )
        self.title_bar.heading = words.heading(scene, replay, visibility)
        looks = [Hint("open_hands", "hands"), Hint("next", "seat")]
        self.key_bar.hints = [
            Hint("confirm", "pause" if playhead.direction else "play"),
            Hint("left right", "step"),
            *looks * visibility.free,
            *[Hint("up down", "round")] * (len(replay.rounds) > 1),
            Hint("tip", "no tips" if self._tips else "tips"),
            *[Hint("review", "review")] * visibility.free,
            Hint("back", "back"),
            Hint("rewind", "rewind"),
            Hint("speed", "speed"),
        ]
