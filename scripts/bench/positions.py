"""The rules and saved matches that the benchmarks start from."""

from itertools import combinations
from pathlib import Path
from random import Random

from msgspec.structs import replace

from engine.bots.levels import Level
from engine.bots.random_bot import RandomBot
from engine.game.cards import Card
from engine.game.deal import Deal, new_deal
from engine.game.rules import KORBO, Rules, deck_of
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


def save_match(home: Path, seats: int, hand: int, past_moves: int = 0) -> Path:
    """Seat 0 is to move, and the card that it would draw can be played."""
    rng = Random(hand)
    players = [Seat("Ada", Member("Ada")), *(Seat(f"Bot {n}", None, Level.NORMAL) for n in range(1, seats))]
    rules = replace(KORBO, target_score=5000, move_limit=200)
    kept, bot = RecordedMatch.begin(rules, players, False, World(home / RECORDS, rng=rng)), RandomBot(rng)
    small = replace(rules, hand_size=2, korbo_cards=False)  # cheap rounds, so that the match lasts
    while kept.decisions < past_moves:
        deal = new_deal(small, seats, 0, rng)
        kept.lay_out(deal)
        while waiting := kept.match.waiting_for:
            kept.apply(waiting[0], bot.choose(kept.match.view(waiting[0])))
    hands = (tuple(rng.sample(deck_of(KORBO).cards, hand)), *[(Card.BLUE_1,) * 7] * (seats - 1))
    kept.lay_out(Deal(0, Card.RED_8, hands, (Card.RED_8,) * 40))
    kept.journal.close()
    assert kept.journal.path is not None
    return kept.journal.path
