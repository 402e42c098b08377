import pytest

from engine.bots.evaluation.evaluator import Evaluator
from engine.bots.evaluation.moves import candidates
from engine.bots.hand_sense import held
from engine.game.moves import Play
from engine.review import coach, findings, match
from tests.engine.history.matches import (
    LOCAL,
    NETWORK,
    TEN_PLAYERS,
    TWELVE_ROUNDS,
    UNFINISHED,
    quick,
    written,
)
from tests.engine.review.games import TABLES, simulated
from tests.net.lan import until
from tests.tui.player import playing, snapshot
from tui.context import Folders
from tui.drawing.palette import Depth
from tui.navigation import OpenReview
from tui.review import screen
from tui.widgets import background_work

DRAW, PASS = {"seat": 0, "do": "draw"}, {"seat": 0, "do": "pass"}
THROWN = written("red-1 | red-2", DRAW, PASS, (1, "red-2"))


class RuleOfThumb(Evaluator):
    """So that the pictures outlast the network's weights."""

    def chance(self, view):
        if hasattr(view.phase, "winner"):
            return float(view.seat in view.phase.winners)
        weights = [0.75**cards for cards in view.counts]
        return weights[view.seat] / sum(weights)

    def chances(self, view, also=()):
        self.tracker.catch_up(view)

        def merit(move):
            if not isinstance(move, Play):
                return 0.2
            return min(
                1, 0.5 + held(view.hand, move.color or move.cards[0].color) / 6 - move.cards[0].points / 100
            )

        return {move: self.chance(view) * merit(move) for move in (*candidates(view), *also)}

    def best(self, view):
        chances = self.chances(view)
        return max(chances, key=chances.get)


def reviewing(record, seat=None):
    async def opening(app):
        app.post_message(OpenReview(record, seat))

    return opening


@pytest.fixture(autouse=True)
def at_once(monkeypatch):
    monkeypatch.setattr(background_work, "_BETWEEN_SLICES", 0)
    monkeypatch.setattr(screen, "_SLICE_SECONDS", 60)


@pytest.fixture
def small_mistakes(monkeypatch):
    """So that any round has some turning points."""
    for module in findings, match:
        monkeypatch.setattr(module, "CLEAR_LOSS", 0.06)


LOOKS = {
    "usual": (NETWORK, "right", {}),
    "large": (NETWORK, "", {"size": (160, 50)}),
    "small": (NETWORK, "", {"size": (40, 16)}),
    "ten_players": (TEN_PLAYERS, "", {}),
    "plain": (NETWORK, "", {"ascii": True, "depth": Depth.NONE}),
    "decision": (NETWORK, "enter", {}),
    "decision_small": (NETWORK, "enter", {"size": (40, 16)}),
}


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.usefixtures("small_mistakes")
def test_the_look(snap_compare, monkeypatch, look):
    monkeypatch.setattr(coach, "Evaluator", RuleOfThumb)
    record, keys, options = LOOKS[look]
    assert snapshot(snap_compare, reviewing(record.read_bytes()), keys, **options)


async def test_a_mistake_is_shown_with_the_better_move_and_its_reason():
    async with playing(reviewing(THROWN)) as ada:
        assert "You lost" in ada.screen and "1 mistake in 1 decision" in ada.screen
        await ada.press("enter")
        assert "You chose Draw" in ada.screen and "better was  R1  (100%)" in ada.screen
        assert "It empties your hand." in ada.screen and "Try it again from here" in ada.screen


async def test_a_missed_call_is_named_with_its_cost():
    caught = {"seat": 1, "do": "catch", "target": 0}
    async with playing(reviewing(written("red-1 blue-3 | red-2", (0, "red-1"), caught, (1, "red-2")))) as ada:
        assert "1 missed UNO cost" in ada.screen


async def test_it_says_so_when_nothing_was_wrong_and_enter_replays():
    async with playing(reviewing(quick())) as ada:
        assert "Nothing was clearly wrong" in ada.screen and "Mistake" not in ada.screen
        await ada.press("left right up tab")
        assert "as Bo" in ada.screen and "no decision to make" in ada.screen
        await ada.press("enter")
        assert "Replay" in ada.lines[0]


async def test_the_replay_leads_back_to_its_review_at_the_seat_that_it_showed():
    async with playing(reviewing(THROWN)) as ada:
        review = ada.app.page
        await ada.press("w tab v")
        assert ada.app.pages == [review] and "Review · as Bo" in ada.screen


async def test_trying_again_plays_the_round_out_and_leaves_no_record(tmp_path):
    async with playing(reviewing(THROWN), folders=Folders(tmp_path, tmp_path)) as ada:
        await ada.press("enter enter")
        assert "Trying it again" in ada.screen and "Your turn" in ada.screen
        await ada.press("enter", 5)
        assert "You win the round" in ada.screen
        await ada.press(1, "enter")
        assert "better was" in ada.screen
        await ada.press("escape")
        assert "You lost" in ada.screen
    assert not list(tmp_path.rglob("*.jsonl")) and ada.app.farewell is None


async def test_each_attempt_is_dealt_afresh():
    async with playing(reviewing(THROWN.replace(b'"yellow-1", "yellow-1"', b'"yellow-1", "blue-2"'))) as ada:
        await ada.press("enter enter")
        piles = []
        for _ in range(2):
            piles.append(list(ada.app.page.session.connection._table.runner.match.round.pile))
            await ada.press("q")
            await ada.click("Start again")
            await ada.until("Trying it again")
        assert piles[0] != piles[1] and len(ada.app.pages) == 3


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.usefixtures("small_mistakes")
async def test_every_turning_point_can_be_shown_and_played_on(table):
    async with playing(reviewing(simulated(table, 1, ("random",)))) as ada:
        for _ in range(TABLES[table][1]):
            if ada.app.page.turning_points:
                await ada.press("enter right right enter")
                assert "Trying it again" in ada.screen
                await ada.press(1, "enter", 3, "enter", 3)
                ada.app.page.session.leave()
                await ada.until("Try it again from here")
                await ada.press("escape")
            await ada.press("tab")


@pytest.mark.usefixtures("small_mistakes")
async def test_the_graph_goes_round_by_round_and_follows_the_decision():
    async with playing(reviewing(NETWORK.read_bytes(), seat=2)) as ada:
        page = ada.app.page
        assert "as Zoë" in ada.screen
        for _ in range(4):
            await ada.press("down")
            assert f"[{page.round + 1}" in ada.screen
        await ada.press("down right")
        assert page.round + 1 == page.turning_points[page.place].round.number
        await ada.click("Mango")
        assert "as Mango" in ada.screen


async def test_keys_are_live_behind_the_progress_bar(monkeypatch):
    work_for = background_work._work_for
    monkeypatch.setattr(background_work, "_work_for", lambda seconds, steps: True)
    async with playing(reviewing(TWELVE_ROUNDS.read_bytes())) as ada:
        await ada.press("enter tab right down")
        assert "Going through the match" in ada.screen
        await ada.press("i")
        assert "too close to call" in ada.screen
        await ada.press("escape")
        monkeypatch.setattr(background_work, "_work_for", work_for)
        await ada.until("Chance of winning")


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (UNFINISHED.read_bytes(), "Only a finished match"),
        (LOCAL.read_bytes().replace(b'"do":"draw"', b'"do":"challenge"'), "is damaged"),
    ],
    ids=["unfinished", "damaged"],
)
async def test_what_cannot_be_reviewed_shows_no_card(record, cause):
    async with playing(reviewing(record)) as ada:
        await ada.press("enter tab")
        assert cause in ada.screen and "Chance" not in ada.screen


async def test_quitting_just_as_the_page_opens_is_no_crash(monkeypatch):
    work = screen.ReviewPage._work

    async def quit_first(page):
        page.app.exit()
        await work(page)

    monkeypatch.setattr(screen.ReviewPage, "_work", quit_first)
    async with playing(reviewing(THROWN)) as ada:
        await until(lambda: ada.app.return_code is not None)
    assert ada.app.return_code == 0
