"""Tells everyone in a lobby what its owner changes, by comparing each update with those before."""

from collections import deque

from msgspec.structs import replace

from engine.game.rules import OPTIONS, PRESETS, Rules
from engine.table.updates import TableInfo, Update
from tui.lobby.deck_summary import deck_changes
from tui.lobby.option_text import option_value
from tui.text.lines import Line, dim, listed
from tui.text.rules import OPTION_HELP, preset_name, value_name
from tui.text.table import PACE, TIMER, timer_name

_BURST_SECONDS = 3  # changes this close together share one line, which is rewritten


class Announcements:
    def __init__(self, table: TableInfo) -> None:
        self._latest = self._before_burst = table
        self._line: Line | None = None
        self._changed_at = 0.0

    def follow(self, table: TableInfo, talk: deque[Line], now: float) -> None:
        before, self._latest = self._latest, table
        if not _what_changed(before, table):
            return
        if talk and talk[-1] is self._line and now - self._changed_at < _BURST_SECONDS:
            talk.pop()
        else:
            self._before_burst = before
        self._changed_at = now
        if changes := _what_changed(self._before_burst, table):
            self._line = [dim(f"{table.owner} {listed(changes)}")]
            talk.append(self._line)


def last_seen(update: Update) -> TableInfo:
    """The table with the rules of the match just over, for someone who has been reading its result."""
    if update.view and update.view.rules != update.table.rules:
        return replace(update.table, rules=update.view.rules, rules_name=None)
    return update.table


def _what_changed(old: TableInfo, new: TableInfo) -> list[str]:
    """Phrases that follow the owner's name, such as "turned Jumping in on"."""
    changes = _rule_changes(old, new)
    if new.timer != old.timer:
        changes.append(_set(TIMER, timer_name(new.timer)))
    if new.pace != old.pace:
        changes.append(_set(PACE, new.pace))
    if new.tips != old.tips:
        changes.append(_set("Tips", value_name(new.tips)))
    old_names, new_names = ([seat.name for seat in table.seats] for table in (old, new))
    if old_names != new_names and sorted(old_names) == sorted(new_names):
        changes.append("rearranged the seats")
    return changes


def _rule_changes(old: TableInfo, new: TableInfo) -> list[str]:
    if new.rules_name and new.rules_name != old.rules_name:
        return [f"chose {new.rules_name}"]
    if new.rules.preset != old.rules.preset:
        return [f"chose {preset_name(new.rules)}", *_option_changes(PRESETS[new.rules.preset], new.rules)]
    return _option_changes(old.rules, new.rules)


def _option_changes(old: Rules, new: Rules) -> list[str]:
    names = (name for name in OPTIONS if getattr(old, name) != getattr(new, name))
    changes = [_set(OPTION_HELP[name][0], option_value(new, name)) for name in names]
    if new.cards != old.cards:
        changes.append(f"changed the deck ({deck_changes(new) or 'as it comes'})")
    return changes


def _set(label: str, value: str) -> str:
    return f"turned {label} {value}" if value in ("on", "off") else f"set {label} to {value}"
