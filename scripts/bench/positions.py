"""The rules and saved matches that the benchmarks start from."""

from itertools import combinations, count
from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from engine.bots.bot import Bot
from engine.bots.levels import Level, make_bot
from engine.bots.random_bot import RandomBot
from engine.game.deal import Deal, new_deal
from engine.game.rules import CLASSIC, FLIP, KORBO, Rules, deck_of
from engine.records import notes
from engine.table.recorded_match import RecordedMatch
from engine.table.seating import Member, Seat
from engine.table.world import World

RECORDS = Path(".local/share/uno-tui/records")
_PROPERTIES = {
    "discard_color": True,
    "reverse": True,
    "hands": "rotate",
    "draw": 3,
    "others_draw": 1,
    "again": True,
}
_OWN_CARDS = {
    f"card-{number}": {"name": f"Family card number {number}", "colored": number % 2 == 0, **dict(mix)}
    for number, mix in enumerate(combinations(_PROPERTIES.items(), 3), 1)
}
# The most that the limits allow: 400 cards, with 20 kinds of one's own. Each of those has three properties.
LARGEST_DECK = Rules(
    "official", stacking="all", cards={"0": 4, **dict.fromkeys("123456789", 7), **_OWN_CARDS}
)


def without_animation(home: Path) -> Path:
    settings = home / ".config/uno-tui/settings.toml"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text("animation = false\n")
    return home


def _begin(rules: Rules, seats: int, level: Level, world: World) -> RecordedMatch:
    players = [Seat("Ada", Member("Ada")), *(Seat(f"Bot {n}", None, level) for n in range(1, seats))]
    return RecordedMatch.begin(rules, players, False, world)


def _play_round(recording: RecordedMatch, bot: Bot) -> None:
    while waiting := recording.match.waiting_for:
        recording.apply(waiting[0], bot.choose(recording.match.view(waiting[0])))


def save_match(home: Path, seats: int, hand: int, past_moves: int = 0, rules: Rules = KORBO) -> Path:
    """Seat 0 is to move, and the card that it would draw can be played."""
    rng, rules = Random(hand), replace(rules, target_score=5000, move_limit=200)
    recording = _begin(rules, seats, Level.NORMAL, World(home / RECORDS, rng=rng))
    small = replace(rules, hand_size=2, korbo_cards=False)  # cheap rounds, so that the match lasts
    while recording.decisions < past_moves:
        recording.lay_out(new_deal(small, seats, 0, rng))
        _play_round(recording, RandomBot(rng))
    cards = deck_of(rules).cards
    top = next(card for card in cards if card.number == 8)
    hands = tuple(tuple(rng.sample(cards, size)) for size in (hand, *[7] * (seats - 1)))
    recording.lay_out(Deal(0, top, hands, (top,) * 40))
    recording.journal.close()
    assert recording.journal.path is not None
    return recording.journal.path


def finished_match(rules: Rules, seats: int, seed: int) -> bytes:
    """The record of a match in which `easy` played every seat. The first seat counts as the player's."""
    recording = _begin(rules, seats, Level.EASY, World(rng=Random(seed)))
    bot = make_bot(Level.EASY, Random(seed))
    recording.remark(notes.Mine(0))
    while not recording.match.over:
        recording.deal()
        _play_round(recording, bot)
    return bytes(recording.journal.data)


class Case(NamedTuple):
    """A finished match to look at, and the rules of the next one."""

    name: str
    rules: Rules
    seats: int
    rounds: int

    def record(self, first_seed: int = 0) -> bytes:
        records = (finished_match(self.rules, self.seats, seed) for seed in count(first_seed))
        return next(record for record in records if record.count(b'{"deal"') == self.rounds)


SMALL = Case("classic, 4 players, 1 round", CLASSIC, 4, 1)
TEN_AT_FLIP = Case("Flip, 10 players, 20 rounds", replace(FLIP, target_score=0, target_wins=5), 10, 20)
LARGEST = Case("400 cards, 4 players, 20 rounds", replace(LARGEST_DECK, target_score=0, target_wins=7), 4, 20)
