"""The command line, the screens, and every sentence that a player reads."""

import os
import sys

__version__ = "1.0.0"

# Textual reads its variables once, when it is imported. Every entry point runs this module before that.
# At Textual's 60 frames a second, quick keys wait for the next frame.
os.environ.setdefault("TEXTUAL_FPS", "500")
# The kitty key protocol loses IME text, and ruins the shell of a guest whose link drops. Textual's Windows
# driver turns it on regardless, so there it must still be parsed.
if sys.platform != "win32":
    os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"
