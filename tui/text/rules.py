"""A rule set in words: its name, each option, and the whole game that they make."""

from engine.game.exposure import PENALTY
from engine.game.playable import hand_move
from engine.game.rules import Rules, deck_of
from tui.text.card_help import Section, title, what_it_does
from tui.text.cards import face_name
from tui.text.lines import count

PRESET_HELP = {
    "classic": "UNO as most people play it: one round, and first out wins.",
    "official": "The boxed game: rounds to 500 points, and a +4 can be challenged.",
    "korbo": "Korbo's UNO v4.0: stacking, deflecting and eight new cards.",
}

# What each option is called on screen, and what it does.
OPTION_HELP = {
    "hand_size": ("Cards dealt", "How many cards each player starts a round with."),
    "target_score": ("Play to", "The score that wins the match. At 0, one round decides."),
    "move_limit": ("Move limit", "After this many plays and draws, the hand with the fewest points wins."),
    "opening": ("Opening card", "number: start on a number. official: an action card can open, and acts."),
    "challenge": ("+4 challenge", "A Wild +4 can be challenged as a bluff."),
    "catch_window": (
        "Catching",
        "open: a missed UNO can be caught any time. next-move: until the next move.",
    ),
    "stacking": ("Stacking", "same: +2 on +2 and +4 on +4. all: any Draw Card passes a stack on."),
    "deflect": ("Deflecting", "A Reverse sends a stack or a skip back, and a Skip passes it on."),
    "multi_play": ("Multi-card plays", "Several +2s and +4s, or several Skips, can go in one play."),
    "korbo_cards": ("Korbo's cards", "Adds two each of Korbo's eight cards to the deck."),
    "seven_zero": ("Seven-zero", "A 7 swaps hands with a player of your choice; a 0 passes all hands on."),
    "jump_in": ("Jumping in", "Holding the very card that is on top, you may play it out of turn."),
    "draw_until_playable": ("Draw to match", "When you draw, you keep drawing until a card fits."),
    "force_play": ("Forced play", "If you can play, you must."),
    "korbo_once": ("Korbo's once", "Korbo's cards are not shuffled back in, so that rounds come to an end."),
}


def rules_name(rules: Rules) -> str:
    changes = len(rules.changes())
    return rules.preset.title() + (f" + {count(changes, 'house rule')}" if changes else "")


def goal(rules: Rules) -> str:
    return f"first to {rules.target_score}" if rules.target_score else "one round"


def value_name(value: object) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def describe(rules: Rules) -> list[Section]:
    """The game that the options make, whichever preset they came from."""
    sections = [
        Section("The aim", _aim(rules)),
        Section("The deal", _deal(rules)),
        Section("Your turn", _turn(rules)),
        Section("Stacks and skips", _answers(rules)),
        Section("Several cards at once", _MULTI_PLAY if rules.multi_play else ""),
        Section("Jumping in", _JUMP_IN if rules.jump_in else ""),
        Section("Calling UNO", _calling(rules)),
    ]
    for card in {card.face: card for card in deck_of(rules).faces}.values():
        if card.number is None:
            sections.append(
                Section(face_name(card) if card.color else title(card), what_it_does(card, rules))
            )
        elif hand_move(rules, card) != "off":
            sections.append(Section(f"A {card.number}", what_it_does(card, rules)))
    return [section for section in sections if section.text]


_MULTI_PLAY = (
    "One play can hold any +2s and Wild +4s, or any number of Skips. Only the first card must fit, "
    "and the last one sets the color."
)
_JUMP_IN = (
    "If you hold the very card that is on top, you may play it out of turn, and play goes on from you. "
    "Not while a stack or a skip is pending, or once the player on turn has drawn."
)


def _aim(rules: Rules) -> str:
    match = (
        f"The first to {rules.target_score} wins the match." if rules.target_score else "One round decides."
    )
    return (
        "Play your last card to win the round. You score what the others still hold: numbers at face "
        f"value, Skip, Reverse and +2 at 20, all other cards at 50. {match} If nobody is out after "
        f"{rules.move_limit} plays and draws, the hand with the fewest points wins."
    )


def _deal(rules: Rules) -> str:
    opening = (
        "A Skip, Reverse or +2 that opens the round acts; for a Wild, whoever starts picks the color."
        if rules.opening == "official"
        else "The round opens on a number."
    )
    again = " Korbo's cards are used once a round: they are not shuffled back." * rules.korbo_cards
    if not rules.korbo_once:
        again = " When the pile runs out, every discard is shuffled back, Korbo's cards too."
    hands = f"Everyone gets {count(rules.hand_size, 'card')} from a deck of {len(deck_of(rules).cards)}."
    return f"{hands} {opening}{again}"


def _turn(rules: Rules) -> str:
    free = "a wild or a magenta card" if rules.korbo_cards else "a wild"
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
        "same": "A +2 passes on a stack that a +2 last added to; a Wild +4 does the same for a Wild +4. ",
        "all": "Any Draw Card (one that can make someone draw) passes a stack on, and then acts as usual. ",
    }[rules.stacking]
    if rules.deflect:
        ways += "A Skip passes a stack or a skip on; a Reverse sends it back and turns play around. "
    if not ways:
        return "There is no stacking: a card that makes you draw, or skips you, cannot be passed on."
    return (
        "Cards that you are made to draw wait in a stack until your turn, when you answer it or take it. "
        f"{ways}An answer can be of any color. Taking a stack costs your turn only if it holds a +2 or +4."
    )


def _calling(rules: Rules) -> str:
    window = "at any time" if rules.catch_window == "open" else "before the next move"
    return (
        "Call UNO when you are down to one card, or just before. "
        f"If another player catches you first, {window}, you draw {PENALTY}."
    )
