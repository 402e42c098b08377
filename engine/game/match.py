"""A match: rounds and scores. The way into the game for everything outside it."""

from random import Random

from engine.game import legal, turns
from engine.game.chance import Chance
from engine.game.deal import Deal, new_deal
from engine.game.events import Event
from engine.game.moves import Move
from engine.game.phases import RoundOver
from engine.game.refusals import Illegal, Reason
from engine.game.round import Round, Totals
from engine.game.rules import Rules, deck_of, why_unplayable
from engine.game.view import View, view_of


class Match:
    def __init__(self, rules: Rules, seats: int, reshuffle_all: bool = False) -> None:
        """`reshuffle_all` turns `korbo_once` off, for a record from before there was such an option."""
        self.rules = rules
        self.seats = seats
        self.deck = deck_of(rules)
        self._korbo_once = rules.korbo_once and not reshuffle_all
        self.round: Round | None = None
        self.earlier = Totals.at_start(rules, seats)  # of the rounds before the first that is dealt here
        self._view: View | None = None  # the last one built: its seat's move is usually the next to check

    @property
    def totals(self) -> Totals:
        round = self.round
        return Totals(round.number, round.scores, round.wins) if round else self.earlier

    @property
    def scores(self) -> tuple[int, ...]:
        return self.totals.scores

    @property
    def result(self) -> RoundOver | None:
        """How the last round ended, until the next is dealt."""
        return self.round.phase if self.round and isinstance(self.round.phase, RoundOver) else None

    @property
    def over(self) -> bool:
        return self.result is not None and self.result.match_over

    @property
    def waiting_for(self) -> list[int]:
        """The seats that must move. In a War this is a secret from the players."""
        round = self.round
        if round is None or type(round.phase) is RoundOver:
            return []
        return round.unpicked.copy() or [round.turn]

    def next_deal(self, rng: Random, first: int = 0) -> Deal:
        """A shuffled deal. `first` begins the first round; after it, the dealer moves on a seat."""
        if reason := why_unplayable(self.rules, self.seats):
            raise Illegal(reason)
        return new_deal(
            self.rules, self.seats, (self.round.first + 1) % self.seats if self.round else first, rng
        )

    def deal(self, deal: Deal) -> list[Event]:
        if self.over:
            raise Illegal(Reason.MATCH_OVER)
        if self.waiting_for:
            raise Illegal(Reason.ROUND_IN_PLAY)
        deal = deal.with_cards_of(self.deck)
        if not deal.fits(self.seats):
            raise Illegal(Reason.BAD_DEAL)
        self.round = Round.dealt(self.rules, deal, self.totals, self._korbo_once)
        self._view = None
        turns.open_round(self.round)
        return self.round.events

    def view(self, seat: int | None) -> View:
        if self.round is None:
            raise Illegal(Reason.NO_ROUND)
        view = self._view = view_of(self.round, seat)
        return view

    def check(self, seat: int, move: Move) -> Move:
        """Returns the move with this deck's own cards in it. Raises `Illegal`."""
        if not 0 <= seat < self.seats:
            raise Illegal(Reason.NO_SUCH_SEAT)
        view = self._view
        if view is None or view.seat != seat:
            view = self.view(seat)
        if self.deck.own:
            move = self.deck.bind(move)
        if reason := legal.refusal(view, move):
            raise Illegal(reason)
        return move

    def apply(self, seat: int, move: Move, chance: Chance) -> list[Event]:
        """Make a move and return all its events, secret ones too. A refused move changes nothing."""
        move = self.check(seat, move)
        round = self.round
        assert round is not None
        self._view = None
        round.chance = chance
        turns.carry_out(round, seat, move)
        return round.events
