"""One picture of a moment."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.game.view import View
from tui.table.widgets.log import RecentLog
from tui.table.widgets.sprites import Sprite
from tui.text.lines import Inked


class MomentFrame(NamedTuple):
    view: View
    sprites: tuple[Sprite, ...] = ()
    stamps: Mapping[int, Inked] = {}  # by seat
    cards_coming: int = 0  # of the newest cards in the viewer's hand, those that have yet to arrive
    discard_scale: float = 1  # of its width, which shrinks as it is turned over
    log: RecentLog = RecentLog()
    seconds: float = 0.04
    withholds: bool = False  # it keeps an outcome back, so no decision can be offered yet
