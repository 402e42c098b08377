"""The rules of UNO. No clock and no I/O; chance is passed in."""
