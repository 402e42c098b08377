"""The base of the widgets that draw a scene."""

from textual.geometry import Region
from textual.reactive import var
from textual.strip import Strip

from tui.table.widgets.scene import Scene
from tui.widgets.drawing import Drawing


class SceneDrawing(Drawing):
    """It must be given a scene before it is mounted."""

    scene: var[Scene] = var[Scene](None, init=False)  # type: ignore[arg-type]
    _painted = False  # since it was last drawn

    def watch_scene(self, old: Scene | None, new: Scene) -> None:
        """Most scenes are much like the last, so only the rows that differ are painted again."""
        before = self._canvas
        if before is None or not self._painted or before.area.size != self.size:
            self.refresh()
            return
        self._canvas = None
        after = self.canvas
        if rows := after.rows_unlike(before):
            self.refresh(*rows)
            self._canvas, self._painted = after, False

    def render_lines(self, crop: Region) -> list[Strip]:
        self._painted = True
        return super().render_lines(crop)
