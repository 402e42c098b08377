"""A rule set in words: its name, each option, and the whole game that they make."""

from engine.game.cards import Card
from engine.game.ending import KNOCK_OUT_POINTS
from engine.game.playable import hand_move
from engine.game.rules import Rules, deck_of
from tui.text.card_help import Section, what_it_does
from tui.text.cards import face_name
from tui.text.lines import count, listed

PRESET_HELP = {
    "classic": "UNO as most people play it: one round, and first out wins.",
    "official": "The boxed game: rounds to 500 points, and a +4 can be challenged.",
    "korbo": "Korbo's UNO v4.0: stacking, deflecting and eight new cards.",
    "no-mercy": "Stack up to +10, draw until you can play, and at 25 cards you are out.",
    "flip": "Cards with two sides: a Flip turns the whole game over to its dark one.",
}

# What each option is called on screen, and what it does.
OPTION_HELP = {
    "hand_size": ("Cards dealt", "How many cards each player starts a round with."),
    "target_score": ("Points to win", "The score that wins the match. At 0, one round decides."),
    "move_limit": ("Move limit", "After this many plays and draws, the lowest hand wins."),
    "opening": ("Opening card", "number: start on a number. official: an action card can open, and acts."),
    "challenge": ("Challenging", "Call a bluff on a Wild +4, a Wild +2 or a Wild Draw Color."),
    "catch_window": (
        "Catching",
        "open: a missed UNO can be caught any time. next-move: until the next move.",
    ),
    "stacking": ("Stacking", "same: +2 on +2. up: +4 on +2 too. all: any Draw Card passes a stack on."),
    "deflect": ("Deflecting", "A Reverse sends a +2 or a skip back; a Skip passes it on."),
    "multi_play": ("Multi-card plays", "Several +2s and +4s, or several Skips, can go in one play."),
    "korbo_cards": ("Korbo's cards", "Adds two each of Korbo's eight cards to the deck."),
    "seven_zero": ("Seven-zero", "A 7 swaps your hand with anyone's; a 0 passes all hands on."),
    "jump_in": ("Jumping in", "If you hold the very card on top, play it out of turn."),
    "draw_until_playable": ("Draw to match", "When you draw, you keep drawing until a card fits."),
    "force_play": ("Forced play", "If you can play, you must."),
    "korbo_once": ("Korbo's once", "Korbo's cards are not shuffled back in, so that rounds end."),
    "deck": ("Base deck", "The cards to play with: Classic, No Mercy or Flip."),
    "mercy": ("Mercy limit", "Whoever draws up to this many cards is out. 0 is no limit."),
    "play_on": ("Playing on", "When someone goes out, the rest play on for second place."),
    "teams": ("Teams", "Partners sit opposite and win together. open: they see each other's hands."),
    "same_number": ("Pairs", "Several cards of one number can go in one play."),
    "last_card": ("Last card", "number: you can go out only on a number card."),
    "catch_penalty": ("Catch penalty", "The cards you draw for a missed UNO. At 0, nobody need call."),
    "target_wins": ("Rounds to win", "The first to win this many rounds wins. At 0, points decide."),
    "cards": ("Cards", "Other numbers of cards in the deck, and cards of your own."),
}


def preset_name(rules: Rules) -> str:
    return rules.preset.replace("-", " ").title()


def rules_name(rules: Rules, saved_as: str | None = None) -> str:
    changes = len(rules.changes())
    return saved_as or preset_name(rules) + (f" + {count(changes, 'house rule')}" if changes else "")


def goal(rules: Rules) -> str:
    if rules.target_wins:
        return f"first to {count(rules.target_wins, 'win')}"
    return f"first to {rules.target_score}" if rules.target_score else "one round"


def value_name(value: object) -> str:
    if isinstance(value, dict):
        return count(len(value), "change")
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def describe(rules: Rules) -> list[Section]:
    """The game that the options make, whichever preset they came from."""
    sections = [
        Section("The aim", _aim(rules)),
        Section("Teams", _teams(rules)),
        Section("Mercy", _mercy(rules)),
        Section("Playing on", _PLAY_ON if rules.play_on and rules.teams == "off" else ""),
        Section("Two sides", _TWO_SIDES if rules.deck == "flip" else ""),
        Section("The deal", _deal(rules)),
        Section("Your turn", _turn(rules)),
        Section("Stacks and skips", _answers(rules)),
        Section("Several cards at once", _several(rules)),
        Section("Jumping in", _JUMP_IN if rules.jump_in else ""),
        Section("Calling UNO", _calling(rules)),
    ]
    for card in _one_of_each(rules):
        if card.number is None:
            sections.append(Section(face_name(card), what_it_does(card, rules)))
        elif hand_move(rules, card) != "off":
            sections.append(Section(f"A {card.number}", what_it_does(card, rules)))
    return [section for section in sections if section.text]


_MULTI_PLAY = "One play can hold {}. Only the first card must fit, and the last one sets the color."
_PLAY_ON = "The first to go out scores and wins the round. The others play on for places, until one is left."
_TWO_SIDES = (
    "Each card has a light side and a dark one, in pink, teal, orange and purple. Only the side in force "
    "counts. You see the other side of everyone else's cards, and of the top of the draw pile."
)
_JUMP_IN = (
    "If you hold the very card that is on top, you may play it out of turn, and play goes on from you. "
    "Not while a stack or a skip is pending, or once the player on turn has drawn."
)


def _one_of_each(rules: Rules) -> list[Card]:
    """Of the deck's faces, whatever their color."""
    return list({card.face: card for card in deck_of(rules).faces}.values())


def _has_korbos_cards(rules: Rules) -> bool:
    return any(card.traits.korbo for card in deck_of(rules).faces)


def _aim(rules: Rules) -> str:
    match = (
        f"The first to {rules.target_score} wins the match." if rules.target_score else "One round decides."
    )
    if rules.target_wins:
        match = f"The first to win {count(rules.target_wins, 'round')} wins the match."
    lowest = "the team whose hands have" if rules.teams != "off" else "the hand with"
    last = " It must be a number." * (rules.last_card == "number")
    return (
        f"Play your last card to win the round.{last} You score what the others still hold: numbers at face "
        f"value, {_points(rules)}. {match} If nobody is out after "
        f"{rules.move_limit} plays and draws, {lowest} the fewest points wins."
    )


def _points(rules: Rules) -> str:
    """What the other cards are worth, from the least to the most."""
    names: dict[int, list[str]] = {}
    for card in _one_of_each(rules):
        if card.number is None:
            names.setdefault(card.points, []).append(face_name(card))
    *lower, highest = sorted(names) or [0]
    return ", ".join(
        [*(f"{listed(names[points])} at {points}" for points in lower), f"all other cards at {highest}"]
    )


def _teams(rules: Rules) -> str:
    if rules.teams == "off":
        return ""
    return (
        "Your partner sits opposite. When either of you wins a round, both score the opponents' hands. "
        "Cards hit a partner like anyone else, but you cannot catch yours."
    ) + " Partners see each other's hands." * (rules.teams == "open")


def _mercy(rules: Rules) -> str:
    last = "team" if rules.teams != "off" else "player"
    return (
        f"Whoever draws up to {rules.mercy} cards is knocked out of the round, and is worth "
        f"{KNOCK_OUT_POINTS} to its winner. The last {last} left wins."
    ) * bool(rules.mercy)


def _several(rules: Rules) -> str:
    groups = ["any plus cards", "any number of Skips"] * rules.multi_play
    groups += ["any cards of one number"] * rules.same_number
    return _MULTI_PLAY.format(", or ".join(groups)) if groups else ""


def _deal(rules: Rules) -> str:
    opening = (
        "A Skip, Reverse or colored plus card that opens the round acts; "
        "for a Wild, whoever starts picks the color."
        if rules.opening == "official"
        else "The round opens on a number."
    )
    again = " Korbo's cards are used once a round: they are not shuffled back." * _has_korbos_cards(rules)
    if not rules.korbo_once:
        again = " When the pile runs out, every discard is shuffled back, Korbo's cards too."
    hands = f"Everyone gets {count(rules.hand_size, 'card')} from a deck of {len(deck_of(rules).cards)}."
    return f"{hands} {opening}{again}"


def _turn(rules: Rules) -> str:
    free = "a wild or a magenta card" if _has_korbos_cards(rules) else "a wild"
    draw = "draw until you find a card that fits" if rules.draw_until_playable else "draw one card"
    rest = (
        f"Only if you cannot, {draw}; a drawn card that fits must be played."
        if rules.force_play
        else f"Or {draw}, even if you could play; then play that card if it fits, or keep it."
    )
    return f"Play a card that matches the color, the number or the symbol, or play {free}. {rest}"


def _answers(rules: Rules) -> str:
    ways = {
        "off": "",
        "same": "A card that makes the next player draw passes on a stack that the same card added to last. ",
        "up": "A card that draws a set number passes a stack on, if the last card on it drew no more. ",
        "all": "Any Draw Card (one that can make someone draw) passes a stack on, and then acts as usual. ",
    }[rules.stacking]
    if rules.deflect:
        ways += "A Skip passes a stack or a skip on; a Reverse sends it back and turns play around. "
    if not ways:
        return "There is no stacking: a card that makes you draw, or skips you, cannot be passed on."
    everyone = any(card.definition.others_draw and not card.traits.korbo for card in deck_of(rules).faces)
    sources = ["Korbo's cards"] * _has_korbos_cards(rules) + ["cards that make everyone else draw"] * everyone
    unless = f", unless all of it came from {listed(sources, 'or')}" if sources else ""
    return (
        "Cards that you are made to draw wait in a stack until your turn, when you answer it or take it. "
        f"{ways}An answer can be of any color. Taking a stack costs your turn{unless}."
    )


def _calling(rules: Rules) -> str:
    if not rules.catch_penalty:
        return "Nobody need call UNO."
    window = "at any time" if rules.catch_window == "open" else "before the next move"
    return (
        "Call UNO when you are down to one card, or just before. "
        f"If another player catches you first, {window}, you draw {rules.catch_penalty}."
    )
