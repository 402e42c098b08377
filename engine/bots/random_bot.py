"""The yardstick: plays whenever it can, and chooses evenly."""

from engine.bots.bot import Bot
from engine.game import legal
from engine.game.cards import COLORS, OVERRIDE, Card
from engine.game.moves import DECLINES, PLAY, Action, Move, NameColor, Pick, Play, Trade
from engine.game.view import View


class RandomBot(Bot):
    def choose(self, view: View) -> Move:
        choice, action = self.rng.choice, view.may[0]
        if action is PLAY:
            cards: tuple[Card, ...] = (choice(view.leads),)
            if cards[0] is OVERRIDE and legal.why_not(view, cards):  # it needs a card to aim
                cards += (choice(legal.additions(view, cards)),)
            seats = legal.targets(view, cards)
            return Play(
                cards, choice(COLORS) if legal.needs_color(cards) else None, choice(seats) if seats else None
            )
        if action in DECLINES:
            return DECLINES[action]
        if action is Action.COLOR:
            return NameColor(choice(COLORS))
        if action is Action.PICK:
            return Pick(choice(view.leads))
        return Trade(choice(view.their_hand), choice(view.hand))
