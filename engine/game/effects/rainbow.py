"""Rainbow: whoever accepts its stack draws until the named color turns up."""

from engine.game.cards import Card, Color, Kind
from engine.game.effects import draw_next, properties, skip
from engine.game.events import Cause, RainbowRan
from engine.game.round import Laid, Round
from engine.game.stack import Stack


def play(round: Round, laid: Laid) -> None:
    assert round.color is not None
    round.add_stack(laid.target, Stack(0, Kind.RAINBOW, rainbows=(round.color,)))


def accept(round: Round, seat: int, colors: tuple[Color, ...]) -> int:
    """Run each Rainbow of an accepted stack, and say whose turn it would now be."""
    found = [card for color in colors if seat not in round.out and (card := _draw_until(round, seat, color))]
    if not found or seat in round.out:
        return seat
    card, stand_in = found[-1], round.after(seat, -1)
    if card.kind is Kind.NUMBER:
        draw_next.set_off(round, stand_in, card)
        return seat
    if not card.simple:
        return seat
    effect = skip.play if card.kind is Kind.SKIP else properties.play
    following = effect(round, Laid(stand_in, (card,), seat))
    return round.after(stand_in) if following is None else following


def _draw_until(round: Round, seat: int, color: Color) -> Card | None:
    kept = []
    while (card := round.turn_up()) and card.color is not color:
        kept.append(card)
        if round.knocks_out(seat, kept):
            card = None
            break
    round.receive(seat, kept, Cause.RAINBOW)
    round.events.append(RainbowRan(seat, color, len(kept), card))
    if card:
        round.discards.append(card)
        round.top, round.color = card, color
    return card
