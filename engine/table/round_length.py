"""How long a round lasts under some rules, found by letting bots play a few."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from engine.bots.bot import Bot
from engine.bots.levels import Level, make_bot
from engine.game.chance import Fresh
from engine.game.match import Match
from engine.game.moves import Call, Move
from engine.game.rules import Rules

_ROUNDS = 60
_ALL_MOVES = 5000  # no round begins after so many, which bounds the work
_LONGEST_ROUND = 1000  # a round that gets this far counts as one that does not end


class RoundLength:
    """The same rules and players always give the same figures."""

    def __init__(self, rules: Rules, players: int) -> None:
        self.move_limit = min(rules.move_limit, _LONGEST_ROUND)
        self.rounds = 0
        self.unfinished = 0  # rounds that reached `move_limit`
        self.moves = 0  # plays and draws, in all rounds
        self._rules = replace(rules, move_limit=self.move_limit)
        self._players = players

    @property
    def cut_short(self) -> bool:
        """Whether the limit is so low that it is meant to end rounds."""
        return self.move_limit < _LONGEST_ROUND

    def simulate(self) -> Iterator[None]:
        """Yields after every move, so that the caller can do other work in between."""
        rng = Random(0)
        chance, bot = Fresh(rng), make_bot(Level.NORMAL, rng)
        while self.rounds < _ROUNDS and self.moves < _ALL_MOVES:
            match = Match(self._rules, self._players)
            match.deal(match.next_deal(rng))
            while match.result is None:
                match.apply(*_next_move(match, bot), chance)
                yield
            moves = match.view(None).moves
            self.rounds += 1
            self.moves += moves
            self.unfinished += moves >= self.move_limit


def _next_move(match: Match, bot: Bot) -> tuple[int, Move]:
    """Everyone calls UNO, and nobody jumps in."""
    assert match.round is not None
    if match.round.exposed:
        return match.round.exposed[0], Call()
    seat = match.waiting_for[0]
    return seat, bot.choose(match.view(seat))
