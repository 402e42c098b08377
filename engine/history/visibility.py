"""What a replay may show. Every hand and every secret event reaches the viewer through this."""

from engine.game.cards import Card, fronts, in_order
from engine.game.events import Received, Secret
from engine.game.view import View
from engine.history.replay import Frame, SeekableReplay
from engine.table.updates import TableEvent


class Visibility:
    """An unfinished match can be carried on, so it never shows a card that the record's owner did not see."""

    def __init__(self, replay: SeekableReplay) -> None:
        self._replay = replay
        self._chosen: int | None = None
        self._open = False

    @property
    def free(self) -> bool:
        return self._replay.finished

    @property
    def open(self) -> bool:
        return self.free and self._open

    @property
    def seat(self) -> int | None:
        """The seat whose view is shown, or None for a spectator's."""
        players = self._replay.players
        if self.free:
            return None if self._open else (players.mine or 0) if self._chosen is None else self._chosen
        # At a shared keyboard there is no telling which of its people is looking.
        return players.mine if self._replay.whole and not players.shared_keyboard else None

    def switch_open(self) -> None:
        self._open = self.free and not self._open

    def step_seat(self, step: int) -> None:
        if self.open:
            self._open = False
        elif self.free and self.seat is not None:
            self._chosen = (self.seat + step) % len(self._replay.players.seats)

    def view(self, frame: Frame) -> View:
        return frame.match.view(self.seat)

    def hands(self, frame: Frame) -> tuple[tuple[Card, ...], ...]:
        """Everyone's, or none."""
        round = frame.match.round
        return tuple(in_order(fronts(hand)) for hand in round.hands) if round and self.open else ()

    def events(self, events: tuple[TableEvent, ...]) -> list[TableEvent]:
        seat, open = self.seat, self.open
        return [
            event
            for event in events
            if not isinstance(event, Secret) or event.to == seat or (open and isinstance(event, Received))
        ]
