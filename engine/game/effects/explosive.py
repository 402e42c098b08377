"""Improvised Explosive: everyone draws, its user too."""

from engine.game.cards import Kind
from engine.game.effects.laid import Laid, make_draw
from engine.game.round import Round

BLAST = 4


def play(round: Round, laid: Laid) -> None:
    for seat in round.starting_with(laid.user):
        make_draw(round, laid.user, seat, BLAST, Kind.EXPLOSIVE)
