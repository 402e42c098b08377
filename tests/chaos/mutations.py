"""Spoils sound input as disks, editors and other programs might. `UNO_FUZZ=100` tries 100 times as many."""

import json
import os
import re
from contextlib import contextmanager
from random import Random

SCALE = int(os.environ.get("UNO_FUZZ", "1"))
_BYTES = (
    *b"\0 \xff \xc3 \xef\xbb\xbf \xed\xa0\x80 \x1b[2J \\ud800 \\u0000 1e999".split(),
    *(character.encode() for character in "\"'\\,:=#.-[]{}%@\n\r İß٣²。\u202e"),
    *(b"9" * 5000, b"0x" + b"f" * 5000, b"[" * 3000, b"a." * 1200),
)
_VALUES = (
    *(None, True, False, -1, 0, 1, 2, 3, 9, 11, 999, 2**31, 2**63, -(2**63), 2**70, 0.5, 1e308, -1e308),
    *("", " ", "\0", "\x1b[2J[b]", "界" * 400, "\ud800", "wild", "override", "war", "red-7", "hard"),
    *([], [[]], [0], [None], {}, {"do": "draw"}),
)
_WORD = re.compile(rb"[\w-]+")


@contextmanager
def blamed(case):
    try:
        yield
    except BaseException as error:
        error.add_note(f"The input was {case!r:.3000}")
        raise


def cases(samples, number, *ways):
    """`number` spoiled copies of `samples`, each in one of `ways` or as bytes."""
    rng = Random(SCALE)
    for _ in range(number * SCALE):
        data, way = rng.choice(samples), rng.choice([*ways, *ways, as_bytes])
        yield way(data, rng)


def as_bytes(data, rng):
    if rng.random() < 0.02:
        return data.replace(b"{", b'{"x":' + b"[" * 30_000 + b"]" * 30_000 + b",", 1)
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        at = rng.randint(0, len(data))
        piece = rng.choice(
            [b"", rng.randbytes(1), rng.choice(_BYTES), rng.choice(_BYTES), data[at // 2 : at]]
        )
        data = data[:at] + piece + data[at + rng.choice([0, 0, 1, 1, 8, len(data)]) :]
    return data


def as_words(data, rng):
    words = list(_WORD.finditer(data))
    word, value = rng.choice(words), json.dumps(rng.choice(_VALUES)).encode()
    piece = rng.choice([value, rng.choice(words)[0], word[0].upper(), rng.choice(_BYTES)])
    around = rng.random() < 0.5 and data[word.start() - 1 : word.start()] == b'"'
    return data[: word.start() - around] + piece + data[word.end() + around :]


def as_json(data, rng):
    root = [json.loads(data)]
    for _ in range(rng.choice([1, 1, 2, 3])):
        places = list(_places(root))
        # Every field is as likely as any other, however long its list.
        field = rng.choice(sorted({name for name, _, _ in places}))
        parent, key = rng.choice([(parent, key) for name, parent, key in places if name == field])
        old, way = parent[key], rng.random()
        if way < 0.15 and parent is not root:
            del parent[key]
        elif way < 0.3 and isinstance(old, list):
            parent[key] = old * rng.choice([0, 2, 6])
        else:
            alike = [each for each in (*_VALUES, *(p[k] for _, p, k in places)) if type(each) is type(old)]
            parent[key] = json.loads(json.dumps(rng.choice(alike if way < 0.75 else _VALUES)))
    return json.dumps(root[0], separators=(",", ":")).encode()


def as_lines(data, rng):
    lines = data.splitlines()
    at, other = (
        rng.choice([0, rng.randrange(min(4, len(lines))), rng.randrange(len(lines))]),
        rng.choice(lines),
    )
    spoiled = [as_json(lines[at], rng)]
    lines[at : at + 1] = rng.choice(
        [spoiled, spoiled, spoiled, [], [other, lines[at]], [as_json(other, rng), lines[at]]]
    )
    return b"\n".join(lines[: rng.choice([len(lines), at + 3])]) + b"\n"


def _places(parent, field=""):
    for key, value in parent.items() if isinstance(parent, dict) else enumerate(parent):
        yield (name := key if isinstance(key, str) else field + "[]"), parent, key
        if isinstance(value, dict | list):
            yield from _places(value, name)
