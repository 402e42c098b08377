"""Records of real matches, stopped at a chosen point."""

from random import Random

from engine.bots.levels import Level, make_bot
from engine.game.rules import CLASSIC
from engine.table.recorded_match import RecordedMatch
from engine.table.seating import BOT_NAMES, Member, Seat
from engine.table.world import World
from tests.engine.table.clock import FakeClock

TO_THE_END = 10_000


def write_record(
    folder,
    minutes_ago,
    moves=6,
    rules=CLASSIC,
    network=False,
    person="Ada",
    bots=1,
    rounds=1,
    rules_name=None,
):
    clock, rng = FakeClock(), Random(minutes_ago)
    clock.time = -60.0 * minutes_ago
    seats = [Seat(person, Member(person)), *map(Seat, BOT_NAMES[:bots])]
    kept = RecordedMatch.begin(rules, seats, network, World(folder, rng=rng, clock=clock), rules_name)
    kept.deal()
    bot = make_bot(Level.EASY, rng)
    for _ in range(moves):
        if kept.match.result and not kept.match.over and kept.match.round.number < rounds:
            kept.deal()
        for seat in kept.match.waiting_for[:1]:
            kept.apply(seat, bot.choose(kept.match.view(seat)))
    kept.journal.close()
    return kept.journal.path


def as_mine(path):
    """Marks the first seat as this computer's player, and returns the file's bytes."""
    header, rest = path.read_bytes().split(b"\n", 1)
    path.write_bytes(header + b'\n{"note": "mine", "seat": 0}\n' + rest)
    return path.read_bytes()


def damage(path):
    """Spoils line 3, and returns the file's bytes."""
    lines = path.read_bytes().splitlines(keepends=True)
    lines[2] = b"{spoilt\n"
    path.write_bytes(b"".join(lines))
    return path.read_bytes()
