"""A page that shows a position from a record, on the table's own widgets and with its style sheet."""

from textual.app import ComposeResult

from engine.game.rules import Rules
from tui.dialogs.help import AboutCard
from tui.table.dialogs.scores import Scores
from tui.table.game_log import GameLog
from tui.table.widgets.board import Board
from tui.table.widgets.scene import Scene
from tui.widgets.bindings import bind
from tui.widgets.page import Page


class BoardPage(Page):
    BINDINGS = bind("about", "scores")
    KEY_MEANINGS = {
        "about": "explain the card on the pile",
        "scores": "show the scores and the latest of the log",
    }
    AUTO_FOCUS = ""

    def __init__(self, board: Board) -> None:
        super().__init__()
        self.board = board
        self.board.hand.can_focus = False
        self.game_log = GameLog()

    @property
    def scene(self) -> Scene:
        raise NotImplementedError

    @property
    def rules(self) -> Rules:
        return self.scene.view.rules

    def compose_body(self) -> ComposeResult:
        self.show()
        yield self.board

    def show(self) -> None:
        raise NotImplementedError

    def show_table(self, scene: Scene, log: GameLog) -> None:
        self.game_log = log
        self.board.show(scene, log.recent)

    def action_about(self) -> None:
        AboutCard(self.scene.view.top, self.rules, self.scene.view.side).open_alone()

    def action_scores(self) -> None:
        Scores(self.scene, list(self.game_log.lines)).open_alone()
