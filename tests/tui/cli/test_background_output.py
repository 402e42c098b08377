import os
from contextlib import closing

from tui.cli import background_output
from tui.cli.background_output import BackgroundOutput


def test_an_unread_pipe_blocks_no_write_and_dropped_lines_are_counted(monkeypatch):
    monkeypatch.setattr(background_output, "MAX_WAITING_LINES", 10)
    reading, writing = os.pipe()
    with (
        os.fdopen(reading) as reader,
        os.fdopen(writing, "w") as writer,
        closing(BackgroundOutput(writer)) as output,
    ):
        output.write("x" * 2**21 + "\n")  # more than a pipe holds
        for number in range(100):
            output.write(f"{number}\n")
        assert [reader.readline()[:2] for _ in range(3)] == ["xx", "0\n", "1\n"]
        output.write("last\n")
        *kept, notice = iter(reader.readline, "last\n")
        assert notice.startswith(f"({98 - len(kept)} lines dropped")
