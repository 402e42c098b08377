"""Opens the deck's page alone, and keeps the rules that it hands out."""

from engine.game.rules import CLASSIC
from tui.lobby.deck.screen import DeckPage

# From the deck's page: a card that makes the others draw 3, and lets its user play again.
METEOR = "a M e t e o r enter down down down down down right right right down down right"
SAVE = "end enter"


def deck_page(rules=CLASSIC, owner=True):
    async def opening(app):
        app.changes = []
        app.open(DeckPage(rules, app.changes.append if owner else None))

    return opening


def cards(player):
    return player.app.changes[-1].cards


def words(player):
    return " ".join(player.screen.split())
