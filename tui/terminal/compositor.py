"""Puts a frame together from only those widgets that show in the part that changed.

Textual renders every widget for every frame, and cuts up its rows even where others cover them.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import cast

import textual.screen
from textual._compositor import Compositor
from textual.geometry import Region
from textual.strip import Strip


class LazyCompositor(Compositor):
    def _render_chops(
        self, crop: Region, is_rendered_line: Callable[[int], bool]
    ) -> Sequence[Mapping[int, Strip]]:
        """A chop is the part of a row between two edges of widgets. Those that are not needed are None."""
        chops: list[dict[int, Strip | None]] = [dict.fromkeys(cuts[:-1]) for cuts in self.cuts]
        missing = [
            (y, x, end)
            for y, cuts in enumerate(self.cuts)
            if is_rendered_line(y)
            for x, end in pairwise(cuts)
            if x < crop.right and end > crop.x
        ]
        for widget, (region, clip) in self.visible_widgets.items():  # the frontmost first
            shown = region.intersection(clip)
            left, top, right, bottom = shown.corners
            if own := [(y, x, end) for y, x, end in missing if top <= y < bottom and left <= x < right]:
                rows = dict(enumerate(widget.render_lines(shown.translate(-region.offset)), top))
                for y, x, end in own:
                    if y in rows and end - left <= rows[y].cell_length:  # or else what is behind it shows
                        chops[y][x] = rows[y].crop(x - left, end - left)
                missing = [(y, x, end) for y, x, end in missing if chops[y][x] is None]
        return cast(Sequence[Mapping[int, Strip]], chops)


def use_lazy_compositor() -> None:
    vars(textual.screen)["Compositor"] = LazyCompositor
