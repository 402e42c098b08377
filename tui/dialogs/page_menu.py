"""The menu that every page has."""

from msgspec.structs import replace

from tui.dialogs.choice import Choice, nothing
from tui.dialogs.help import Help
from tui.drawing.palette import THEMES
from tui.text.lines import Inked, Line
from tui.text.rules import value_name
from tui.widgets.bindings import bind
from tui.widgets.menu import Row, stepped
from tui.widgets.page import Page


class PageMenu(Choice):
    BINDINGS = bind(menu="close")

    def __init__(self, page: Page) -> None:
        self._page = page
        text, rows = self._text_and_rows()
        super().__init__("Menu", rows, text)

    def _text_and_rows(self) -> tuple[Line, list[Row]]:
        page = self._page
        settings, (text, own) = page.app.context.settings, page.menu_rows()
        animation = Row(
            "Animation",
            None,
            value_name(settings.animation),
            lambda by: self._change(animation=not settings.animation),
        )
        return text, [
            Row("Go back", nothing),
            *own,
            Row("Keys and rules" if page.rules else "Keys", lambda: Help(page).open_alone()),
            Row(
                "Theme",
                None,
                settings.theme,
                lambda by: self._change(theme=stepped(THEMES, settings.theme, by)),
            ),
            *[animation] * page.ANIMATED,
            Row(
                "ASCII only",
                None,
                value_name(settings.ascii),
                lambda by: self._change(ascii=not settings.ascii),
            ),
            *page.leaving_rows(),
        ]

    def _change(self, **changes: object) -> None:
        problem = self.app.change_settings(replace(self.app.context.settings, **changes))
        text, rows = self._text_and_rows()
        self.show(rows, [Inked(problem, "bad")] if problem else text)
