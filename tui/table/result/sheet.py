"""What the round's sheet and the finale share."""

from textual.reactive import reactive

from engine.game.phases import RoundOver
from engine.game.view import View
from engine.table.standings import progress
from tui.drawing.canvas import Canvas
from tui.drawing.cells import wrap
from tui.table.widgets.scene import Scene
from tui.table.widgets.scene_drawing import SceneDrawing
from tui.table.widgets.standings import what_ended
from tui.text.results import headline, how_it_was_won


class Sheet(SceneDrawing):
    counted = reactive(1.0)  # the share of the round's points that has been counted up

    def __init__(self, scene: Scene, result: RoundOver) -> None:
        super().__init__()
        self.scene = scene
        self.result = result

    @property
    def view(self) -> View:
        return self.scene.view

    @property
    def points(self) -> int:
        return round(self.result.points * self.counted)

    def score(self, seat: int) -> int:
        counting = seat in self.result.winners and not self.view.rules.target_wins
        return progress(self.view, seat) - (self.result.points - self.points) * counting

    def draw_headline(self, canvas: Canvas, y: int, rows: int) -> None:
        """Who won, and in any further rows, how."""
        who = headline(self.result, self.scene.people, what_ended(self.view.rules, self.result))
        how = wrap(how_it_was_won(self.view, self.result), canvas.width)
        canvas.write_rows(0, y, [who, *how][:rows], align="center")
