"""When each card can be played and what it does, under a given rule set."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.game.cards import Card, Kind
from engine.game.effects import lottery, match, war
from engine.game.facing import FALSE_CHALLENGE
from engine.game.playable import answers, barred_as_last, bundle, hand_move
from engine.game.rules import Rules, deck_of
from engine.game.stack import Stack
from tui.text.cards import face_name
from tui.text.lines import listed


class Section(NamedTuple):
    heading: str
    text: str


def explain(card: Card, rules: Rules) -> list[Section]:
    sections = [
        Section("When", _when(card, rules)),
        Section("What it does", what_it_does(card, rules)),
        Section("As an answer", _as_answer(card, rules)),
        Section("With other cards", _together(card, rules)),
        Section("Points", f"{card.points} to the winner, if it is still in your hand."),
    ]
    if card not in deck_of(rules).faces:
        where = "It comes with the korbo rules." if card.traits.korbo else "These rules leave it out."
        sections.insert(0, Section("Not in this deck", where))
    return [section for section in sections if section.text]


def _when(card: Card, rules: Rules) -> str:
    barred = barred_as_last(rules, [card], [card])
    if card.kind is Kind.OVERRIDE:
        faces = deck_of(rules).faces if card in deck_of(rules).faces else Card
        names = dict.fromkeys(face_name(face) for face in faces if face.aimable)
        aimable = listed(list(names), "or") if names else "Skip or plus card"
        alone = "" if barred else " Alone only if you hold nothing else, and then it does nothing."
        when = f"In front of any {aimable} that you could play anyway.{alone}"
    else:
        when = f"On {card.color}, or on any {face_name(card)}." if card.color else "On any card."
    return when + " Not if it would empty your hand." * barred


_OWN_EFFECTS = {
    Kind.MATCH: (
        f"Everyone else shows a card of it, or draws {match.PENALTY}. "
        f"If they all can show one, you draw {match.BACKFIRE}."
    ),
    Kind.TRADE: "You see the next player's hand, take a card from it, and give one of yours.",
    Kind.DRAW_NEXT: (
        "It waits for the next number card. Whoever plays that draws its number, and it may be you."
    ),
    Kind.LOTTERY: (
        f"You roll a 20-sided die. Above {lottery.BLANK}, the next player draws the roll less "
        f"{lottery.BLANK}. Below it, you draw {lottery.BACKFIRE}. On {lottery.BLANK}, nobody draws."
    ),
    Kind.RAINBOW: (
        "The next player draws until it turns up, and keeps the rest. "
        "The card they find is laid down, and acts as if you had played it."
    ),
    Kind.WAR: (
        "You and the next player each give up a number card, picked in secret. The lower one "
        f"draws {war.PENALTY}, and on a tie both do. Having no number card is lower than 0."
    ),
    Kind.OVERRIDE: "The card after it hits a player of your choice. Who plays next does not change.",
    Kind.ROULETTE: (
        "The next player names a color, draws until it comes, keeps all those cards and loses the turn. "
        "It cannot be answered."
    ),
    Kind.FLIP: (
        "Both piles and every hand are turned over, and play goes on with the other side. "
        "The new top card does nothing; if it has no color, you name one."
    ),
}
_HAND_MOVES = {
    "swap": "You swap hands with a player of your choice.",
    "rotate": "Every hand moves one seat on, the way play is going.",
    "shuffle": "All hands are shuffled together and dealt out again, starting with the next player.",
}


def what_it_does(card: Card, rules: Rules) -> str:
    return " ".join(filter(None, _sentences(card, rules))) or "Nothing more: the turn passes on."


def _sentences(card: Card, rules: Rules) -> Iterator[str | None]:
    """In the order in which things happen."""
    does, color = card.definition, "its color" if card.color else "that color"
    if card.names_color:
        yield "You name the color."
    yield _OWN_EFFECTS.get(card.kind)
    if card.kind is Kind.SKIP:
        yield "The next player loses a turn" + (", unless they answer it." if rules.deflect else ".")
    if does.discard_color:
        yield f"All your other cards of {color} go under it, and do nothing."
    if does.reverse:
        two_players = not (does.draw or does.draw_to_color or does.again)  # those say it themselves
        yield "Play turns around." + " With two players, you go again." * two_players
    yield _HAND_MOVES.get(hand_move(rules, card))
    amounts = [str(does.draw)] * bool(does.draw) + [f"until {color} comes"] * does.draw_to_color
    if amounts:
        unless = ", unless they answer it" if rules.deflect or _answers_its_like(card, rules) else ""
        yield f"The next player draws {', then '.join(amounts)} and loses the turn{unless}."
        if does.reverse:
            yield "With two players, that is you."
    if rules.challenge and card.traits.challengeable:
        yield (
            "They may challenge and see your hand: if you held the color that was in force, you "
            f"draw the cards instead; if not, they draw {FALSE_CHALLENGE} more."
        )
    if does.others_draw and does.others_draw == does.self_draw:
        yield f"Everyone draws {does.self_draw}: you at once, the others when their turn comes."
    else:
        yield f"Everyone else draws {does.others_draw} when their turn comes." * bool(does.others_draw)
        yield f"You draw {does.self_draw}." * bool(does.self_draw)
    if does.again:
        yield "You play again."


def _answers_its_like(card: Card, rules: Rules) -> bool:
    return answers(rules, card, Stack(1, card.face, worth=card.definition.draw))


def _as_answer(card: Card, rules: Rules) -> str:
    does = card.definition
    if rules.deflect and card.kind is Kind.SKIP:
        return "In any color, it passes a stack or a skip on to the next player."
    if rules.deflect and card.kind is Kind.REVERSE:
        return "In any color, it sends a stack or a skip back, and turns play around."
    if not _answers_its_like(card, rules):
        return ""
    if rules.stacking == "same":
        return f"It adds to a stack that a {face_name(card)} last added to, and passes it on."
    if rules.stacking == "up":
        return f"It adds to a stack whose last card drew {does.draw} or fewer, and passes it on."
    return "It passes any stack on to the next player, and then acts as usual."


_BUNDLES = {
    "plus": "Any plus cards, such as +2 and Wild +4, can go in one play; only the first must fit.",
    "skip": "Several Skips can go in one play, and each skips one more player.",
}


def _together(card: Card, rules: Rules) -> str:
    group = bundle(rules, card)
    sentences = (
        [_BUNDLES.get(group, f"Any {group}s can go in one play; only the first must fit.")] if group else []
    )
    if card.aimable and Card.OVERRIDE in deck_of(rules).faces:
        sentences.append("An Override can aim it at any player.")
    return " ".join(sentences)
