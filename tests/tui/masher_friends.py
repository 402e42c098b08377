"""The other people whom the masher meets on the network. Each acts a little after every input."""

from contextlib import suppress

from engine.bots.random_bot import RandomBot
from engine.game.phases import RoundOver
from engine.table import commands
from engine.table.updates import Transfer, TransferStage
from net.club_protocol import Notice
from net.failures import Failure


class Friend:
    """The other person at a network table: plays at random, and starts matches if the table is theirs."""

    def __init__(self, player, rng):
        self.player, self.bot = player, RandomBot(rng)

    async def act(self):
        update = self.player.update
        if self.player.reader.done():
            return
        if not update.table.playing:
            await self.player.send(commands.Start())
        elif update.table.paused and update.table.owner == update.name:  # Ada may have owned it before
            await self.player.send(commands.Configure(paused=False))
        elif isinstance(update.view.phase, RoundOver):
            await self.player.send(commands.Ready())
        elif update.view.may:
            await self.player.move(self.bot.choose(update.view))


class FriendWithWatcher(Friend):
    """The watcher now and then asks for a seat, and plays if they are given one."""

    def __init__(self, player, watcher, rng):
        super().__init__(player, rng)
        self.watcher = Friend(watcher, rng)

    async def act(self):
        watcher = self.watcher.player
        if watcher.update.seat is not None:
            await self.watcher.act()
        elif self.bot.rng.random() < 0.02:
            await watcher.send(commands.AskSeat())
        await super().act()


class ClubFriend:
    """Another member, who has a table, and asks to join other people's."""

    def __init__(self, person, player, rng):
        self.person, self.at_table, self.rng = person, Friend(player, rng), rng
        self.seats = []  # at other people's tables

    async def act(self):
        people = self.person.overview.people
        tables = [each.table for each in people if each.table and each.name != "Bo"]
        chance = self.rng.random()
        with suppress(Failure):
            if chance < 0.05:
                await self._sit(await self.person.club.play_anyone())
            elif chance < 0.07:
                self.person.lan.club.announce(Notice("[b]Closing[/] at ten 漢字"))
            elif chance < 0.2 and tables:
                await self._sit(await self.person.club.ask_to_join(self.rng.choice(tables)))
            elif len(self.at_table.player.update.table.seats) > 1:
                await self.at_table.act()
        for seat in self.seats:
            await seat.act()

    async def _sit(self, connection):
        self.seats.append(Friend(await self.person.lan.follow(connection), self.rng))


class HostingFriend(Friend):
    """Passes the table to Ada when it is theirs, and mostly agrees to take it back."""

    async def act(self):
        update, chance = self.player.update, self.bot.rng.random()
        table = update.table
        if self.player.reader.done() or len(table.seats) < 2:
            return
        if chance < 0.3 and table.transfer == Transfer(update.name, TransferStage.OFFERED):
            await self.player.send(commands.AnswerOffer(self.bot.rng.random() < 0.8))
        elif chance < 0.1 and table.host == update.name:
            await self.player.send(commands.OfferTable("Ada" if chance < 0.09 else None))
        elif table.playing or chance > 0.9:  # so that some tables move from the lobby
            await super().act()
