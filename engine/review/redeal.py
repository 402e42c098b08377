"""A position as its player knew it, with every card that they had not seen dealt afresh."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from itertools import chain, repeat
from random import Random

from engine.bots.evaluation.card_sets import CardSets, card_sets
from engine.bots.evaluation.tracker import HandClues
from engine.game.cards import Card, fronts, in_order
from engine.game.chance import shuffled
from engine.game.phases import AwaitingTrade, AwaitingWar
from engine.game.round import Round
from engine.game.view import view_of

Spot = tuple[list[Card], int]  # a hand or a pile, and an index into it


def redealt(round: Round, seat: int, clues: Sequence[HandClues], rng: Random) -> Round:
    """A copy in which `seat` has the same view. `clues` has what it knows of each hand."""
    view, round = view_of(round, seat), round.copy()
    in_sight = {seat, view.partner if view.partner_hand else seat}
    if isinstance(round.phase, AwaitingTrade) and view.their_hand:
        in_sight.add(round.phase.target)
    unknown = {
        holder: _unknown_places(hand, clues[holder].known)
        for holder, hand in enumerate(round.hands)
        if holder not in in_sight
    }
    hidden = [place for places in unknown.values() for place in places]
    pile = _places(round.pile) + _places(round.set_aside)
    if view.backs:
        # In Flip one side of most cards is in sight, so a card changes places only with one like it there.
        top = [pile.pop(len(round.pile) - 1)] if round.pile else []
        _shuffle(_places(round.hands[seat]) + pile, rng, lambda card: card.front)
        _shuffle(hidden + top + pile, rng, lambda card: card.back and card.back.front)
    else:
        _shuffle(hidden + pile, rng)
        for holder, places in unknown.items():
            _follow_clues(places, clues[holder], pile, card_sets(round.rules, round.side))
    _shuffle(pile, rng)
    _follow_new_hands(round, seat)
    return round


def _places(cards: list[Card]) -> list[Spot]:
    return [(cards, index) for index in range(len(cards))]


def _unknown_places(hand: list[Card], known: Sequence[Card]) -> list[Spot]:
    left, places = Counter(known), []
    for index, card in enumerate(hand):
        left[card.front] -= 1
        if left[card.front] < 0:
            places.append((hand, index))
    return places


def _shuffle(
    places: list[Spot], rng: Random, likeness: Callable[[Card], Hashable] = lambda card: None
) -> None:
    groups: defaultdict[Hashable, list[Spot]] = defaultdict(list)
    for cards, index in places:
        groups[likeness(cards[index])].append((cards, index))
    for group in groups.values():
        mixed = shuffled([cards[index] for cards, index in group], rng)
        for (cards, index), card in zip(group, mixed, strict=True):
            cards[index] = card


def _follow_clues(places: list[Spot], clues: HandClues, pile: list[Spot], sets: CardSets) -> None:
    """A hand that drew on red gets no red but for its later draws, and one that named blue gets some blue."""
    later = [
        cards for cards, size in zip(clues.possible[1:], clues.sizes[1:], strict=True) for _ in range(size)
    ]
    for place, possible in zip(places, chain(reversed(later), repeat(clues.possible[0])), strict=False):
        _exchange_unless_among(possible | sets.wilds, place, pile, sets)  # wilds are often held back
    named = clues.chose if clues.left_by_wild else None
    if named and places and all(card.color is not named for card in places[0][0]):
        _exchange_unless_among(sets.of_color(named), places[0], pile, sets)


def _exchange_unless_among(wanted: int, place: Spot, pile: list[Spot], sets: CardSets) -> None:
    hand, index = place
    for cards, other in place, *pile:
        if sets.copies([cards[other]]) & wanted:
            hand[index], cards[other] = cards[other], hand[index]
            return


def _follow_new_hands(round: Round, seat: int) -> None:
    """Whether a +4 was a bluff, and the other pick of a War, were secrets of the old hands."""
    if evidence := round.evidence:
        round.evidence = evidence._replace(hand=in_order(fronts([*round.hands[evidence.suspect], round.top])))
    if isinstance(round.phase, AwaitingWar):
        rival = round.phase.user + round.phase.target - seat
        round.picks.pop(rival, None)
        round.called_ahead = [caller for caller in round.called_ahead if caller != rival]
        round.unpicked = [seat] + [rival] * any(card.number is not None for card in round.hands[rival])
