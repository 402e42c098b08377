from net.failures import Failure, Problem
from tui.text.network import failure_text


def test_every_cause_has_plain_words():
    for cause in Problem:
        text = failure_text(Failure(cause, "\x1b[2J{0}"))
        assert text.isprintable() and text.endswith(".")
