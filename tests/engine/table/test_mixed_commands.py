"""Pauses, hurrying, covers, transfers and restarts, in any order, leave a table that plays on."""

from random import Random

import msgspec
import pytest

from engine.bots.levels import Level, make_bot
from engine.game.moves import Call, Catch
from engine.game.rules import Rules
from engine.table import commands
from engine.table.denials import Denial, Denied
from engine.table.pace import Pace
from engine.table.recorded_match import RecordedMatch
from engine.table.saved import restore, save
from engine.table.updates import Transfer, TransferStage, Update
from net.client.validate_updates import safe_update
from tests.engine.table.sitting import INVITE, Person, fake_world, sit

NAMES = "Ada", "Bo", "Cy", "Di"
RULES = (
    Rules("korbo", hand_size=3, move_limit=30, target_score=0, target_wins=2, jump_in=True),
    Rules("no-mercy", hand_size=4, move_limit=30, mercy=12, play_on=True),
)


def any_command(rng):
    name = rng.choice((*NAMES, "Pixel"))
    return rng.choice(
        [
            commands.Start(),
            commands.Ready(),
            commands.Hurry(),
            commands.SkipToResult(),
            commands.Return(),
            commands.Claim(),
            commands.AskSeat(),
            commands.Admit(name, agree=True),
            commands.Cover(name),
            commands.Configure(paused=rng.random() < 0.4),
            commands.Configure(timer=rng.choice((0, 5, 60)), pace=rng.choice(list(Pace))),
            rng.choice([commands.EndMatch(), commands.Leave(), commands.Remove(name), commands.AddBot()]),
        ]
    )


class RandomPlayers:
    def __init__(self, seed):
        self.rng = Random(seed)
        self.bot = make_bot(Level.EASY, self.rng)
        world = fake_world(seed=seed)
        self.table, self.clock, *people = sit("Ada Bo", Level.EASY, rules=RULES[seed % 2], world=world)
        self.people = {person.member.name: person for person in people}

    def step(self):
        rng, name = self.rng, self.rng.choice(NAMES)
        person, chance = self.people.get(name), rng.random()
        if not (person and person.member.listeners):
            self.connect(name)
        elif chance < 0.4:
            self.play(person)
        elif chance < 0.75:
            person.send(any_command(rng))
        elif chance < 0.8:
            person.drop()
        elif chance < 0.82:
            self.freeze(person)
        elif chance < 0.83:
            self.restart()
        else:
            self.clock.advance(rng.choice((0.5, 3, 40, 130)))

    def connect(self, name):
        try:
            self.people[name] = Person(self.table, self.table.seating.member(name) or self.table.join(name))
        except Denied as denied:
            assert denied.reason is Denial.TABLE_FULL

    def play(self, person):
        view = person.view
        if view and view.exposed:
            person.move(self.rng.choice([Call(), Catch(view.exposed[0])]))
        if (view := person.view) and view.may:
            person.move(self.bot.choose(view))

    def freeze(self, person):
        person.member.can_host = True
        self.table.show_transfer(Transfer(person.member.name, TransferStage.SENDING))
        before = person.view
        self.clock.advance(10)
        assert person.send(commands.Hurry()) is Denial.OFFLINE and person.view == before
        self.table.show_transfer(Transfer(person.member.name, TransferStage.FAILED))

    def restart(self):
        old, saved = self.table, save(self.table)
        old.close(tell=False)
        recording = old.runner and RecordedMatch.reopen(bytes(old.runner.recording.journal.data), old.world)
        self.table, self.people = restore(saved, old.world, INVITE, recording), {}
        assert save(self.table) == saved

    def check_updates(self):
        for person in self.people.values():
            for update in person.updates:
                safe_update(msgspec.json.decode(msgspec.json.encode(update), type=Update))
            del person.news[: -2 if len(person.updates) < len(person.news) else -1]


@pytest.mark.parametrize("seed", range(4))
def test_every_update_is_one_that_a_client_accepts_and_the_match_can_be_finished(seed):
    players = RandomPlayers(seed)
    for _ in range(300):
        players.step()
        players.check_updates()
    table = players.table
    people = [Person(table, member) for member in table.seating.players]
    for _ in range(300):
        if not (table.playing and people):
            return
        for person in people:
            person.send(commands.Configure(paused=False))
            person.send(commands.Ready())
            players.play(person)
        players.clock.advance(10)
    pytest.fail("The match is stuck")
