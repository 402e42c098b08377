"""The command line, the screens, and every sentence that a player reads."""

__version__ = "1.0.0"
