"""The line under the hand: what a play would do now, or why it cannot be made."""

from collections.abc import Iterator, Sequence

from engine.game import legal
from engine.game.cards import Card, Kind
from engine.game.effects import lottery, match, war
from engine.game.forecast import Forecast, forecast
from engine.game.moves import Action
from engine.game.phases import FacingMark, FacingStack
from engine.game.playable import hand_after, hand_move
from engine.game.refusals import Reason
from engine.game.view import View
from tui.text.cards import all_named, face_name, named
from tui.text.lines import Inked, Line, count, dim
from tui.text.people import People
from tui.text.prompts import KNOCKS_YOU_OUT
from tui.text.refusals import refusal_text


def preview(view: View, cards: Sequence[Card], people: People) -> Line:
    card = cards[-1]
    if Action.PICK in view.may:
        if card in view.leads:
            return [named(card), f": you give it up, and the lower pick draws {war.PENALTY}."]
        return _refused(card, Reason.NOT_A_NUMBER)
    reason = legal.why_not(view, cards)
    if legal.needs_card(view, cards):
        return [named(card), ": aims the card that you add to it at a player of your choice."]
    if reason in (Reason.NOT_YOUR_TURN, Reason.NO_ROUND, Reason.NOT_NOW):
        return [named(card)]
    if reason is Reason.NO_MATCH:
        top = face_name(view.top)
        nor_face = f", and not {'an' if top == '8' else 'a'} {top}" if view.top.color else ""
        return [named(card), dim(f": not {view.color}{nor_face}.")]
    if reason:
        return _refused(card, reason)
    what = all_named(cards) if len(cards) <= 2 else [count(len(cards), "card"), " ending in ", named(card)]
    ahead = forecast(view, cards)
    return [*what, f": {_effect(view, cards, ahead, people)}.", *_warning(view, cards[0], ahead)]


def _refused(card: Card, reason: Reason) -> Line:
    why = refusal_text(reason)
    return [named(card), dim(f": {why[0].lower()}{why[1:]}")]


def _effect(view: View, cards: Sequence[Card], ahead: Forecast, people: People) -> str:
    card, aimed = cards[-1], len(cards) > 1 and cards[0] is Card.OVERRIDE
    target = (
        "a player you choose" if aimed else people.whom(ahead.hit[0] if ahead.hit else view.next_player())
    )
    faces_stack = isinstance(view.phase, FacingStack)
    if card.kind is Kind.SKIP:
        if (skips := len(cards) - aimed) > 1:
            return f"{skips} skips go round, from {target} on" + ", and the last gets the stack" * faces_stack
        return f"passes the stack on to {target}" if faces_stack else f"skips {target}"
    if card.kind is Kind.REVERSE and (faces_stack or isinstance(view.phase, FacingMark)):
        back = f"sends the {'stack' if faces_stack else 'skip'} back to {target}"
        return f"{back if ahead.hit else 'ends the skip'} and turns play around"
    if effect := _own_effect(card, target, aimed):
        return f"passes the stack on; {effect}" if faces_stack else effect
    if card.number is not None and ahead.goes_out:
        return "you go out" if view.out != view.knocked_out else "your last card wins the round"
    if clauses := list(_clauses(view, cards, ahead, target, people)):
        return ", and ".join(filter(None, (", ".join(clauses[:-1]), clauses[-1])))
    return (
        f"keeps the color {card.color}" if card.color is view.color else f"changes the color to {card.color}"
    )


_HAND_MOVES = {
    "swap": "swaps your hand with a player you choose",
    "rotate": "moves every hand one seat on",
    "shuffle": "shuffles all hands together",
}


def _clauses(
    view: View, cards: Sequence[Card], ahead: Forecast, target: str, people: People
) -> Iterator[str]:
    """One for each property of the card."""
    card, does = cards[-1], cards[-1].definition
    stack = ahead.stacks[ahead.hit[0]] if ahead.hit else None
    if does.discard_color and card.color:
        if others := len(view.hand) - len(cards) - len(hand_after(view.hand, cards)):
            yield f"sheds {count(others, f'more {card.color} card')}"
    elif does.discard_color:
        yield "sheds your cards of one color"
    if does.reverse and ahead.next != view.seat:
        yield "turns play around" + ("" if ahead.hit else f", so {people.whom(ahead.next)} is next")
    if (how := hand_move(view.rules, card)) != "off" and hand_after(view.hand, cards):
        yield _HAND_MOVES[how]
    if does.draw and stack:
        yield f"puts {stack.count} on {target}"
    if does.draw_to_color:
        yield f"has {target} draw until {card.color or 'your color'} comes"
    if does.others_draw:
        yield f"puts {does.others_draw} on everyone else"
    if does.self_draw:
        yield f"you draw {does.self_draw}"
    if ahead.next == view.seat and view.seat not in ahead.hit:
        yield "you play again"
    if card.names_color and len(does.properties) < 2:  # with more, the line has no room for it
        yield "you name the color"


def _own_effect(card: Card, target: str, aimed: bool) -> str | None:
    return {
        Kind.MATCH: f"whoever lacks the color you name draws {match.PENALTY}",
        Kind.TRADE: f"see the hand of {target}, and exchange a card",
        Kind.DRAW_NEXT: f"{target if aimed else 'someone'} draws the next number they play",
        Kind.LOTTERY: f"a roll over {lottery.BLANK} hits {target}; under it, you",
        Kind.RAINBOW: f"{target} draws until your color turns up",
        Kind.EXPLOSIVE: f"everyone draws {card.definition.self_draw}, you too",
        Kind.WAR: f"a duel with {target}; the lower number draws {war.PENALTY}",
        Kind.OVERRIDE: "alone, it does nothing",
        Kind.ROULETTE: f"{target} names a color, and draws until it comes",
        Kind.FLIP: "turns both piles and every hand over",
    }.get(card.kind)


def _warning(view: View, first: Card, ahead: Forecast) -> list[Inked]:
    if ahead.knocked_out:
        return [KNOCKS_YOU_OUT]
    if view.seat in ahead.hit:
        return [Inked(" It lands on you!", "bad")]
    if ahead.draws and first.number is not None:
        return [Inked(f" Draw Next: you draw {ahead.draws}!", "bad")]
    return [Inked(f" A bluff: you hold {view.color}.", "bad")] if ahead.bluff else []
