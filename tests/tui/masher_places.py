"""Where the masher starts: each page of the application, under random rules, players and records."""

import socket
from collections import deque
from contextlib import suppress
from unittest.mock import patch

from msgspec.structs import replace

from engine.bots.levels import Level
from engine.bots.random_bot import RandomBot
from engine.game.cards.definition import Definition
from engine.game.phases import RoundOver
from engine.game.rules import PRESETS, why_unplayable
from engine.history.replay import SeekableReplay, replay_of
from engine.review.match import Reviewer
from engine.table import commands
from net.address import parse_address
from net.failures import Failure
from net.protocol import Access, Create, Join
from tests.engine.game.explorer import random_match
from tests.net.club.visiting import arrive, client_of, ssh_ticket
from tests.net.lan import FakeDiscovery, Lan
from tests.tui.join.club.at_club import arriving
from tests.tui.player import sit_down
from tests.tui.storage.records import TO_THE_END, damage, write_record
from tui import context
from tui.home.continuing import choose_saved
from tui.home.screen import HomePage
from tui.learn.lesson_screen import begin_lesson
from tui.learn.lessons import LESSONS
from tui.lobby.deck.screen import DeckPage
from tui.local.games import play
from tui.navigation import OpenPage, OpenReplay, OpenReview
from tui.review.decision_screen import DecisionPage
from tui.review.practice import try_again
from tui.review.screen import ReviewPage
from tui.settings.keys_screen import KeysPage
from tui.storage.saved_games import MOST_OFFERED, search
from tui.storage.setup import Setup

AT_A_TABLE = "table", "daily", "owner", "guest"
PEOPLE = "Ada", "Bo", "漢字"
CARD_NAMES = "Meteor", "[b]x[/]", "漢字" * 20, "Ünö 🎉", "W" * 40, "{uno}"


def places():
    """Host and Join take any address that is typed, so they are opened only where there is no network."""
    offline = [name for _, name in socket.if_nameindex()] == ["lo"]
    local = "table", "home", "lobby", "deck", "learn", "lesson", "history", "replay", "settings", "keys"
    local += "daily", "saves", "review", "retry"
    return local + ("owner", "guest", "club") + ("host", "join") * offline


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
        elif isinstance(update.view.phase, RoundOver):
            await self.player.send(commands.Ready())
        elif update.view.may:
            await self.player.move(self.bot.choose(update.view))


class ClubFriend:
    """Another member, who has a table, and asks to join other people's."""

    def __init__(self, person, player, rng):
        self.person, self.at_table, self.rng = person, Friend(player, rng), rng

    async def act(self):
        people = self.person.overview.people
        tables = [each.table for each in people if each.table and each.name != "Bo"]
        chance = self.rng.random()
        with suppress(Failure):
            if chance < 0.05:
                await self.person.club.play_anyone()
            elif chance < 0.2 and tables:
                await self.person.club.ask_to_join(self.rng.choice(tables))
            elif len(self.at_table.player.update.table.seats) > 1:
                await self.at_table.act()


def random_game(rng):
    """Rules that can be dealt, and for how many. One game in four is a preset, cut short."""
    match = random_match(rng)
    preset = replace(rng.choice(list(PRESETS.values())), move_limit=120)
    if rng.random() < 0.25 and not why_unplayable(preset, match.seats):
        return preset, match.seats
    cards = {
        key: replace(card, name=rng.choice(CARD_NAMES)) if isinstance(card, Definition) else card
        for key, card in match.rules.cards.items()
    }
    return replace(match.rules, cards=cards), match.seats


class Places:
    """A method for each place. All but the club lie over the home page, which leads to the rest."""

    def __init__(self, app, rng, folder, running):
        self.app, self.rng, self.folder, self.running = app, rng, folder, running
        self.rules, seats = random_game(rng)
        self.people = PEOPLE[: min(seats, rng.choice((1, 1, 2, 3)))]
        self.levels = tuple(rng.choices(list(Level), k=seats))
        self.bots = self.levels[len(self.people) :]
        self.friend = None

    async def open(self, place):
        self.app.context.setup = Setup(self.rules, self.people[1:], self.bots)
        if place != "club":
            self.app.open(HomePage())
        await getattr(self, place)()

    async def home(self):
        self._write_record(self.rng.randrange(40))

    async def table(self):
        play(self.app, self.rules, self.people, self.bots)

    async def lobby(self):
        play(self.app, self.rules, self.people, self.bots, deal=False)

    async def deck(self):
        """As its owner sees it, or now and then a guest."""
        self.app.open(DeckPage(self.rules, (lambda rules: None) if self.rng.random() < 0.9 else None))

    async def learn(self):
        self.app.post_message(OpenPage("learn"))

    async def lesson(self):
        begin_lesson(self.app, self.rng.choice(LESSONS))

    async def history(self):
        for age in range(4):
            self._write_record(TO_THE_END, age)
        self.app.post_message(OpenPage("history"))

    async def replay(self):
        self.app.post_message(OpenReplay(SeekableReplay(self._write_record(TO_THE_END).read_bytes())))

    async def settings(self):
        self.app.post_message(OpenPage("settings"))

    async def keys(self):
        self.app.open(KeysPage())

    async def daily(self):
        self.app.post_message(OpenPage("daily"))

    async def saves(self):
        """Continue's choice. One of its matches may be damaged, before it opens or after."""
        records = [self._write_record(self.rng.randrange(5, 20), age) for age in range(4)]
        early, late = self.rng.random() < 0.3, self.rng.random() < 0.3
        if early:
            damage(self.rng.choice(records))
        await choose_saved(self.app, await search(records[0].parent, most=MOST_OFFERED))
        if late:
            damage(self.rng.choice(records))

    async def review(self):
        self.app.post_message(OpenReview(self._finished_record()))

    async def retry(self):
        """Try it again, over the decision and the review that it leads back to."""
        points = []
        while not points:
            replay = replay_of(self._finished_record())
            reviewer = Reviewer(replay.data, in_full=True)
            deque(reviewer.reading(), maxlen=0)
            points = self.rng.choice(reviewer.review.seats).turning_points
        self.app.open(ReviewPage(replay))
        self.app.open(DecisionPage(points, 0, replay.players.seats))
        try_again(self.app, self.rng.choice(points), replay.players.seats)

    async def club(self):
        """By `uno join`, or over SSH with a key or without."""
        lan = await self._serve()
        bo = await arrive(lan, "Bo")
        table = await bo.create(self.rng.choice(list(Access)), rules=self.rules, bots=self.levels[2:])
        self.friend = ClubFriend(await arrive(lan, "漢字"), table, self.rng)
        ticket = None
        if self.rng.random() < 0.5:
            ticket = ssh_ticket(lan, "Ada", self.rng.choice(("ada", None)))
            self.app.context.folders = None
        await arriving(client_of(lan, "Ada", ticket=ticket))(self.app)

    async def owner(self):
        lan = await self._serve()
        mine = await lan.client("Ada").create(Create("Ada", self.rules, self.levels[2:]))
        self.friend = Friend(await lan.join("Bo", mine.admitted.code), self.rng)
        sit_down(self.app, mine)

    async def guest(self):
        lan = await self._serve()
        watch = self.rng.random() < 0.2
        friend = await lan.create("Bo", rules=self.rules, bots=self.levels[2 - watch :])
        self.friend = Friend(friend, self.rng)
        sit_down(self.app, await lan.client("Ada").join(Join("Ada", code=friend.code, watch=watch)))

    async def host(self):
        await self._join_lan()
        self.app.context.rules = self.rules
        self.app.post_message(OpenPage("host"))

    async def join(self):
        lan = await self._join_lan()
        self.friend = Friend(await lan.create("Bo", rules=self.rules, bots=self.levels[2:]), self.rng)
        self.app.post_message(OpenPage("join"))

    async def _serve(self):
        lan = await self.running.enter_async_context(Lan(self.folder))
        lan.world.clock = self.app.context.clock
        await lan.serve()
        return lan

    async def _join_lan(self):
        """Every address that can be typed leads to this run's own server."""
        lan, discovery = await self._serve(), FakeDiscovery()
        discovery.servers["server"] = (lan.address,)
        self.app.context.lan = lambda: context.Lan(discovery, "127.0.0.1", 0)
        self.running.enter_context(
            patch("tui.join.screen.parse_address", lambda typed: parse_address(typed) and lan.address)
        )
        return lan

    def _write_record(self, moves, age=0):
        rules, seats = random_game(self.rng)
        return write_record(self.app.context.folders.records, age, moves, rules, bots=seats - 1)

    def _finished_record(self):
        """Of a few short rounds, since a review takes time."""
        rules, seats = random_game(self.rng)
        rules = replace(rules, target_score=0, target_wins=self.rng.choice((0, 0, 2)), move_limit=40)
        records = self.app.context.folders.records
        return write_record(
            records, self.rng.randrange(999), TO_THE_END, rules, bots=seats - 1, rounds=99
        ).read_bytes()
