"""Opens the daily deal, and plays it as a bot would."""

from random import Random

from engine.bots.levels import Level, make_bot
from engine.game.events import Event
from engine.game.moves import Call
from engine.table.commands import MakeMove
from tui.daily.screen import DailyPage


def daily(days_on=0, deal=True):
    async def opening(app):
        app.context.clock.time += days_on * 24 * 60 * 60
        app.open(DailyPage(deal))

    return opening


async def play_to_the_end(player, level=Level.EASY):
    """Returns the record."""
    await player.until("Daily deal · one round")
    session, bot, seen = player.app.page.session, make_bot(level, Random(0)), 0
    table = session.connection._table
    while session.update.table.playing:
        view, events = session.update.view, session.game_log.round
        bot.observe([event for event in events[seen:] if isinstance(event, Event)])
        seen = len(events)
        if view.seat in view.exposed or view.may:
            move = Call() if view.seat in view.exposed else bot.choose(view)
            session.send(MakeMove(move, session.update.decision, str(seen)))
            await player.settle()
        else:
            await player.press(0.01)
    return table.record
