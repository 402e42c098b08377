"""The line under the hand: what a play would do now, or why it cannot be made."""

from collections.abc import Sequence

from engine.game import legal
from engine.game.cards import KORBO_KINDS, PLUS_KINDS, Card, Kind
from engine.game.effects import actions, explosive, lottery, match, war
from engine.game.moves import Action
from engine.game.phases import FacingMark, FacingStack
from engine.game.playable import is_bluff, open_to_challenge
from engine.game.refusals import Reason
from engine.game.view import View
from tui.text.cards import all_named, kind_name, named
from tui.text.lines import Inked, Line, count, dim
from tui.text.people import People
from tui.text.refusals import refusal_text


def preview(view: View, cards: Sequence[Card], people: People) -> Line:
    card = cards[-1]
    if Action.PICK in view.may:
        if card in view.leads:
            return [named(card), f": you give it up, and the lower pick draws {war.PENALTY}."]
        return [named(card), dim(f": {_lower(refusal_text(Reason.NOT_A_NUMBER))}")]
    reason = legal.why_not(view, cards)
    if reason is Reason.OVERRIDE_NEEDS_CARD and card in view.leads:
        return [named(card), ": aims the card that you add to it at a player of your choice."]
    if reason in (Reason.NOT_YOUR_TURN, Reason.NO_ROUND, Reason.NOT_NOW):
        return [named(card)]
    if reason is Reason.NO_MATCH:
        top = view.top.face if view.top.kind is Kind.NUMBER else kind_name(view.top.kind)
        return [
            named(card),
            dim(
                f": not {view.color}"
                + (f", and not {'an' if top == '8' else 'a'} {top}." if view.top.color else ".")
            ),
        ]
    if reason:
        return [named(card), dim(f": {_lower(refusal_text(reason))}")]
    what = all_named(cards) if len(cards) <= 2 else [count(len(cards), "card"), " ending in ", named(card)]
    return [*what, f": {_effect(view, cards, people)}.", *_warning(view, cards)]


def goes_out(view: View, cards: Sequence[Card]) -> bool:
    """A last number card, with no Draw Next to spoil it."""
    return len(view.hand) == 1 and cards[0].kind is Kind.NUMBER and not _draw_next_cost(view, cards[0])


def _draw_next_cost(view: View, card: Card) -> int:
    return (card.number or 0) * sum(victim in (None, view.seat) for victim in view.draw_next)


def _lower(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]


def _effect(view: View, cards: Sequence[Card], people: People) -> str:
    assert view.seat is not None
    seats, card = len(view.counts), cards[-1]
    aimed = len(cards) > 1 and cards[0] is Card.OVERRIDE
    body = cards[1:] if aimed else cards
    target = "a player you choose" if aimed else people.whom((view.seat + view.direction) % seats)
    previous = people.whom((view.seat - view.direction) % seats)
    stack = view.stacks[view.seat] if isinstance(view.phase, FacingStack) else None
    if card.kind in PLUS_KINDS:
        total = sum(actions.PLUS[each.kind] for each in body) + (stack.count if stack else 0)
        return f"puts {total} on {target}" + (", and you name the color" if card.color is None else "")
    if card.kind is Kind.SKIP and len(body) > 1:
        last = ", and the last gets the stack" if stack else ""
        return f"{len(body)} skips go round, from {target} on{last}"
    if card.kind is Kind.REVERSE:
        if isinstance(view.phase, FacingMark):
            return f"sends the skip back to {people.whom(view.marks[view.seat][0])} and turns play around"
        if stack:
            return f"sends the stack back to {previous} and turns play around"
        return "you play again" if seats == 2 else f"turns play around, so {previous} is next"
    if card.kind is Kind.SKIP:
        return f"passes the stack on to {target}" if stack else f"skips {target}"
    if card.kind in KORBO_KINDS:
        effect = _korbo_effect(card.kind, target, aimed)
        return f"passes the stack on; {effect}" if stack else effect
    if card.kind is Kind.WILD:
        return "you name the color"
    if goes_out(view, cards):
        return "your last card wins the round"
    if view.rules.seven_zero and card.number in (0, 7):
        return "swaps your hand with a player you choose" if card.number else "moves every hand one seat on"
    return (
        f"keeps the color {card.color}" if card.color is view.color else f"changes the color to {card.color}"
    )


def _korbo_effect(kind: Kind, target: str, aimed: bool) -> str:
    return {
        Kind.MATCH: f"whoever lacks the color you name draws {match.PENALTY}",
        Kind.TRADE: f"see the hand of {target}, and exchange a card",
        Kind.DRAW_NEXT: f"{target if aimed else 'someone'} draws the next number they play",
        Kind.LOTTERY: f"a roll over {lottery.BLANK} hits {target}; under it, you",
        Kind.RAINBOW: f"{target} draws until your color turns up",
        Kind.EXPLOSIVE: f"everyone draws {explosive.BLAST}, you too",
        Kind.WAR: f"a duel with {target}; the lower number draws {war.PENALTY}",
        Kind.OVERRIDE: "alone, it does nothing",
    }[kind]


def _warning(view: View, cards: Sequence[Card]) -> list[Inked]:
    first = cards[0]
    if cost := _draw_next_cost(view, first):
        return [Inked(f" Draw Next: you draw {cost}!", "bad")]
    assert view.seat is not None
    stacks = view.stacks[view.seat], view.stacks[(view.seat + view.direction) % len(view.counts)]
    if view.rules.challenge and open_to_challenge(first, *stacks) and is_bluff(view.hand, view.color):
        return [Inked(f" A bluff: you hold {view.color}.", "bad")]
    return []
