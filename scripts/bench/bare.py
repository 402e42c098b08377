"""The floor to measure against: a Textual app that only shows the last key."""

from textual import events
from textual.app import App, ComposeResult
from textual.widgets import Static


class Floor(App[None]):
    def compose(self) -> ComposeResult:
        self.label = Static("ready")
        yield self.label

    def on_key(self, event: events.Key) -> None:
        self.label.update(event.key)


if __name__ == "__main__":
    Floor().run()
