"""What to call each seat in a sentence, when one of them may be the reader."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.game.rules import CLASSIC, Rules
from tui.text.lines import Inked, listed, strong


class People(NamedTuple):
    names: Sequence[str]
    me: int | None
    rules: Rules = CLASSIC  # they say who is with whom

    def who(self, seat: int) -> Inked:
        """At the start of a sentence."""
        return strong("You" if seat == self.me else self.names[seat])

    def together(self, seats: Sequence[int]) -> str:
        """At the start of a sentence, with the reader first."""
        return listed([self.who(seat).text for seat in sorted(seats, key=lambda seat: seat != self.me)])

    def team(self, seat: int) -> Inked:
        """A player and any partner, at the start of a sentence."""
        return strong(self.together(self.rules.team(seat, len(self.names))))

    def whom(self, seat: int) -> str:
        return "you" if seat == self.me else self.names[seat]

    def whose(self, seat: int) -> str:
        return "your" if seat == self.me else f"{self.names[seat]}'s"

    def verb(self, seat: int, mine: str, theirs: str) -> str:
        return mine if seat == self.me else theirs
