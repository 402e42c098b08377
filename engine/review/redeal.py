"""A position as its player knew it, with every card that they had not seen dealt afresh."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from random import Random

from engine.game.cards import Card, fronts, in_order
from engine.game.chance import shuffled
from engine.game.phases import AwaitingTrade, AwaitingWar
from engine.game.round import Round
from engine.game.view import view_of

Place = tuple[list[Card], int]  # a hand or a pile, and an index into it


def redealt(round: Round, seat: int, known: Sequence[Counter[Card]], rng: Random) -> Round:
    """A copy in which `seat` has the same view. `known` has the cards that it knows each hand to hold."""
    view, round = view_of(round, seat), round.copy()
    in_sight = {seat, view.partner if view.partner_hand else seat}
    if isinstance(round.phase, AwaitingTrade) and view.their_hand:
        in_sight.add(round.phase.target)
    hidden = [
        place
        for holder, hand in enumerate(round.hands)
        if holder not in in_sight
        for place in _unknown_places(hand, known[holder])
    ]
    pile = _places(round.pile) + _places(round.set_aside)
    if view.backs:
        # In Flip one side of most cards is in sight, so a card changes places only with one like it there.
        top = [pile.pop(len(round.pile) - 1)] if round.pile else []
        _shuffle(_places(round.hands[seat]) + pile, rng, lambda card: card.front)
        _shuffle(hidden + top + pile, rng, lambda card: card.back and card.back.front)
        _shuffle(pile, rng)
    else:
        _shuffle(hidden + pile, rng)
    _follow_new_hands(round, seat)
    return round


def _places(cards: list[Card]) -> list[Place]:
    return [(cards, index) for index in range(len(cards))]


def _unknown_places(hand: list[Card], known: Counter[Card]) -> list[Place]:
    left, places = known.copy(), []
    for index, card in enumerate(hand):
        left[card.front] -= 1
        if left[card.front] < 0:
            places.append((hand, index))
    return places


def _shuffle(
    places: list[Place], rng: Random, likeness: Callable[[Card], Hashable] = lambda card: None
) -> None:
    groups: defaultdict[Hashable, list[Place]] = defaultdict(list)
    for cards, index in places:
        groups[likeness(cards[index])].append((cards, index))
    for group in groups.values():
        mixed = shuffled([cards[index] for cards, index in group], rng)
        for (cards, index), card in zip(group, mixed, strict=True):
            cards[index] = card


def _follow_new_hands(round: Round, seat: int) -> None:
    """Whether a +4 was a bluff, and the other pick of a War, were secrets of the old hands."""
    if evidence := round.evidence:
        round.evidence = evidence._replace(hand=in_order(fronts([*round.hands[evidence.suspect], round.top])))
    if isinstance(round.phase, AwaitingWar):
        rival = round.phase.user + round.phase.target - seat
        round.picks.pop(rival, None)
        round.called_ahead = [caller for caller in round.called_ahead if caller != rival]
        round.unpicked = [seat] + [rival] * any(card.number is not None for card in round.hands[rival])
