"""The words of the deck's pages."""

from engine.game.cards import COLORS, Card
from engine.game.cards.changes import MAX_OWN_CARDS
from engine.game.cards.definition import Definition
from engine.game.options import choices_of
from tui.text.cards import face_name
from tui.text.lines import Inked, Line, dim, strong

UNNAMED = "My card"
TOO_MANY_COPIES = f"A card can have at most {choices_of(Definition)['copies'][-1]} copies."
TOO_MANY_OWN = f"A deck can have at most {MAX_OWN_CARDS} cards of your own."
ONLY_LOOKING = "Only the table's owner can change the deck."
NAME_HELP = "What is your card called? Any language will do."
NEW_CARD_HELP = (
    "Give it a name, and choose what it does: make others draw, move hands, turn play around, play again. "
    "Everyone at the table gets it, with its help."
)
RESET_HELP = "Undoes the changes that are marked with *. It asks first."

# What each field of a card is called on screen, and what it does.
FIELD_HELP = {
    "discard_color": ("Discard the color", "All your other cards of the color go under this one."),
    "reverse": ("Reverse", "Play turns around."),
    "hands": ("Move hands", "swap: with a player you choose. rotate: one seat on. shuffle: deal them anew."),
    "draw": ("Next player draws", "The next player draws this many, and loses the turn."),
    "draw_to_color": (
        "Draw to the color",
        "The next player draws until the color comes, and loses the turn.",
    ),
    "others_draw": ("All others draw", "Everyone else draws this many."),
    "self_draw": ("You draw", "You draw this many: the price of a strong card."),
    "again": ("Play again", "You take another turn."),
    "colored": ("Color", "wild: it goes on anything, and names the color. colored: it comes in all four."),
    "copies": ("Copies", "How many are in the deck. A colored card has this many in each color."),
    "points": ("Points", "What it gives the winner, if it is left in your hand."),
}


def count_note(copies: int, changed: bool) -> Line:
    """For under a card."""
    if changed:
        return [Inked(f"×{copies}*", "accent")]
    return f"×{copies}" if copies else [dim("–")]


def card_heading(card: Card, copies: int, usual: int | None) -> Line:
    """`usual` is None for a card of one's own."""
    amount = (
        f"{copies} of each color, {copies * len(COLORS)} in all" if card.color else f"{copies} in the deck"
    )
    heading = [strong(face_name(card)), dim(f" · {amount if copies else 'not in the deck'}")]
    if usual is not None and copies != usual:
        heading.append(Inked(f" · usually {usual or 'none'}", "accent"))
    return heading
