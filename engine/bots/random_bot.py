"""The yardstick: plays whenever it can, and chooses evenly."""

from engine.bots.bot import Bot
from engine.game import legal
from engine.game.cards import OVERRIDE, Card
from engine.game.moves import DECLINES, PLAY, Move
from engine.game.view import View


class RandomBot(Bot):
    def choose(self, view: View) -> Move:
        rng, action = self.rng, view.may[0]
        if action is PLAY:
            cards: tuple[Card, ...] = (rng.choice(view.leads),)
            if cards[0] is OVERRIDE and legal.needs_card(view, cards):
                cards += (rng.choice(legal.additions(view, cards)),)
            plays = legal.plays(view, cards)
            return plays[0] if len(plays) == 1 else rng.choice(plays)
        return DECLINES.get(action) or rng.choice(legal.moves_for(view, action))
