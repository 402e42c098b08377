"""Covers everything while the terminal is too small to play in."""

from textual.geometry import Size
from textual.screen import ModalScreen

from tui.widgets.base_app import BaseScreen

SMALLEST = Size(40, 16)


class TooSmall(BaseScreen, ModalScreen[None], inherit_bindings=False):
    LAYER = 2

    def render(self) -> str:
        width, height = self.app.size
        return f"UNO needs {SMALLEST.width}x{SMALLEST.height}, and this is {width}x{height}."

    def ignores(self, action: str | None) -> bool:
        return action != "quit"
