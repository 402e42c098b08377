"""Makes Textual's `Strip` lighter. Each has seven caches, which take half its size while empty."""

import textual.strip

_MOST_ENTRIES = 16


class _SmallCache(dict[object, object]):
    __slots__ = ()

    def __setitem__(self, key: object, value: object) -> None:
        if len(self) >= _MOST_ENTRIES:
            self.clear()
        super().__setitem__(key, value)


def lighten_strips() -> None:
    vars(textual.strip)["FIFOCache"] = lambda size: _SmallCache()
