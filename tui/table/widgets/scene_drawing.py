"""The base of the widgets that draw a scene."""

from textual.reactive import Reactive, reactive

from tui.table.widgets.scene import Scene
from tui.widgets.drawing import Drawing


class SceneDrawing(Drawing):
    """It must be given a scene before it is mounted."""

    scene: Reactive[Scene] = reactive[Scene](None, init=False)  # type: ignore[arg-type]
