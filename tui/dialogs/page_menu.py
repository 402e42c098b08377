"""The menu that every page has."""

from tui.dialogs.choice import Choice, nothing
from tui.dialogs.help import Help
from tui.text.lines import Inked, Line
from tui.widgets.bindings import bind
from tui.widgets.menu import Row
from tui.widgets.page import Page
from tui.widgets.setting_row import setting_row


class PageMenu(Choice):
    BINDINGS = bind(menu="close")

    def __init__(self, page: Page) -> None:
        self._page = page
        text, rows = self._text_and_rows()
        super().__init__("Menu", rows, text)

    def show_rows(self) -> None:
        """Call when a value in one of the page's own rows has changed."""
        text, rows = self._text_and_rows()
        self.show(rows, text)

    def _text_and_rows(self) -> tuple[Line, list[Row]]:
        page = self._page
        settings, (text, own) = page.app.context.settings, page.menu_rows()
        names = "theme", *["animation"] * page.ANIMATED, "ascii"
        return text, [
            Row("Go back", nothing),
            *own,
            Row("Keys and rules" if page.rules else "Keys", lambda: Help(page).open_alone()),
            *(setting_row(settings, name, self._change) for name in names),
            *page.leaving_rows(),
        ]

    def _change(self, **changes: object) -> None:
        problem = self.app.change_settings(**changes)
        text, rows = self._text_and_rows()
        self.show(rows, [Inked(problem, "bad")] if problem else text)
