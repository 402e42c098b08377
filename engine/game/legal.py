"""The one source of legality. The game, the screens and the bots all ask here, of a seat's view."""

from collections.abc import Sequence

from engine.game.cards import OVERRIDE, Card, Color
from engine.game.moves import (
    DECLINES,
    DRAW,
    PASS,
    PICK,
    Action,
    Call,
    Catch,
    Challenge,
    Draw,
    Move,
    NameColor,
    Pass,
    Pick,
    Play,
    Trade,
)
from engine.game.phases import AwaitingKeep, AwaitingPlay, AwaitingWar, FacingMark, FacingStack, RoundOver
from engine.game.playable import Cards, barred_as_last, bundle, hand_move, only_overrides
from engine.game.refusals import Reason
from engine.game.view import View


def refusal(view: View, move: Move) -> Reason | None:
    """Why this seat may not make the move, or None if it may."""
    # Here and in other inner loops, `type(...) is` stands for `isinstance`, which is slow on a struct.
    if type(move) is Play:
        cards = move.cards
        if reason := why_not(view, cards):
            return reason
        if len(cards) == 1 and cards[0].names_nothing and move.color is None and move.target is None:
            return None
        return _why_not_named(view, move)
    if (type(move) is Draw and DRAW in view.may) or (type(move) is Pass and PASS in view.may):
        return None
    if isinstance(move, Call):
        return None if view.seat in view.exposed else Reason.NOT_EXPOSED
    if isinstance(move, Catch):
        if move.target == view.seat:
            return Reason.BAD_TARGET
        if view.seat in view.out:
            return Reason.OUT_OF_ROUND
        if move.target == view.partner:
            return Reason.PARTNER
        return None if move.target in view.exposed else Reason.NOT_EXPOSED
    if move.action not in view.may:
        return _why_not_now(view, move.action)
    if type(move) is NameColor and move.color not in view.colors:
        return Reason.BAD_COLOR
    if type(move) is Pick and move.card not in view.leads:
        return Reason.NOT_A_NUMBER if move.card in view.hand else Reason.NOT_IN_HAND
    if type(move) is Trade:
        if move.take not in view.their_hand:
            return Reason.NOT_IN_THEIR_HAND
        if move.give not in view.hand:
            return Reason.NOT_IN_HAND
    return None


def why_not(view: View, cards: Cards) -> Reason | None:
    """Why these cards, in this order, are no play now, whatever color or target goes with them."""
    if not cards:
        return Reason.NOT_IN_HAND
    first = cards[0]
    if first not in view.leads or type(view.phase) is AwaitingWar:
        return _why_not_lead(view, first)
    if len(cards) == 1:
        return Reason.OVERRIDE_NEEDS_CARD if first is OVERRIDE and needs_card(view, cards) else None
    if any(cards.count(card) > view.hand.count(card) for card in set(cards)):
        return Reason.NOT_IN_HAND
    if Action.PLAY not in view.may:
        return Reason.NOT_YOUR_TURN  # a jump-in is one card
    if isinstance(view.phase, AwaitingKeep):
        return Reason.ONLY_DRAWN_CARD
    if barred_as_last(view.rules, view.hand, cards):
        return Reason.LAST_CARD
    if first is OVERRIDE:
        return why_not(view, cards[1:]) if cards[1].aimable else Reason.OVERRIDE_NEEDS_CARD
    bundles = {bundle(view.rules, card) for card in cards}
    return None if len(bundles) == 1 and None not in bundles else Reason.NOT_TOGETHER


def needs_card(view: View, cards: Cards) -> bool:
    """Whether these cards begin a play that needs one more: an Override with nothing yet to aim."""
    return tuple(cards) == (OVERRIDE,) and OVERRIDE in view.leads and not only_overrides(view.hand)


def additions(view: View, cards: Cards) -> list[Card]:
    """The cards of the hand, each named once, that could be laid next in the same play."""
    return [card for card in dict.fromkeys(view.hand) if why_not(view, (*cards, card)) is None]


def needs_color(cards: Cards) -> bool:
    return cards[-1].names_color


def colors(view: View, cards: Cards) -> tuple[Color, ...]:
    """The colors that this play can name. Empty when it names none."""
    if not cards[-1].names_color:
        return ()
    if view.rules.last_card == "any":
        return view.colors
    return tuple([color for color in view.colors if not barred_as_last(view.rules, view.hand, cards, color)])


def targets(view: View, cards: Cards) -> tuple[int, ...]:
    """The seats that this play can name, in turn order from the next. Empty when it names none."""
    if len(cards) > 1 and cards[0] is OVERRIDE:
        others_only = cards[1].traits.duel
    elif hand_move(view.rules, cards[0]) == "swap":
        others_only = True
    else:
        return ()
    order = view.starting_with(view.next_player())
    return tuple(order[:-1] if others_only else order)


def plays(view: View, cards: tuple[Card, ...]) -> list[Play]:
    """Each way to make a play of cards against which `why_not` says nothing."""
    if len(cards) == 1 and cards[0].names_nothing:
        return [Play(cards)]
    named, seats = colors(view, cards), targets(view, cards)
    return [Play(cards, color, target) for target in seats or (None,) for color in named or (None,)]


def moves_for(view: View, action: Action) -> Sequence[Move]:
    """Each move for one of `view.may`, other than a play."""
    if action in DECLINES:
        return [DECLINES[action]]
    if action is Action.COLOR:
        return [NameColor(color) for color in view.colors]
    if action is PICK:
        return [Pick(card) for card in view.leads]
    if action is Action.TRADE:
        return [Trade(take, give) for take in view.their_hand for give in view.hand]
    return [Challenge()] if action is Action.CHALLENGE else []


def catchable(view: View) -> list[int]:
    """The exposed players whom this seat may catch, the longest exposed first."""
    return [seat for seat in view.exposed if view.seat is not None and not refusal(view, Catch(seat))]


def _why_not_named(view: View, play: Play) -> Reason | None:
    if play.cards[-1].names_color != (play.color is not None):
        return Reason.COLOR_NOT_NEEDED if play.color else Reason.COLOR_NEEDED
    if play.color and play.color not in colors(view, play.cards):
        return Reason.LAST_CARD if play.color in view.colors else Reason.BAD_COLOR
    seats = targets(view, play.cards)
    if play.target is None:
        return Reason.TARGET_NEEDED if seats else None
    return None if play.target in seats else Reason.BAD_TARGET


def _why_not_lead(view: View, card: Card) -> Reason:
    if card not in view.hand:
        return Reason.NOT_IN_HAND
    if not view.may or not isinstance(view.phase, AwaitingPlay | AwaitingKeep | FacingStack | FacingMark):
        return _why_not_now(view, Action.PLAY)
    if isinstance(view.phase, AwaitingKeep) and card != view.drawn:
        return Reason.ONLY_DRAWN_CARD
    if barred_as_last(view.rules, view.hand, (card,)):
        return Reason.LAST_CARD
    if card is OVERRIDE:
        return Reason.OVERRIDE_NEEDS_CARD
    return Reason.NOT_AN_ANSWER if Action.ACCEPT in view.may else Reason.NO_MATCH


def _why_not_now(view: View, action: Action) -> Reason:
    if isinstance(view.phase, RoundOver):
        return Reason.NO_ROUND
    if not view.may:
        return Reason.NOT_YOUR_TURN
    if action is Action.CHALLENGE:
        return Reason.NO_CHALLENGE
    if Action.ACCEPT in view.may:
        return Reason.MUST_ANSWER
    declining = Action.PASS if isinstance(view.phase, AwaitingKeep) else Action.DRAW
    return Reason.MUST_PLAY if view.may == (Action.PLAY,) and action is declining else Reason.NOT_NOW
