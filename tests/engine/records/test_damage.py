"""Lines that a crash cut short are dropped; every other damage is named."""

import pytest

from engine.records.format import BadRecord, Malformed, NotUtf8, whole_lines
from engine.records.replay import Replay

START = (
    '{"format": "uno-record/2", "rules": {"preset": "classic"}, "players": ["Zoë", "Bo"]}\n'
    '{"deal": {"first": 0, "top": "red-5", "hands": [["red-1"], ["red-2"]], "draw": ["red-3"]}}\n'
)
LINE = r'{"note":"é😀\u001b\ud83d\ude00\"","at":-17.5e+3,"a":[true,false,null,{}]}'.encode()


def fault(data):
    with pytest.raises(BadRecord) as bad:
        Replay(data).to_end()
    return bad.value.line, type(bad.value.fault)


@pytest.mark.parametrize("zeros", [b"", b"\0" * 9])
def test_a_line_cut_at_any_byte_is_dropped(zeros):
    for length in range(1, len(LINE)):
        assert whole_lines(START.encode() + LINE[:length] + zeros) == START.encode(), LINE[:length]


@pytest.mark.parametrize(
    "last",
    [
        '{"seat":0,"do":"draw",}',
        '{"seat":0 "do":"draw"}',
        "{'seat':0}",
        "draw",
        '{"a":tru}',
        '{"a":x}',
        '{"a":n}',
        "{}}",
    ],
)
def test_a_mistyped_last_line_is_an_error_and_is_kept(last):
    data = (START + last).encode()
    assert (fault(data), whole_lines(data)) == ((3, Malformed), data)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1"])
def test_another_encoding_is_named(encoding):
    assert fault(START.encode(encoding)) == (1, NotUtf8)


def test_a_later_line_in_another_encoding_is_named():
    assert fault(START.encode() + '{"note":"chat","text":"é"}'.encode("latin-1")) == (3, NotUtf8)
