"""What holds in every game, whatever the options and the number of players."""

from collections import Counter
from copy import copy
from random import Random
from typing import get_args

import msgspec
import pytest

from engine.game import legal
from engine.game.cards import ALL_COLORS, OVERRIDE, Card
from engine.game.cards.definition import KNOWN
from engine.game.chance import Fresh
from engine.game.events import Drew, Event, Played
from engine.game.forecast import forecast
from engine.game.moves import Action, Call, Catch, Draw, Move, NameColor, Pick, Play, Trade
from engine.game.refusals import Illegal
from engine.game.view import View
from engine.records.format import Moved, encode
from engine.records.replay import Replay
from tests.engine.game.explorer import BARE, Explorer
from tests.engine.game.position import state

SEEDS = range(100)
CARDS = list(Card)


def test_the_explorer_makes_every_kind_of_move():
    games = [Explorer(seed).to_end() for seed in SEEDS]
    events = [event for game in games for event in game.events]
    plays = [event for event in events if isinstance(event, Played)]
    assert {game.match.seats for game in games} == set(range(2, 11))
    assert {type(line.move) for game in games for line in game.lines if isinstance(line, Moved)} == set(
        get_args(Move)
    )
    assert {type(event) for event in events} == set(get_args(Event))
    assert {card.face for play in plays for card in play.cards} == {*KNOWN, "meteor", "gale", "big-bang"}
    assert any(play.jumped_in for play in plays)
    assert {play.cards[0] is OVERRIDE for play in plays if len(play.cards) > 2} == {False, True}


@pytest.mark.parametrize("seed", SEEDS)
def test_no_card_is_lost_or_duplicated(seed):
    game = Explorer(seed)
    deck = Counter(game.match.deck.cards)

    def in_play():
        round = game.match.round
        return Counter(
            card.whole
            for card in sum(round.hands, round.pile + round.discards + round.spent + round.set_aside)
        )

    assert all(in_play() == deck for _ in game)
    assert in_play() == deck


@pytest.mark.parametrize("seed", SEEDS)
def test_someone_always_has_a_move_and_every_round_ends(seed):
    game = Explorer(seed)
    match, idle = game.match, 0
    for _, move in game:
        views = [match.view(seat) for seat in range(match.seats)]
        assert [view.seat for view in views if view.may] == sorted(match.waiting_for) != []
        assert all(views[0].counts[seat] == 1 for seat in views[0].exposed)
        assert not set(views[0].out) & {*match.waiting_for, *views[0].exposed}
        assert not match.rules.mercy or max(views[0].counts) < match.rules.mercy
        # Plays and draws are bounded by the limit, and the other moves between them by the cards.
        assert views[0].moves <= match.rules.move_limit
        idle = 0 if isinstance(move, Play | Draw) else idle + 1
        assert idle < 60
    assert match.result is not None


def any_move(view, rng):
    """Mostly near misses, made from the seat's own cards."""

    def card():
        return rng.choice(rng.choice([view.leads, view.hand, view.hand, view.their_hand]) or CARDS)

    seat = rng.randint(-1, len(view.counts))
    if rng.random() < 0.6:
        cards = tuple(card() for _ in range(rng.choice([0, 1, 1, 1, 2, 2, 3])))
        return Play(cards, rng.choice([None, None, rng.choice(ALL_COLORS)]), rng.choice([None, None, seat]))
    return rng.choice(
        [
            *BARE.values(),
            NameColor(rng.choice(ALL_COLORS)),
            Pick(card()),
            Trade(card(), card()),
            Call(),
            Catch(seat),
        ]
    )


def offered(view, move):
    """Whether a player could build this move from what the view offers, step by step."""
    match move:
        case Call():
            return view.seat in view.exposed
        case Catch(target):
            return target not in view.team(view.seat) and target in view.exposed and view.seat not in view.out
        case NameColor(color):
            return Action.COLOR in view.may and color in view.colors
        case Pick(card):
            return Action.PICK in view.may and card in view.leads
        case Trade(take, give):
            return take in view.their_hand and give in view.hand
        case Play(cards, color, target):
            return (
                bool(cards)
                and cards[0] in view.leads
                and Action.PICK not in view.may
                and all(cards[at] in legal.additions(view, cards[:at]) for at in range(1, len(cards)))
                and (cards != (OVERRIDE,) or set(view.hand) == {OVERRIDE})
                and color in (legal.colors(view, cards) or [None])
                and target in (legal.targets(view, cards) or [None])
            )
    return move.action in view.may


@pytest.mark.parametrize("seed", SEEDS)
def test_what_a_view_offers_is_accepted_and_anything_else_is_refused_unchanged(seed):
    game, rng = Explorer(seed), Random(seed)
    match = game.match
    for mover, chosen in game:
        assert offered(match.view(mover), chosen)
        before = state(match)
        for seat in (mover, mover, mover, rng.randrange(match.seats)):
            move = any_move(match.view(seat), rng)
            if offered(match.view(seat), move):
                match.check(seat, move)
            else:
                with pytest.raises(Illegal):
                    match.apply(seat, move, Fresh(rng))
        assert state(match) == before


@pytest.mark.parametrize("seed", SEEDS)
def test_a_record_replays_to_the_same_position(seed):
    game = Explorer(seed).to_end()
    replay = Replay(b"".join(map(encode, game.lines)))
    assert [event for _, events in replay for event in events] == game.events
    assert state(replay.match) == state(game.match)


@pytest.mark.parametrize("seed", SEEDS[:15])
def test_views_and_events_survive_the_wire(seed):
    game, decoder = Explorer(seed), msgspec.json.Decoder(View)
    for seat, _ in game:
        view = game.match.view(seat)
        decoded = game.match.deck.bind(decoder.decode(msgspec.json.encode(view)))
        assert decoded == view
        assert [card.definition for card in decoded.hand] == [card.definition for card in view.hand]
    assert msgspec.json.decode(msgspec.json.encode(game.events), type=list[Event]) == game.events


@pytest.mark.parametrize("seed", SEEDS[:40])
def test_a_forecast_comes_true(seed):
    game = Explorer(seed)
    for seat, move in game:
        if isinstance(move, Play) and not move.cards[-1].traits.uncertain and game.match.view(seat).pile > 40:
            ahead, real = (
                forecast(game.match.view(seat), move.cards, move.color, move.target),
                copy(game.match),
            )
            real.round = real.round.copy()
            events = real.apply(seat, move, Fresh(Random(0)))
            own = [event for event in events if isinstance(event, Drew) and event.seat == seat]
            assert not ahead.goes_out or real.result or seat in real.round.out
            if real.rules.deflect and not real.result and real.round.out == game.match.round.out:
                view = real.view(None)  # with `deflect`, nothing has been accepted yet
                assert ahead.draws == sum(event.count for event in own)
                assert (ahead.next, ahead.stacks, ahead.counts) == (view.turn, view.stacks, view.counts)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_result_gives_everyone_a_place_and_the_winners_come_first(seed):
    match = Explorer(seed).to_end().match
    result = match.result
    assert sorted(result.places) == list(range(match.seats))
    assert result.places[: len(result.winners)] == result.winners
