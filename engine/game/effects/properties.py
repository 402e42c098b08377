"""Every card that its properties describe, from Reverse and +2 to a player's own."""

from engine.game.cards import fronts, in_order
from engine.game.effects import hands
from engine.game.events import Cause, Discarded
from engine.game.round import Laid, Round
from engine.game.stack import Stack


def play(round: Round, laid: Laid) -> int | None:
    user, target, card = laid.user, laid.target, laid.cards[-1]
    does, following = card.definition, None
    if does.discard_color:
        _discard_color(round, user)
    if does.reverse:
        round.reverse()
        target = following = user if round.players_in == 2 else round.after(user)
    if does.hands != "off":
        hands.move(round, laid, does.hands)
    if laid.answered:
        round.add_stack(target, laid.answered)
    if does.draw or does.draw_to_color:
        count = sum([each.definition.draw for each in laid.cards])
        colors = (round.color,) if does.draw_to_color and round.color else ()
        round.add_stack(target, Stack(count, card.face, costs_turn=True, colors=colors, worth=does.draw))
    # The user's draw cannot change the others' stacks, and reads better in the log before them.
    others = round.starting_with(user)[1:] if does.others_draw else ()
    if does.self_draw:
        round.draw(user, does.self_draw, Cause.OWN_CARD)
    for seat in others:
        round.add_stack(seat, Stack(does.others_draw, card.face, worth=does.draw))
    return user if does.again else following


def _discard_color(round: Round, user: int) -> None:
    hand = round.hands[user]
    if shed := [card for card in hand if card.color is round.color]:
        hand[:] = [card for card in hand if card.color is not round.color]
        round.discards[-1:-1] = shed
        round.events.append(Discarded(user, in_order(fronts(shed))))
