"""Small positions for rule tests.

    game = position("red-skip blue-1 | green-1 green-2", KORBO).after("0 red-skip", "1 accept")

Hands are parted by `|`, and seat 0 starts on a red 5. A move is its seat, then the cards of a play or
`do=pick` and the like (`draw`, `pass`, `accept`, `challenge` and `call` stand alone), then its fields.
"""

from dataclasses import fields

import msgspec
import pytest

from engine.game.cards import Card
from engine.game.deal import Deal
from engine.game.match import Match
from engine.game.moves import Move
from engine.game.refusals import Illegal
from engine.game.rules import CLASSIC

PLENTY = "yellow-1 " * 40
BARE = {"draw": "draw", "pass": "pass", "accept": "accept", "challenge": "challenge", "call": "uno"}


def cards(names):
    return tuple(Card(name) for name in names.split())


def position(hands, rules=CLASSIC, top="red-5", draw=PLENTY, **options):
    deal = Deal(0, Card(top), tuple(cards(hand) for hand in hands.split("|")), cards(draw))
    return Position(msgspec.structs.replace(rules, **options), deal)


def state(match):
    """Everything that a round holds, for telling that nothing has changed."""
    round = match.round
    return msgspec.json.encode([getattr(round, part.name) for part in fields(round) if part.name != "chance"])


class Loaded:
    """A die that shows what the test asked for, and shuffles that change nothing."""

    def __init__(self, roll):
        self.roll = lambda: int(roll)

    def shuffle(self, cards):
        return cards

    def show(self, cards):
        return cards[0]


class Position:
    def __init__(self, rules, deal):
        self.match = Match(rules, len(deal.hands))
        self.events = self.match.deal(deal)
        self.view = self.match.view

    def after(self, *moves):
        for move in moves:
            self.events = self.match.apply(*_read(move))
        return self

    def refusal(self, move):
        before = state(self.match)
        with pytest.raises(Illegal) as refused:
            self.after(move)
        assert state(self.match) == before
        return refused.value.reason

    def hand(self, seat):
        return " ".join(sorted(self.view(seat).hand))

    @property
    def stacks(self):
        return tuple(stack.count if stack else None for stack in self.view(None).stacks)

    @property
    def winner(self):
        return self.match.result.winner if self.match.result else None

    def __getattr__(self, name):
        """`turn`, `counts`, `marks` and whatever else a spectator sees."""
        return getattr(self.view(None), name)


def _read(text):
    seat, *words = text.split()
    fields = dict(word.split("=") for word in words if "=" in word)
    plain = [word for word in words if "=" not in word and word != "uno"]
    if "do" not in fields:
        fields |= {"do": BARE[plain[0]]} if plain[0] in BARE else {"do": "play", "cards": plain}
    move = msgspec.convert({**fields, "uno": "uno" in words}, Move, strict=False)
    return int(seat), move, Loaded(fields.get("roll"))
