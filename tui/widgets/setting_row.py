"""A setting as a row of a menu, for the Settings screen and the menu of every page."""

from collections.abc import Callable

from engine.game.options import choices_of
from tui.storage.settings import Settings
from tui.text.rules import value_name
from tui.text.settings import SETTING_HELP
from tui.widgets.menu import Row, stepped

_CHOICES = choices_of(Settings)


def setting_row(settings: Settings, name: str, change: Callable[..., object], help: str = "") -> Row:
    """Left and right call `change` with the next value, as a keyword argument."""
    label, value = SETTING_HELP[name][0], getattr(settings, name)
    return Row(
        label, None, value_name(value), lambda by: change(**{name: stepped(_CHOICES[name], value, by)}), help
    )
