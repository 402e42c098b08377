"""The lobby's words for the options: their groups, their values, and when they have no effect."""

from engine.game.refusals import Reason
from engine.game.rules import Rules, deck_of
from tui.lobby.deck_summary import deck_changes
from tui.text.lines import count
from tui.text.rules import OPTION_HELP, value_name

# The house rules that most families have come first, so that they are in sight at 80x24.
GROUPS = {
    "Winning": ("teams", "target_score", "target_wins"),
    "Plus cards and Skips": ("stacking", "deflect", "challenge"),
    "On your turn": (
        "draw_until_playable",
        "jump_in",
        "seven_zero",
        "same_number",
        "multi_play",
        "force_play",
    ),
    "The cards": ("cards", "deck", "korbo_cards", "korbo_once", "hand_size", "opening"),
    "The end of a round": ("last_card", "catch_penalty", "catch_window", "play_on", "mercy", "move_limit"),
}

# The options to look at when a game cannot be dealt.
CAUSES = {
    Reason.TEAM_COUNT: ("teams",),
    Reason.MERCY_NEEDED: ("deck", "mercy"),
    Reason.FLIP_WITH_OTHER_CARDS: ("deck", "korbo_cards", "cards"),
    Reason.DECK_TOO_LARGE: ("cards",),
    Reason.TOO_FEW_NUMBERS: ("cards",),
    Reason.DECK_TOO_SMALL: ("cards", "hand_size"),
}

# For values that do not explain themselves: what each is called, and what it does.
_VALUES: dict[tuple[str, object], tuple[str, str]] = {
    ("teams", "off"): ("off", "Everyone plays alone. In teams, partners win together."),
    ("teams", "on"): ("on", "Partners sit opposite and win together. Hands stay hidden."),
    ("teams", "open"): ("open hands", "Partners win together, and see each other's hands."),
    ("target_score", 0): ("one round", "One round decides. Or play rounds until someone has a score."),
    ("target_wins", 0): ("off", "Or give the match to whoever first wins so many rounds."),
    ("mercy", 0): ("off", "With a limit, whoever holds that many cards is knocked out."),
    ("deck", "classic"): ("Classic", "The 108 cards that everyone knows."),
    ("deck", "no-mercy"): ("No Mercy", "168 cards, with +6, +10, Discard All and Color Roulette."),
    ("deck", "flip"): ("Flip", "112 cards, each with a light side and a dark one."),
    ("korbo_once", False): ("off", "Korbo's cards are shuffled back in, so a round may never end."),
    ("opening", "number"): ("a number", "A round always starts on a number card."),
    ("opening", "official"): (
        "action too",
        "A Skip, Reverse or colored plus card can open a round, and acts.",
    ),
    ("stacking", "off"): ("off", "When a +2 is played on you, you draw. You cannot pass it on."),
    ("stacking", "same"): ("same card", "Pass a +2 on with a +2, or a +4 with a +4. They add up."),
    ("stacking", "up"): ("same or higher", "A +4 can go on a +2, but not a +2 on a +4. They add up."),
    ("stacking", "all"): ("any on any", "Any card that makes someone draw passes the whole stack on."),
    ("last_card", "any"): ("any card", "You can go out on any card."),
    ("last_card", "number"): ("a number", "You can go out only on a number card."),
    ("catch_penalty", 0): ("off", "Nobody need call UNO."),
    ("catch_window", "open"): ("any time", "Whoever forgets to call UNO can be caught at any time."),
    ("catch_window", "next-move"): ("right away", "Whoever forgets to call UNO is safe after the next move."),
}


def option_value(rules: Rules, name: str) -> str:
    if name == "cards":
        return count(len(deck_of(rules).cards), "card")
    value = getattr(rules, name)
    if (name, value) == ("target_score", 0) and rules.target_wins:
        return "off"
    return _VALUES[name, value][0] if (name, value) in _VALUES else value_name(value)


def option_help(rules: Rules, name: str) -> str:
    """What the option does, at the value that it has."""
    key = name, getattr(rules, name)
    return _VALUES[key][1] if key in _VALUES else OPTION_HELP[name][1]


def house_rules(rules: Rules) -> str:
    """What differs from the preset, such as "Jumping in, Stacking (same card), Meteor x2"."""
    changes = [
        OPTION_HELP[name][0] + ("" if value is True else f" ({option_value(rules, name)})")
        for name, value in rules.changes().items()
        if name != "cards"
    ]
    return ", ".join(filter(None, [*changes, deck_changes(rules)]))


def why_no_effect(rules: Rules, name: str) -> str | None:
    faces = deck_of(rules).faces
    match name:
        case "target_score" if rules.target_wins:
            return "No effect while Rounds to win decides the match."
        case "play_on" if rules.teams != "off":
            return "No effect in teams: the first to go out wins for both."
        case "catch_window" if not rules.catch_penalty:
            return "No effect while nobody need call UNO."
        case "korbo_once" if not any(card.traits.korbo for card in faces):
            return "No effect without Korbo's cards, which this keeps to one use a round."
        case "challenge" if not any(card.traits.challengeable for card in faces):
            return "No effect: this deck has no card that can be challenged."
        case "stacking" if not any(card.draw_card for card in faces):
            return "No effect: this deck has no card that makes someone draw."
        case "seven_zero" if not any(card.number in (0, 7) for card in faces):
            return "No effect: this deck has no 7 and no 0."
    return None
