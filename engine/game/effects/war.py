"""War: a duel of two secretly picked numbers, which the lower one loses."""

from engine.game.cards import Card, Kind
from engine.game.events import Cause, Picked, WarFought
from engine.game.phases import AwaitingWar
from engine.game.round import Laid, Round
from engine.game.stack import Stack

PENALTY = 3


def play(round: Round, laid: Laid) -> None:
    war = AwaitingWar(laid.user, laid.target)
    round.unpicked = [
        seat for seat in (war.user, war.target) if any(card.number is not None for card in round.hands[seat])
    ]
    if round.unpicked:
        round.phase = war
    else:
        _fight(round, war)


def pick(round: Round, war: AwaitingWar, seat: int, card: Card) -> None:
    round.picks[seat] = card
    round.unpicked.remove(seat)
    round.events.append(Picked(seat, card))
    if not round.unpicked:
        _fight(round, war)


def _fight(round: Round, war: AwaitingWar) -> None:
    picks = {seat: round.picks.pop(seat, None) for seat in (war.user, war.target)}
    for seat, card in picks.items():
        if card:
            round.hands[seat].remove(card)
            round.touched.add(seat)
            round.discards.insert(-1, card)
    strength = {seat: card.points if card else -1 for seat, card in picks.items()}
    losers = tuple(seat for seat in picks if strength[seat] == min(strength.values()))
    round.events.append(WarFought(war.user, war.target, (picks[war.user], picks[war.target]), losers))
    if war.user in losers:
        round.draw(war.user, PENALTY, Cause.OWN_CARD)
    if war.target in losers:
        round.add_stack(war.target, Stack(PENALTY, Kind.WAR))
