"""Every page but the table, with small and large contents: how soon it opens, and what a cursor key costs.

`python -m scripts.bench.pages [ROUTE...]` takes only those routes.
"""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from engine.records.journal import new_record_path
from scripts.bench.positions import LARGEST, RECORDS, SMALL, TEN_AT_FLIP, Case
from scripts.bench.probe import DOWN, RIGHT, UNO, Probe, Reaction, cursor_key_ms, listen, print_table
from tui.storage import setup

RUNS = 3  # each is a new process, since a page is slowest the first time
USUAL, LARGE = (80, 24), (200, 60)
_MOST_KEYS_TO_FIND = 80


class Step(NamedTuple):
    name: str  # of what opens. Without one, it is not measured
    press: str  # without one, the step stays on its page
    shows: str = ""  # words that are on the screen only after that
    keys: Sequence[str] = ()  # the cursor keys to measure there: enough to make it scroll
    find: tuple[str, str] = ("", "")  # a key to repeat first, until the screen has this pattern
    when_done: str = ""  # words that the page shows once its work in the background is finished


def choose(row: str, shows: str, keys: Sequence[str] = (), name: str | None = None) -> Step:
    return Step(row if name is None else name, "\r", shows, keys, find=(DOWN, f"▶ {row}"))


class Route(NamedTuple):
    """From the home screen. It is taken with each case at the usual size, and with the last at the large."""

    steps: Sequence[Step]
    cases: Sequence[Case] = (SMALL,)


_HISTORY = choose("History", "[Matches]", name="")
_REVIEW = Step("a review", "v", "Review", [DOWN] * 20, when_done="Chance of winning")
ROUTES = {
    "settings": Route(
        [
            Step("home", "", keys=[DOWN] * 12),
            choose("Settings", "Keys", [DOWN] * 12),
            choose("Keys", "move left", [DOWN] * 30, name="Settings, Keys"),
        ]
    ),
    "daily": Route([choose("Daily deal", "▶ Deal", [DOWN] * 4)]),
    "deck": Route(
        [
            choose("New game", "▶ Start", [DOWN] * 6),
            Step("New game, rules", "\t", "tab seats", [DOWN] * 30),
            choose("The deck", "The deck ·", [RIGHT] * 66 + [DOWN] * 4),
            Step("the card editor", "\r", "Move hands", [DOWN] * 12, (RIGHT, "enter (edit|make a card)")),
        ],
        (SMALL, LARGEST),
    ),
    "gallery": Route(
        [
            choose("Learn", "Lesson 1", [DOWN] * 6),
            choose("The cards", "in the deck", [RIGHT] * 54 + [DOWN] * 5, name="the gallery"),
            Step("the gallery, Korbo", "", keys=[RIGHT] * 62 + [DOWN] * 6, find=("\t", r"\[Korbo\]")),
        ]
    ),
    "lesson": Route([choose("Learn", "Lesson 1", name=""), choose("Lesson 1", "Coach", [RIGHT] * 8)]),
    "history": Route(
        [
            choose("History", "[Matches]", [DOWN] * 6),
            Step("History, By rules", "\t", "[By rules]", [DOWN] * 4),
            Step("History, By opponent", "\t", "[By opponent]", [DOWN] * 4),
            Step("History, Progress", "\t", "Places"),
        ],
        (SMALL, TEN_AT_FLIP),
    ),
    "replay": Route(
        [_HISTORY, Step("a replay", "\r", "Replay", [RIGHT] * 40, when_done="as Ada")],
        (SMALL, LARGEST, TEN_AT_FLIP),
    ),
    "review": Route([_HISTORY, _REVIEW]),
    "long-review": Route(
        [
            _HISTORY,
            _REVIEW._replace(name="a long review"),
            Step("its decisions", "", keys=[RIGHT] * 6, find=("\t", "→ choose")),
            Step("a decision", "\r", "Try it again", [RIGHT] * 6),
        ],
        (LARGEST, TEN_AT_FLIP),
    ),
}


class Figures(NamedTuple):
    opens: list[float]
    done: list[float]
    keys: list[Reaction]

    def cells(self) -> list[object]:
        written = [key.written for key in self.keys]
        keys = [cursor_key_ms(self.keys), round(median(written)), max(written)] if written else [""] * 3
        return [*(median(times) if times else "" for times in (self.opens, self.done)), *keys]


record_of = cache(Case.record)


def furnish(home: Path, case: Case) -> None:
    """New game has the case's rules, and History has its match, after another, small one."""
    (home / RECORDS).mkdir(parents=True)
    for hour, record in enumerate((record_of(SMALL, 1), record_of(case))):
        new_record_path(home / RECORDS, 1.7e9 + hour * 3600).write_bytes(record)
    setup.save(home / RECORDS.parent / "setup.json", setup.Setup(case.rules))


def take(step: Step, uno: Probe, figures: Figures, with_keys: bool) -> None:
    key, pattern = step.find
    for _ in range(_MOST_KEYS_TO_FIND):
        if re.search(pattern, uno.text):
            break
        uno.react(key, quiet=0.02)
    else:
        raise LookupError(f"no {pattern!r} on this screen:\n{uno.text}")
    if step.press:
        opens, *done = uno.times_until(step.press, step.shows, *filter(None, [step.when_done]))
        figures.opens.append(opens)
        figures.done.extend(done)
    listen([uno], 0.1)
    with suppress(TimeoutError):  # a small case may leave the cursor nowhere to go
        for key in step.keys if with_keys else ():
            figures.keys.append(uno.react(key, quiet=0.025, patience=0.3))


def measure(route: Route, case: Case, size: tuple[int, int]) -> Iterator[list[object]]:
    figures = [Figures([], [], []) for _ in route.steps]
    with TemporaryDirectory() as home:
        furnish(Path(home), case)
        for run in range(RUNS):
            with Probe([UNO], Path(home), size) as uno:
                uno.wait_for("Quick play")
                listen([uno], 0.5)
                for step, each in zip(route.steps, figures, strict=True):
                    take(step, uno, each, with_keys=run == RUNS - 1)
    for step, each in zip(route.steps, figures, strict=True):
        if step.name:
            yield [step.name, case.name * (len(route.cases) > 1), "{}x{}".format(*size), *each.cells()]


def rows(routes: Sequence[Route]) -> Iterator[list[object]]:
    for route in routes:
        for case in route.cases:
            yield from measure(route, case, USUAL)
        yield from measure(route, route.cases[-1], LARGE)


if __name__ == "__main__":
    print_table(
        ["page", "case", "terminal", "opens, ms", "done, ms", "cursor key, ms", "median bytes", "most bytes"],
        rows([ROUTES[name] for name in sys.argv[1:] or ROUTES]),
    )
