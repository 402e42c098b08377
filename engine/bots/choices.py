"""The moves that a bot weighs: all legal, and few even for a hand of 120 cards."""

from collections.abc import Iterator
from itertools import islice

from engine.game import legal
from engine.game.cards import OVERRIDE, Card
from engine.game.moves import DECLINES, Action, Move, Play
from engine.game.playable import bundle, hand_after, hand_move
from engine.game.view import View

_WEIGHED = {*DECLINES, Action.CHALLENGE}
MOST_BUNDLES = 12
MOST_AIMED = 6
MOST_TARGETS = 3


def choices(view: View) -> list[Move]:
    """For a turn or a jump-in. A War, a Trade and a color to name are settled in `hand_sense`."""
    moves: list[Move] = [play for cards in _card_runs(view) for play in _plays(view, cards)]
    for action in view.may:
        if action in _WEIGHED:
            moves += legal.moves_for(view, action)
    return moves


def victim(view: View, play: Play) -> int:
    return view.next_player() if play.target is None else play.target


def hand_giver(view: View, play: Play) -> int | None:
    """Whose hand the play gets for its player, if it swaps or rotates hands."""
    card = play.cards[0]
    if hand_move(view.rules, card) == "rotate":
        return view.next_player(1 if card.definition.reverse else -1)
    return None if card is OVERRIDE else play.target


def _card_runs(view: View) -> list[tuple[Card, ...]]:
    leads = dict.fromkeys(view.leads)
    runs: list[tuple[Card, ...]] = [(card,) for card in leads if not legal.why_not(view, (card,))]
    if view.rules.multi_play or view.rules.same_number:
        runs += islice(_bundles(view, [card for (card,) in runs]), MOST_BUNDLES)
    if OVERRIDE in leads:
        # Backward, so that a full list keeps the bundles, which hit hardest.
        aimed = ((OVERRIDE, *run) for run in reversed(runs) if run[0].aimable)
        runs += list(islice((run for run in aimed if not legal.why_not(view, run)), MOST_AIMED))
    return runs


def _bundles(view: View, leads: list[Card]) -> Iterator[tuple[Card, ...]]:
    """Each lead with all the cards that go with it, and with just one, ending on each in turn."""
    for lead in leads:
        if group := bundle(view.rules, lead):
            others = [card for card in hand_after(view.hand, (lead,)) if bundle(view.rules, card) == group]
            for last in dict.fromkeys(others):
                runs = dict.fromkeys([(lead, *hand_after(others, (last,)), last), (lead, last)])
                yield from (run for run in runs if not legal.why_not(view, run))


def _plays(view: View, cards: tuple[Card, ...]) -> list[Play]:
    """A play that names a player names one of the opponents nearest to going out."""
    plays = legal.plays(view, cards)
    if plays[0].target is None:
        return plays
    opponents = [seat for seat in legal.targets(view, cards) if seat not in (view.seat, view.partner)]
    nearest = sorted(opponents, key=view.counts.__getitem__)[:MOST_TARGETS]
    return [play for seat in nearest for play in plays if play.target == seat]
