"""One simulated game: a single round, in which everyone calls UNO."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import TypeVar

import msgspec
from msgspec import Struct

from engine.bots.bot import Bot
from engine.game.chance import Fresh
from engine.game.events import Event, seen_by
from engine.game.match import Match
from engine.game.moves import Call, Move, Play
from engine.game.phases import RoundOver
from engine.game.refusals import Illegal
from engine.game.rules import Rules
from engine.game.view import View
from engine.records.format import Header, Moved, RecordLine, encode
from engine.simulation.entrants import BUILT_IN, entrant
from engine.simulation.faults import Fault, NotAMove, Raised, RefusedMove

Given = TypeVar("Given")
Returned = TypeVar("Returned")


class Simulation(Struct, frozen=True):
    rules: Rules
    bots: tuple[str, ...]
    seed: int
    recording: bool = False


class FinishedGame(Struct, frozen=True):
    winner: int  # a place in `Simulation.bots`, not a seat
    first_player_won: bool
    moves: int  # plays and draws
    record: bytes
    partner: int | None = None  # the winner's, who wins too


class Abandoned(Struct, frozen=True):
    bot: str
    fault: Fault
    view: View  # of that bot's seat, when it failed
    record: bytes


GameResult = FinishedGame | Abandoned


def play_game(plan: Simulation, number: int) -> GameResult:
    """Game `number`, from 0. It depends on the plan and that number alone."""
    return _Game(plan, number).play()


@dataclass
class _BotFailed(Exception):
    seat: int
    fault: Fault


class _Game:
    def __init__(self, plan: Simulation, number: int) -> None:
        seats = len(plan.bots)
        self.recording = plan.recording
        self.places = [(seat - number) % seats for seat in range(seats)]  # everyone moves on a seat each game
        self.names = tuple([plan.bots[place] for place in self.places])
        self.user_bots = [seat for seat, name in enumerate(self.names) if name not in BUILT_IN]
        self.rng = Random(f"{plan.seed}/{number}")
        self.chance = Fresh(self.rng)
        self.match = Match(_one_round(plan.rules), seats)
        self.lines: list[RecordLine] = []
        self.bots: list[Bot] = []
        self.observers: list[int] = []

    def play(self) -> GameResult:
        match = self.match
        try:
            self._begin()
            self._play_round()
        except _BotFailed as failed:
            return Abandoned(self.names[failed.seat], failed.fault, match.view(failed.seat), self._record())
        assert match.round is not None and match.result is not None
        winners = match.result.winners
        winner, *partner = (self.places[seat] for seat in winners)
        return FinishedGame(winner, 0 in winners, match.round.moves, self._record(), *partner)

    def _begin(self) -> None:
        deal = self.match.next_deal(self.rng)
        self.lines.append(deal)
        events = self.match.deal(deal)
        for seat, name in enumerate(self.names):
            # A generator of its own, so that a bot can neither foresee nor disturb the shuffles.
            bot = self._ask(seat, entrant(name), Random(self.rng.getrandbits(64)))
            self.bots.append(bot)
            if type(bot).observe is not Bot.observe:
                self.observers.append(seat)
        self._tell(events)

    def _play_round(self) -> None:
        """The simulator's inner loop, so it reads the round directly."""
        match, round, jump_in = self.match, self.match.round, self.match.rules.jump_in
        bots, user_bots, observers, recording = self.bots, self.user_bots, self.observers, self.recording
        assert round is not None
        move: Move
        while type(round.phase) is not RoundOver:
            if round.exposed:
                seat, move = round.exposed[0], Call()
            elif jump_in and (jump := self._jump_in()):
                seat, move = jump
            else:
                seat = round.unpicked[0] if round.unpicked else round.turn
                view = match.view(seat)
                try:
                    move = bots[seat].choose(view)
                except (Exception, SystemExit) as error:
                    raise _BotFailed(seat, Raised.of(error)) from None
            if seat in user_bots:
                move = _well_formed(seat, move)
            try:
                events = match.apply(seat, move, self.chance)
            except Illegal as illegal:
                raise _BotFailed(seat, RefusedMove(move, illegal.reason)) from None
            if recording:
                self.lines.append(Moved(seat, move, self.chance.luck))
                self.chance = Fresh(self.rng)
            if observers:
                self._tell(events)

    def _jump_in(self) -> tuple[int, Play] | None:
        """Offer it in turn order, until someone does."""
        assert self.match.round is not None
        for seat in self.match.round.starting_with(self.match.round.turn)[1:]:
            view = self.match.view(seat)
            if view.leads and not view.may:
                play = self._ask(seat, self.bots[seat].jump_in, view)
                if play is not None:
                    return seat, play
        return None

    def _tell(self, events: list[Event]) -> None:
        for seat in self.observers:
            self._ask(seat, self.bots[seat].observe, seen_by(seat, events))

    def _ask(self, seat: int, method: Callable[[Given], Returned], given: Given) -> Returned:
        try:
            return method(given)
        except (Exception, SystemExit) as error:
            raise _BotFailed(seat, Raised.of(error)) from None

    def _record(self) -> bytes:
        if not self.recording:
            return b""
        return encode(Header(self.match.rules, self.names)) + b"".join(map(encode, self.lines))


@lru_cache(maxsize=1)
def _one_round(rules: Rules) -> Rules:
    return msgspec.structs.replace(rules, target_score=0, target_wins=0)


def _well_formed(seat: int, move: object) -> Move:
    """Structs do not check their fields, so a user's move is read as if it had come over the network."""
    try:
        checked: Move = _MOVE.decode(msgspec.json.encode(move))
    except (TypeError, ValueError, RecursionError, msgspec.ValidationError):
        raise _BotFailed(seat, NotAMove(repr(move))) from None
    return checked


_MOVE = msgspec.json.Decoder(Move)
