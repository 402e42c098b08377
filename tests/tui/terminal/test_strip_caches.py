from rich.segment import Segment
from textual.strip import Strip

from tui.terminal.strip_caches import lighten_strips


def test_a_strip_still_caches_its_crops_and_only_a_few():
    lighten_strips()
    strip = Strip([Segment("x" * 100)])
    assert [strip.crop(0, end).cell_length for end in range(1, 100)] == list(range(1, 100))
    assert strip.crop(1, 5) is strip.crop(1, 5) and len(strip._crop_cache) <= 16
