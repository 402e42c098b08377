"""A page that is opened from a table's lobby, or from another such page."""

from tui.widgets.page import Page


class InnerPage(Page):
    def action_quit(self) -> None:
        """The lobby decides, since quitting may close the table for everyone."""
        place = self.app.pages.index(self)
        if place and isinstance(under := self.app.pages[place - 1], Page):
            under.action_quit()
        else:
            super().action_quit()
