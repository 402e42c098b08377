"""Hands that change places: by a card's `hands` property, or under `seven_zero`."""

from engine.game.events import HandsShuffled, Rotated, Swapped
from engine.game.round import Laid, Round


def move(round: Round, laid: Laid, how: str) -> None:
    hands, user = round.hands, laid.user
    if how == "off" or not hands[user]:
        return
    seats = round.starting_with(round.after(user))
    if how == "swap":
        assert laid.named is not None
        seats = [user, laid.named]
        moved = [hands[laid.named], hands[user]]
        round.events.append(Swapped(user, laid.named))
    elif how == "shuffle":
        cards = round.shuffle([card for seat in seats for card in hands[seat]])
        moved = [cards[place :: len(seats)] for place in range(len(seats))]
        round.events.append(HandsShuffled(user))
    else:
        moved = [hands[round.after(seat, -1)] for seat in seats]
        round.events.append(Rotated(round.direction))
    round.touched.update(seats)
    for seat, hand in zip(seats, moved, strict=True):
        hands[seat] = sorted(hand)  # the order in which its last owner drew it is nobody's business
