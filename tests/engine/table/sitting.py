"""People at a table under test, and deals that are chosen."""

from itertools import count
from random import Random

from engine.bots.levels import Level
from engine.game.cards import Card
from engine.game.deal import Deal
from engine.game.rules import CLASSIC
from engine.records.format import encode
from engine.table.commands import MakeMove
from engine.table.pace import PACES, Pace
from engine.table.recorded_match import RecordedMatch
from engine.table.requests import handle
from engine.table.table import Table
from engine.table.updates import Invite, Update
from engine.table.world import World
from tests.engine.table.clock import FakeClock

INVITE = Invite(("192.0.2.1",), 7474, "BCDF")
WAITING = "no answer yet"
PILE = "blue-1 blue-2 blue-3 blue-4 blue-5 blue-6 blue-7 blue-8 blue-9"
_ids = count()


def cards(names):
    return tuple(map(Card, names.split()))


def fake_world(records=None, pace=Pace.NORMAL, seed=1):
    return World(records, PACES[pace], Random(seed), FakeClock())


def deal(table, *hands, top="red-5", pile=PILE):
    """Start a match with these hands. The first seat begins."""
    chosen = Deal(first=0, top=Card(top), hands=tuple(map(cards, hands)), draw=cards(pile))
    recording = RecordedMatch.begin(table.rules, table.seating.seats, table.invite is not None, table.world)
    recording.match.deal(chosen)
    recording.journal.append(encode(chosen))
    recording.decisions += 1
    table.matches += 1
    table.run(recording)


def order(move, update):
    return MakeMove(move, update.decision, f"move-{next(_ids)}")


class Heard:
    """What one person has been told."""

    news: list

    @property
    def updates(self):
        return [news for news in self.news if isinstance(news, Update)]

    @property
    def update(self):
        return self.updates[-1]

    @property
    def view(self):
        return self.update.view

    def events(self, kind):
        return [event for update in self.updates for event in update.events if isinstance(event, kind)]

    def presence(self, name):
        return next(seat.presence for seat in self.update.table.seats if seat.name == name)


class Person(Heard):
    def __init__(self, table, member):
        self.table, self.member = table, member
        self.news, self.answers = [], []
        self.connect()

    def connect(self):
        self.drop = self.table.attach(self.member, self.news.append)

    def send(self, command):
        before = len(self.answers)
        handle(self.table, self.member, command, self.answers.append)
        return self.answers[-1] if len(self.answers) > before else WAITING

    def move(self, move):
        return self.send(order(move, self.update))


def sit(names, *bots: Level, rules=CLASSIC, world=None):
    """A network table, its clock, and its people."""
    table = Table(world or fake_world(), rules, INVITE)
    people = [Person(table, table.join(name)) for name in names.split()]
    for level in bots:
        table.seating.add_bot(level)
    return table, table.world.clock, *people
