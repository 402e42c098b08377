"""When each card can be played and what it does, under a given rule set."""

from typing import NamedTuple, assert_never

from engine.game.cards import AIMABLE_KINDS, DRAW_KINDS, KORBO_KINDS, PLUS_KINDS, Card, Kind
from engine.game.effects import explosive, lottery, match, war
from engine.game.facing import FALSE_CHALLENGE
from engine.game.rules import Rules
from tui.text.cards import card_name, kind_name, label


class Section(NamedTuple):
    heading: str
    text: str


def title(card: Card) -> str:
    return f"{card_name(card)} ({label(card)})" if card.kind in KORBO_KINDS else card_name(card)


def explain(card: Card, rules: Rules) -> list[Section]:
    sections = [
        Section("When", _when(card)),
        Section("What it does", what_it_does(card, rules)),
        Section("As an answer", _as_answer(card.kind, rules)),
        Section("With other cards", _together(card.kind, rules)),
        Section("Points", f"{card.points} to the winner, if it is still in your hand."),
    ]
    if card.kind in KORBO_KINDS and not rules.korbo_cards:
        sections.insert(0, Section("Not in this deck", "It comes with the korbo rules."))
    return [section for section in sections if section.text]


def _when(card: Card) -> str:
    if card.kind is Kind.OVERRIDE:
        return (
            "In front of a Skip, +2, Wild +4, Lottery, Rainbow, Draw Next, Trade or War that you could play "
            "anyway. Alone only if you hold nothing else, and then it does nothing."
        )
    if card.color is None:
        return "On any card."
    face = card.face if card.kind is Kind.NUMBER else kind_name(card.kind)
    return f"On {card.color}, or on any {face}."


def what_it_does(card: Card, rules: Rules) -> str:
    match card.kind:
        case Kind.NUMBER:
            if rules.seven_zero and card.number == 7:
                return "You swap hands with a player of your choice."
            if rules.seven_zero and card.number == 0:
                return "Every hand moves one seat on, the way play is going."
            return "Nothing more: the turn passes on."
        case Kind.SKIP:
            return "The next player loses a turn" + (", unless they answer it." if rules.deflect else ".")
        case Kind.REVERSE:
            return "Play turns around. With two players, you go again."
        case Kind.DRAW2:
            return f"The next player draws 2 and loses the turn{_unless_answered(rules)}."
        case Kind.WILD:
            return "You name the color."
        case Kind.WILD_DRAW4:
            text = f"You name the color. The next player draws 4 and loses the turn{_unless_answered(rules)}."
            if rules.challenge:
                text += (
                    " They may challenge and see your hand: if you held the color that was in force, you "
                    f"draw the cards instead; if not, they draw {FALSE_CHALLENGE} more."
                )
            return text
        case Kind.MATCH:
            return (
                f"You name the color. Everyone else shows a card of it, or draws {match.PENALTY}. "
                f"If they all can show one, you draw {match.BACKFIRE}."
            )
        case Kind.TRADE:
            return "You see the next player's hand, take a card from it, and give one of yours."
        case Kind.DRAW_NEXT:
            return (
                "It waits for the next number card. Whoever plays that draws its number, and it may be you."
            )
        case Kind.LOTTERY:
            return (
                f"You roll a 20-sided die. Above {lottery.BLANK}, the next player draws the roll less "
                f"{lottery.BLANK}. Below it, you draw {lottery.BACKFIRE}. On {lottery.BLANK}, nobody draws."
            )
        case Kind.RAINBOW:
            return (
                "You name the color. The next player draws until it turns up, and keeps the rest. "
                "The card they find is laid down, and acts as if you had played it."
            )
        case Kind.EXPLOSIVE:
            return f"Everyone draws {explosive.BLAST}: you at once, the others when their turn comes."
        case Kind.WAR:
            return (
                "You and the next player each give up a number card, picked in secret. The lower one "
                f"draws {war.PENALTY}, and on a tie both do. Having no number card is lower than 0."
            )
        case Kind.OVERRIDE:
            return "The card after it hits a player of your choice. Who plays next does not change."
        case _:
            assert_never(card.kind)


def _unless_answered(rules: Rules) -> str:
    return ", unless they answer it" if rules.deflect or rules.stacking != "off" else ""


def _as_answer(kind: Kind, rules: Rules) -> str:
    if rules.deflect and kind is Kind.SKIP:
        return "In any color, it passes a stack or a skip on to the next player."
    if rules.deflect and kind is Kind.REVERSE:
        return "In any color, it sends a stack or a skip back, and turns play around."
    if rules.stacking == "all" and kind in DRAW_KINDS:
        return "It passes any stack on to the next player, and then acts as usual."
    if rules.stacking == "same" and kind in PLUS_KINDS:
        return f"It adds to a stack that a {kind_name(kind)} last added to, and passes it on."
    return ""


def _together(kind: Kind, rules: Rules) -> str:
    sentences = []
    if rules.multi_play and kind in PLUS_KINDS:
        sentences.append("Any +2s and Wild +4s can go in one play; only the first must fit.")
    if rules.multi_play and kind is Kind.SKIP:
        sentences.append("Several Skips can go in one play, and each skips one more player.")
    if rules.korbo_cards and kind in AIMABLE_KINDS:
        sentences.append("An Override can aim it at any player.")
    return " ".join(sentences)
