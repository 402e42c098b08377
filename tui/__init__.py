"""The command line, the screens, and every sentence that a player reads."""

import gc
import os
import sys

__version__ = "2.0.0"

# Textual reads its variables once, when it is imported. Every entry point runs this module before that.
# At Textual's 60 frames a second, quick keys wait for the next frame.
os.environ.setdefault("TEXTUAL_FPS", "500")
# The kitty key protocol loses IME text, and ruins the shell of a guest whose link drops. Textual's Windows
# driver turns it on regardless, so there it must still be parsed.
if sys.platform != "win32":
    os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"

# Starting makes many objects and no garbage, so the collector is held back until `finish_starting`.
_USUAL_THRESHOLDS = gc.get_threshold()
_EAGER_THRESHOLDS = 700, 1, 1
gc.set_threshold(500_000)


def finish_starting(save_memory: bool = False) -> None:
    """What was made so far lives as long as the process, so the collector need never look at it.

    With `save_memory`, it looks at the rest more often, and so frees a closed screen sooner.
    """
    gc.freeze()
    gc.set_threshold(*(_EAGER_THRESHOLDS if save_memory else _USUAL_THRESHOLDS))
