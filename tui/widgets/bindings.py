"""Textual bindings for the actions of `tui.keys`. A binding's id is its action, so that keymaps apply."""

from textual.binding import Binding, BindingType

from tui.keys import BINDINGS


def bind(*actions: str, **calls: str) -> list[BindingType]:
    """Each of `actions` calls the `action_` method of its own name, and each of `calls` the one given."""
    return _bindings({action: action for action in actions} | calls, priority=False)


def bind_first(**calls: str) -> list[BindingType]:
    """These are tried before the bindings of the widget that has the focus."""
    return _bindings(calls, priority=True)


def _bindings(calls: dict[str, str], priority: bool) -> list[BindingType]:
    return [
        Binding(",".join(BINDINGS[action].keys), call, id=action, priority=priority)
        for action, call in calls.items()
    ]
