"""Where the masher starts: each page of the application, under random rules, players and records."""

import socket
from collections import deque
from functools import partial
from unittest.mock import patch

from msgspec.structs import replace

from engine.bots.levels import Level
from engine.game.cards.definition import Definition
from engine.game.rules import CLASSIC, PRESETS, why_unplayable
from engine.history.replay import SeekableReplay, replay_of
from engine.review.match import Reviewer
from engine.table import commands
from net.address import Address, parse_address
from net.client.joining import Client
from net.hosting.one_table import host
from net.protocol import Access, Create, Join
from net.transfer.connection import LanConnection
from tests.engine.game.explorer import random_match
from tests.engine.history.matches import quick, store
from tests.net.club.visiting import arrive, client_of, sit_together, ssh_ticket, win
from tests.net.lan import LOOPBACK, FakeDiscovery, Lan, until
from tests.tui.join.club.at_club import arriving
from tests.tui.masher_friends import ClubFriend, Friend, FriendWithWatcher, HostingFriend
from tests.tui.player import sit_down
from tests.tui.storage.records import TO_THE_END, damage, write_record
from tui.context import Folders
from tui.context import Lan as Network
from tui.home.continuing import choose_saved
from tui.home.screen import HomePage
from tui.join.server_screen import ServerPage
from tui.lan_connection import lan_connection, this_computer
from tui.learn.gallery import GalleryPage
from tui.learn.lesson_screen import begin_lesson
from tui.learn.lessons import LESSONS
from tui.lobby.deck.editor import CardEditor
from tui.lobby.deck.screen import DeckPage
from tui.lobby.hosting import sit_as_host
from tui.local.games import play
from tui.navigation import OpenPage, OpenReplay, OpenReview
from tui.review.decision_screen import DecisionPage
from tui.review.practice import try_again
from tui.review.screen import ReviewPage
from tui.settings.keys_screen import KeysPage
from tui.storage import rule_sets
from tui.storage.saved_games import search
from tui.storage.setup import Setup
from tui.text.transfer import PASS_ON
from tui.widgets.base_app import start_worker

AT_A_TABLE = "table", "daily", "owner", "guest", "old_host", "new_host"
# These have Host and Join, which take any address that is typed.
ONLY_OFFLINE = "host", "join", "old_host", "new_host"
_PASSING_ON = PASS_ON, "Host it", "▶ Bo", "Reopen it"
# Words to click on, by the place, where chance alone would seldom get.
SOUGHT = {
    "lobby": ("Add a person", "Save these", "Replace them", "Delete this", "Delete it", "The deck"),
    "editor": ("Delete this", "Delete it"),
    "history": ("By rules", "By opponent", "Progress", "Delete it"),
    "daily": ("Copy a line", "Watch hard", "Review your"),
    "club": ("Profile", "Link", "link code", "Delete", "History", "Standings", "Create a", "Let them in"),
    "host": ("Reopen it",),
    "old_host": _PASSING_ON,
    "new_host": _PASSING_ON,
}
PEOPLE = "Ada", "Bo", "漢字"
CARD_NAMES = "Meteor", "[b]x[/]", "漢字" * 20, "Ünö 🎉", "W" * 40, "{uno}"


def places():
    offline = [name for _, name in socket.if_nameindex()] == ["lo"]
    local = "table", "home", "lobby", "deck", "editor", "learn", "lesson", "gallery", "history", "replay"
    local += "settings", "keys", "daily", "saves", "review", "retry"
    return local + ("owner", "guest", "club", "server") + ONLY_OFFLINE * offline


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


async def _join(computer, name, hosting):
    client = Client(hosting.address, name, computer.tokens, computer.world.records)
    return await client.join(Join(name, code=hosting.hosted.table.invite.code))


class Places:
    """A method for each place. All but a server's pages lie over the home page, which leads to the rest."""

    def __init__(self, app, rng, folder, running):
        self.app, self.rng, self.folder, self.running = app, rng, folder, running
        self.rules, seats = random_game(rng)
        self.people = PEOPLE[: min(seats, rng.choice((1, 1, 2, 3)))]
        self.levels = tuple(rng.choices(list(Level), k=seats))
        self.bots = self.levels[len(self.people) :]
        self.friend = None
        self.answers = ["Bo", "Cy", "3", "0", "Meteor", "127.0.0.1"]  # to be typed

    async def open(self, place):
        self.app.context.setup = Setup(self.rules, self.people[1:], self.bots)
        # Clients send pulses in real time, and the servers' clock runs much faster.
        self.running.enter_context(patch("net.server.event_stream.SILENT_SECONDS", 60))
        if place not in ("club", "server"):
            self.app.open(HomePage())
        await getattr(self, place)()

    async def home(self):
        self._write_record(self.rng.randrange(40))

    async def table(self):
        play(self.app, self.rules, self.people, self.bots)

    async def lobby(self):
        rule_sets.save(self.app.context.folders.rule_sets, "Meteor", self.rules)
        play(self.app, self.rules, self.people, self.bots, deal=False)

    async def deck(self):
        """As its owner sees it, or now and then a guest."""
        self.app.open(DeckPage(self.rules, (lambda rules: None) if self.rng.random() < 0.9 else None))

    async def editor(self):
        """Of a new card, or of one that the deck has."""
        rules = CLASSIC if self.rules.deck == "flip" else self.rules
        own = [key for key, card in rules.cards.items() if isinstance(card, Definition)]
        self.app.open(deck := DeckPage(rules, lambda rules: None))
        self.app.open(CardEditor(rules, self.rng.choice([None, *own]), deck._apply))

    async def gallery(self):
        self.app.open(GalleryPage())

    async def learn(self):
        self.app.post_message(OpenPage("learn"))

    async def lesson(self):
        begin_lesson(self.app, self.rng.choice(LESSONS))

    async def history(self):
        for age in range(4):
            self._write_record(TO_THE_END, age)
        rated = [quick(self.rng.random() < 0.5, bots=(None, "hard")) for _ in range(self.rng.randrange(60))]
        store(self.app.context.folders.records, *rated)
        self.app.post_message(OpenPage("history"))

    async def replay(self):
        self.app.post_message(OpenReplay(SeekableReplay(self._write_record(TO_THE_END).read_bytes())))

    async def settings(self):
        self.app.post_message(OpenPage("settings"))

    async def keys(self):
        self.app.open(KeysPage())

    async def daily(self):
        """Now and then, today's deal is over."""
        context = self.app.context
        if self.rng.random() < 0.4:
            store(context.folders.records, quick(bots=(None, "hard"), daily=str(context.today())))
        self.app.post_message(OpenPage("daily"))

    async def saves(self):
        """Continue's choice. One of its matches may be damaged, before it opens or after."""
        records = [self._write_record(self.rng.randrange(5, 20), age) for age in range(4)]
        early, late = self.rng.random() < 0.3, self.rng.random() < 0.3
        if early:
            damage(self.rng.choice(records))
        await choose_saved(self.app, await search(records[0].parent))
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
        bo, ticket = await arrive(lan, "Bo"), None
        if self.rng.random() < 0.5:
            ticket = ssh_ticket(lan, "Ada", self.rng.choice(("ada", None)))
            self.app.context.folders = None
        if self.rng.random() < 0.6:
            earlier = await arrive(lan, "Ada", ticket=ticket)
            await win(lan, *(players := await sit_together(earlier, bo)))
            for player in players:
                await player.send(commands.Leave())
            await earlier.leave()
        table = await bo.create(self.rng.choice(list(Access)), rules=self.rules, bots=self.levels[2:])
        self.friend = ClubFriend(await arrive(lan, "漢字"), table, self.rng)
        client = client_of(lan, "Ada", ticket=ticket)
        if not ticket and self.rng.random() < 0.3:  # as if the club had moved
            client.tokens.clubs.remember((await client.listing()).club, Address("127.0.0.2"))
        self.answers += table.code or "BCDF", await bo.club.link_code()
        start_worker(self.app, partial(arriving(client), self.app))  # which may wait for an answer
        await until(lambda: self.app.page)

    async def server(self):
        """An SSH guest's list of tables, where there is no club."""
        lan = await self._serve_bo()
        name = self.rng.choice(("Ada", "Ada", "Bo", "\x1b"))
        client = lan.client(name, ssh_ticket(lan, name))
        self.app.context.folders, self.app.context.remote = None, True
        self.app.open(ServerPage(client, await client.listing(), watch=self.rng.random() < 0.2))

    async def owner(self):
        lan = await self._serve()
        mine = await lan.client("Ada").create(Create("Ada", self.rules, self.levels[2:]))
        code = mine.admitted.code
        bo, wes = await lan.join("Bo", code), await lan.join("Wes", code, watch=True)
        self.friend = FriendWithWatcher(bo, wes, self.rng)
        sit_down(self.app, mine)

    async def guest(self):
        lan = await self._serve()
        watch = self.rng.random() < 0.2
        friend = await lan.create("Bo", rules=self.rules, bots=self.levels[2 - watch :])
        self.friend = Friend(friend, self.rng)
        sit_down(self.app, await lan.client("Ada").join(Join("Ada", code=friend.code, watch=watch)))

    async def host(self):
        """Half the time, a match is waiting to be reopened."""
        if self.rng.random() < 0.5:
            ada, request = self._computer("Ada"), Create("Ada", self.rules, self.levels[1:], start=True)
            await host(ada.world, ada.state, LOOPBACK, request).close()
        self._use_lan((await self._serve()).address)
        self.app.context.rules = self.rules
        self.app.post_message(OpenPage("host"))

    async def join(self):
        """The LAN has a friend's table, a club, and an address that does not answer."""
        club, hosting = await self._serve(), await self._bo_hosts()
        discovery = self._use_lan(self.rng.choice((club.address, hosting.address)))
        discovery.servers |= {"club": (club.address,), "Bo": (hosting.address,)}
        discovery.servers["gone"] = (Address("127.0.0.1", 1),)
        self.app.post_message(OpenPage("join"))

    async def old_host(self):
        """Ada hosts, and Bo could take the table over."""
        computer = self._computer("Ada")
        hosting = host(computer.world, computer.state, LOOPBACK, Create("Ada", self.rules, self.levels[2:]))
        self._use_lan(hosting.address)
        sit_as_host(self.app, hosting)
        await until(lambda: hosting.service.started)
        bo = self._computer("Bo")
        await self._befriend(await _join(bo, "Bo", hosting), bo)

    async def new_host(self):
        """Bo hosts, and asks Ada to take the table over."""
        hosting = await self._bo_hosts()
        self._use_lan(hosting.address)
        joined = await _join(self._computer("Ada"), "Ada", hosting)
        sit_down(self.app, lan_connection(self.app.context, joined))

    async def _serve(self):
        lan = await self.running.enter_async_context(Lan(self.folder))
        lan.world.clock = self.app.context.clock
        await lan.serve()
        return lan

    async def _serve_bo(self):
        lan = await self._serve()
        self.friend = Friend(await lan.create("Bo", rules=self.rules, bots=self.levels[2:]), self.rng)
        self.answers.append(self.friend.player.code)
        return lan

    async def _bo_hosts(self):
        bo = self._computer("Bo")
        hosting = host(bo.world, bo.state, LOOPBACK, Create("Bo", self.rules, self.levels[2:]))
        await self._befriend(hosting, bo)
        return hosting

    async def _befriend(self, first, computer):
        lan = await self.running.enter_async_context(Lan(self.folder))
        connection = LanConnection(first, computer)
        self.friend = HostingFriend(await lan.follow(connection), self.rng)
        await connection.serve()
        self.answers.append(self.friend.player.code)

    def _computer(self, name):
        """Ada's has the application's folders."""
        folders = self.app.context.folders if name == "Ada" else Folders(*[self.folder / name] * 2)
        lan = Network(FakeDiscovery(), "127.0.0.1", 0)
        return this_computer(replace(self.app.context, folders=folders, lan=lambda: lan))

    def _use_lan(self, server):
        """Every address that can be typed leads to `server`, which is this run's own."""
        discovery = FakeDiscovery()
        self.app.context.lan = lambda: Network(discovery, "127.0.0.1", 0)
        self.running.enter_context(
            patch("tui.join.screen.parse_address", lambda typed: parse_address(typed) and server)
        )
        return discovery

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
