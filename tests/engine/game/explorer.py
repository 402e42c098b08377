"""Seeded matches under random options, played with every kind of move that views offer."""

from random import Random

from msgspec.structs import replace

from engine.game import legal
from engine.game.cards.changes import ADDABLE
from engine.game.cards.definition import FILES, PROPERTIES, Definition
from engine.game.chance import Fresh
from engine.game.match import Match
from engine.game.moves import Accept, Action, Call, Catch, Challenge, Draw, NameColor, Pass, Pick, Play, Trade
from engine.game.options import choices_of
from engine.game.rules import MAX_PLAYERS, MIN_PLAYERS, Rules, why_unplayable
from engine.records.format import Header, Moved

CHOICES = choices_of(Rules) | {
    "move_limit": (10, 30, 60, 120),
    "korbo_cards": (False, True, True),
    "deck": ("classic", "classic", "no-mercy", "flip"),
    "mercy": (0, 0, 12, 13, 16, 25),
    "teams": ("off", "off", "off", "on", "open"),
}
BARE = {Action.DRAW: Draw(), Action.PASS: Pass(), Action.ACCEPT: Accept(), Action.CHALLENGE: Challenge()}
ROUNDS = 2


def random_cards(rng):
    cards = {key: rng.randint(0, 3) for key in rng.sample(ADDABLE, rng.randint(0, 5))}
    cards |= {key: rng.randint(0, 3) for key in FILES["extras"].cards}  # no deck has these
    for key in rng.sample(("meteor", "gale", "big-bang"), rng.randint(0, 3)):
        cards[key] = {
            "copies": rng.randint(1, 4),
            "colored": rng.random() < 0.5,
            "points": rng.randint(0, 100),
        }
        cards[key] |= {
            name: rng.choice(choices_of(Definition)[name][:4])
            for name in rng.sample(PROPERTIES, rng.randint(0, 4))
        }
    return cards


def random_rules(rng):
    options = {name: rng.choice(values) for name, values in CHOICES.items()}
    if options["deck"] == "flip":
        return Rules(**options | {"korbo_cards": False})
    return Rules(**options, cards=random_cards(rng) if rng.random() < 0.6 else {})


def random_match(rng, **options):
    rules = random_rules(rng)
    for _ in range(10):
        if not why_unplayable(rules, seats := rng.randint(MIN_PLAYERS, MAX_PLAYERS)):
            return Match(replace(rules, **options), seats)
    return random_match(rng, **options)


class Explorer:
    def __init__(self, seed):
        self.rng = rng = Random(seed)
        self.match = random_match(rng)
        rules = self.match.rules
        self.lines = [Header(rules, tuple(map(str, range(self.match.seats))))]
        self.events = []

    def __iter__(self):
        """Each seat and move, just before it is made."""
        for _ in range(ROUNDS):
            if self.match.over:
                return
            self.lines.append(self.match.next_deal(self.rng))
            self.events += self.match.deal(self.lines[-1])
            while self.match.result is None:
                seat, move = self._next_move()
                yield seat, move
                chance = Fresh(self.rng)
                self.events += self.match.apply(seat, move, chance)
                self.lines.append(Moved(seat, move, chance.luck))

    def to_end(self):
        for _ in self:
            pass
        return self

    def _next_move(self):
        rng, match = self.rng, self.match
        seat = rng.randrange(match.seats)
        view = match.view(seat)
        if (exposed := legal.catchable(view) + [seat] * (seat in view.exposed)) and rng.random() < 0.3:
            target = rng.choice(exposed)
            return seat, Call() if target == seat else Catch(target)
        if view.leads and not view.may:
            return seat, some_play(view, rng)
        seat = rng.choice(match.waiting_for)
        return seat, some_move(match.view(seat), rng)


def some_move(view, rng):
    action = view.may[0] if rng.random() < 0.6 else rng.choice(view.may)
    match action:
        case Action.PLAY:
            return some_play(view, rng)
        case Action.COLOR:
            return NameColor(rng.choice(view.colors))
        case Action.PICK:
            return Pick(rng.choice(view.leads), uno=rng.random() < 0.5)
        case Action.TRADE:
            return Trade(rng.choice(view.their_hand), rng.choice(view.hand))
    return BARE[action]


def some_play(view, rng):
    cards = (rng.choice(view.leads),)
    while (more := legal.additions(view, cards)) and (legal.why_not(view, cards) or rng.random() < 0.6):
        cards += (rng.choice(more),)
    color = rng.choice(legal.colors(view, cards) or [None])
    return Play(cards, color, rng.choice(legal.targets(view, cards) or [None]), uno=rng.random() < 0.5)
