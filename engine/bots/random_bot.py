"""The yardstick: plays whenever it can, and chooses evenly."""

from engine.bots.bot import Bot
from engine.game import legal
from engine.game.cards import OVERRIDE, Card
from engine.game.moves import DECLINES, PLAY, Move
from engine.game.view import View


class RandomBot(Bot):
    def choose(self, view: View) -> Move:
        choice, action = self.rng.choice, view.may[0]
        if action is PLAY:
            cards: tuple[Card, ...] = (choice(view.leads),)
            if cards[0] is OVERRIDE and legal.needs_card(view, cards):
                cards += (choice(legal.additions(view, cards)),)
            plays = legal.plays(view, cards)
            return plays[0] if len(plays) == 1 else choice(plays)
        return DECLINES.get(action) or choice(legal.moves_for(view, action))
