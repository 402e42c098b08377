import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textual import events

from tui.terminal.input_parser import InputParser

STRAY = [
    b"\xe9",
    b"\xff\xfe\x80",
    b"\xed\xa0\x80",
    b"\xf0\x9f",
    b"\x1b[M d\xff",
    b"\x1b[M \xc3\xa9",
    b"\x1b[M",
    b"\x1b[200~never ended",
    b"\x1b[201~",
    b"\x1b[",
    b"\x1b[12;",
    b"\x1bO",
    b"\x1b[?62;4c",
    b"\x1b]11;rgb:0d/0d/0d\x07",
    b"\x1bP>|quad\x1b\\",
    b"\x1b[99999999999999999999u",
    b"\x1b[1114112u",
    b"\x1b[1:2:3u",
    b"\x1b[48;0;0;0;0t",
    b"\x1b[48;99999;99999;1;1t",
    b"\x1b[?2048;2$y",
    b"\x1b[" + b"9" * 5000 + b"A",
]


def heard(*reads):
    """Bytes arrive; a number is seconds of silence."""
    parser, now, found = InputParser(), 0, []
    for read in reads:
        now += 0 if isinstance(read, bytes) else read
        found += parser.feed(read if isinstance(read, bytes) else b"", now)
    names = {events.Key: lambda key: key.key, events.Paste: lambda paste: f"<{paste.text}>"}
    return [names.get(type(event), lambda other: type(other).__name__)(event) for event in found]


@pytest.mark.parametrize("stray", STRAY, ids=lambda stray: repr(stray[:24]))
def test_stray_input_types_nothing(stray):
    assert heard(stray, 1, b"x") == ["x"]


def test_real_input_gets_through_however_it_is_split():
    typed = (
        "a\r\x1b[A\x1bOB\x1b[Zé猫\x1b[<0;3;4M\x1b[200~q\x1bé\x1b[201~\x1b[27u\x1b[[A\x1b\x1bq\x03".encode()
    )
    wanted = ["a", "enter", "up", "down", "shift+tab", "é", "猫", "MouseDown", "<q\x1bé>"]
    wanted += ["escape", "f1", "escape", "alt+q", "ctrl+c"]
    for cut in range(1, len(typed)):
        assert heard(typed[:cut], 0.01, typed[cut:]) == wanted


def test_escape_alone_comes_after_a_moment_and_a_slow_arrow_still_arrives():
    assert heard(b"\x1b", 0.01) == [] and heard(b"\x1b", 0.1) == ["escape"]
    assert heard(b"\x1b", b"[", 0.3, b"C") == ["right"]


def test_pressing_keys_does_not_keep_an_unended_paste_open():
    assert heard(b"\x1b[200~oops", *[0.2, b"x"] * 4) == ["x", "x"]


def test_a_huge_paste_is_cut_short_and_none_of_it_is_typed():
    (paste,) = heard(b"\x1b[200~", *[b"d" * 1000, 0.1] * 100, b"\x1b[20", b"1~")
    assert 1000 < len(paste) < 6000


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(STRAY[:-1]) | st.binary(max_size=6), max_size=12))
def test_the_keyboard_outlives_any_bytes(reads):
    assert heard(*reads, 1, b"\x1b[A")[-1] == "up"


CHORDS = {
    "\x1b\x7f": "alt+backspace",
    "\x1b\x08": "alt+backspace",
    "\x1bd": "alt+d",
    "\x1bb": "alt+b",
    "\x1bf": "alt+f",
    "\x1bD": "alt+shift+d",
    "\x1b1": "alt+1",
    "\x1b ": "alt+space",
    "\x1b\r": "alt+enter",
    "\x1b\x04": "alt+ctrl+d",
    "\x1bв": "alt+в",
    "\x1b猫": "alt+猫",
    "\x1b\x1b[D": "alt+left",
    "\x1b\x1bOC": "alt+right",
    "\x1b\x1b[3~": "alt+delete",
    "\x1b[1;3D": "alt+left",
    "\x1b[3;3~": "alt+delete",
    "\x1b[1;7A": "alt+ctrl+up",
}


@pytest.mark.parametrize(("typed", "key"), CHORDS.items(), ids=map(ascii, CHORDS))
def test_alt_and_a_key_is_one_event_that_types_nothing(typed, key):
    typed = typed.encode()
    assert [(event.key, event.character) for event in InputParser().feed(typed, 0)] == [(key, None)]
    for cut in range(1, len(typed)):
        assert heard(typed[:cut], 0.01, typed[cut:], 1) == [key]


def test_no_character_after_esc_gives_the_esc_key():
    for code in set(range(256)) - {0x1B}:
        assert all(key.startswith("alt+") for key in heard(bytes([0x1B, code]), 1))


def test_esc_stays_esc_before_another_or_a_click_or_a_paste_or_a_later_key():
    assert heard(b"\x1b\x1b", 0.06) == heard(b"\x1b", 0.01, b"\x1b", 0.06) == ["escape"] * 2
    assert heard(b"\x1b\x1b\x1b", 0.06) == ["escape"] * 3
    assert heard(b"\x1b\x1b[<0;3;4M") == ["escape", "MouseDown"]
    assert heard(b"\x1b\x1b[200~d\x1b[201~") == ["escape", "<d>"]
    assert heard(b"\x1b", 0.06, b"d") == ["escape", "d"]


def test_an_event_has_the_time_at_which_it_was_read():
    assert [event.time for event in InputParser().feed(b"\r\r\x1b[A", 12.5)] == [12.5] * 3


def test_text_from_an_input_method_arrives_whole_however_late_each_part_is_read():
    text, parser = "こんにちは世界😀ராஜா" * 200, InputParser()
    data = text.encode()
    found = [event for at in range(0, len(data), 17) for event in parser.feed(data[at : at + 17], at)]
    assert "".join(event.character for event in found) == text
