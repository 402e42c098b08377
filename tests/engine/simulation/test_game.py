import pytest
from msgspec.structs import replace

from engine.bots.random_bot import RandomBot
from engine.game.events import Played, seen_by
from engine.game.moves import Accept, Call, Draw, Play
from engine.game.refusals import Reason
from engine.game.rules import CLASSIC, KORBO, PRESETS
from engine.records.format import Moved
from engine.records.replay import Replay
from engine.simulation.faults import NotAMove, RefusedMove
from engine.simulation.game import Abandoned, Simulation, play_game
from tests.engine.simulation import guests

JUMP_IN = replace(CLASSIC, jump_in=True)


def games(count, *bots, rules=CLASSIC):
    names = tuple(guests.PREFIX + bot if bot[0].isupper() else bot for bot in bots)
    return [play_game(Simulation(rules, names, seed=1, recording=True), number) for number in range(count)]


@pytest.mark.parametrize("rules", [*PRESETS.values(), replace(KORBO, seven_zero=True, force_play=True)])
def test_the_outcome_is_what_the_record_shows(rules):
    for game in games(10, "random", "easy", "normal", rules=rules):
        replay = Replay(game.record)
        moves = [line.move for line, _ in replay if isinstance(line, Moved)]
        winner = replay.match.result.winner
        assert replay.match.over
        assert replay.header.players[winner] == ("random", "easy", "normal")[game.winner]
        assert game.first_player_won == (winner == 0)
        assert game.moves == sum(isinstance(move, Play | Draw) for move in moves)


def test_seats_rotate():
    seated = [Replay(game.record).header.players[0] for game in games(4, "random", "easy", "normal")]
    assert seated == ["random", "normal", "easy", "random"]


def test_everyone_calls_before_play_goes_on():
    for game in games(10, "random", "random", "random", rules=replace(KORBO, seven_zero=True)):
        replay, exposed = Replay(game.record), ()
        for line, _ in replay:
            assert not exposed or line.move == Call()
            exposed = replay.match.view(None).exposed


def test_a_game_depends_on_its_seed_and_number_and_not_on_recording():
    plan = Simulation(KORBO, ("random", "random"), seed=1, recording=True)
    assert play_game(plan, 2) == play_game(plan, 2)
    assert play_game(replace(plan, recording=False), 2) == replace(play_game(plan, 2), record=b"")
    assert (
        len({play_game(replace(plan, seed=seed), number).record for seed in (1, 2, -1) for number in (0, 2)})
        == 6
    )


def test_a_bot_observes_its_own_seats_events(monkeypatch):
    seen = {}
    monkeypatch.setattr(RandomBot, "observe", lambda bot, events: seen.setdefault(bot, []).extend(events))
    [game] = games(1, "random", "random", rules=KORBO)
    events = [event for _, events in Replay(game.record) for event in events]
    assert list(seen.values()) == [seen_by(0, events), seen_by(1, events)]


def test_jump_ins_are_offered_and_the_random_bot_declines():
    jumpers = {
        Replay(game.record).header.players[event.seat]
        for game in games(20, "Jumps", "random", rules=JUMP_IN)
        for _, events in Replay(game.record)
        for event in events
        if isinstance(event, Played) and event.jumped_in
    }
    assert jumpers == {guests.PREFIX + "Jumps"}


def test_a_move_may_name_its_cards_with_strings():
    assert [game.moves for game in games(5, "UsesStrings", "random")] == [
        game.moves for game in games(5, "random", "random")
    ]


def abandoned(bot):
    game = next(game for game in games(10, "random", bot, rules=JUMP_IN) if isinstance(game, Abandoned))
    assert game.bot == guests.PREFIX + bot
    assert Replay(game.record).to_end().view(game.view.seat) == game.view
    return game


@pytest.mark.parametrize("bot", ["Raises", "RaisesAtBirth", "RaisesOnEvents", "RaisesOnJumpIn", "Exits"])
def test_a_bot_that_raises_is_named_with_its_position(bot):
    fault = abandoned(bot).fault
    assert ("idea" in fault.message, fault.file) == (True, guests.__file__)


def test_so_is_one_that_moves_illegally_or_gives_no_move():
    assert abandoned("AcceptsNothing").fault == RefusedMove(Accept(), Reason.NOT_NOW)
    assert abandoned("ReturnsNothing").fault == NotAMove("None")
    assert isinstance(abandoned("PlaysNoCard").fault, NotAMove)


@pytest.mark.parametrize("seats", [4, 10])
def test_korbo_rounds_end_when_everyone_lays_draw_cards_at_every_chance(seats):
    plan = Simulation(KORBO, ("random",) * seats, 1)
    assert max(play_game(plan, number).moves for number in range(15)) < KORBO.move_limit
