"""One line of text being typed."""

from textual.geometry import Region

from tui.drawing.canvas import Canvas
from tui.drawing.cells import width_of
from tui.text.lines import Inked, dim


class Field:
    def __init__(self, text: str = "", limit: int = 300, placeholder: str = "") -> None:
        self.text = text
        self.placeholder = placeholder
        self._limit = limit
        self._caret = len(text)

    def insert(self, text: str) -> None:
        spaced = "".join(" " if each.isspace() else each for each in text[: self._limit])
        typed = "".join(filter(str.isprintable, spaced))[: self._limit - len(self.text)]
        self.text = self.text[: self._caret] + typed + self.text[self._caret :]
        self._caret += len(typed)

    def press(self, key: str, character: str | None) -> bool:
        """False for a key that is no business of a text field."""
        before, after = self.text[: self._caret], self.text[self._caret :]
        match key:
            case "left":
                before, after = before[:-1], before[-1:] + after
            case "right":
                before, after = before + after[:1], after[1:]
            case "home" | "ctrl+a":
                before, after = "", self.text
            case "end" | "ctrl+e":
                before, after = self.text, ""
            case "backspace":
                before = before[:-1]
            case "delete":
                after = after[1:]
            case "ctrl+u":
                before = ""
            case "ctrl+w":
                before = "".join(before.rstrip().rpartition(" ")[:2])
            case _ if character and character.isprintable():
                self.insert(character)
                return True
            case _:
                return False
        self.text, self._caret = before + after, len(before)
        return True

    def draw(self, canvas: Canvas, at: Region, active: bool = True) -> None:
        before, after = self.text[: self._caret], self.text[self._caret :] + " "
        while before and width_of(before) > at.width - 3:
            before = before[1:]
        caret = (
            Inked(after[0] if self.text[self._caret :] else "_", "strong", filled=True)
            if active
            else after[0]
        )
        canvas.write(
            at.x, at.y, [before, caret, after[1:-1] if self.text else dim(self.placeholder)], at.width
        )
