"""Several people at one keyboard."""

import asyncio

import pytest

from engine.bots.levels import Level
from engine.game.events import Called, Caught, Drew, Played, Secret
from engine.game.moves import Call, Catch, Pick, Play
from engine.game.rules import CLASSIC, KORBO, OFFICIAL
from engine.table.bot_players import NOTICES_EXPOSURE
from engine.table.commands import AddPerson, Configure, HandOver, Leave, Ready
from engine.table.denials import Denial
from engine.table.hot_seat import HotSeat
from engine.table.local import new_table
from engine.table.updates import Ended, Ending
from tests.engine.table.sitting import Heard, cards, deal, fake_world, order


class Screen(Heard):
    def __init__(self, people, *bots, rules=CLASSIC):
        self.table = new_table(fake_world(), rules, people.split(), bots)
        self.keyboard = HotSeat(self.table)
        self.news = []
        self._reader = asyncio.create_task(self._read())

    async def _read(self):
        async for news in self.keyboard.news():
            self.news.append(news)

    async def wait(self, seconds=0):
        self.table.world.clock.advance(seconds)
        await asyncio.sleep(0)

    async def deal(self, *hands):
        """And the first player takes the keyboard."""
        deal(self.table, *hands)
        await self.wait()
        assert (self.view.hand, self.update.hand_over) == ((), 0)
        await self.send(HandOver(0))

    async def send(self, command):
        refusal = await self.keyboard.send(command)
        await self.wait()
        return refusal

    async def move(self, move):
        return await self.send(order(move, self.update))

    async def hand_over(self):
        await self.send(HandOver())  # late, if it was hidden at once
        assert self.view.hand == () and not any(isinstance(event, Secret) for event in self.update.events)
        assert await self.send(HandOver()) is Denial.LATE  # the same key twice shows nothing
        await self.send(HandOver(self.update.hand_over))


async def test_a_hand_is_hidden_before_the_next_is_shown():
    screen = Screen("Ada Bo")
    await screen.deal("red-1 red-2 red-3", "green-1 green-2")
    assert await screen.send(HandOver()) is Denial.LATE
    await screen.move(Play(cards("red-1")))
    assert (screen.update.name, screen.update.hand_over) == ("Ada", 1)
    await screen.hand_over()
    assert (screen.update.name, screen.view.hand, screen.update.hand_over) == (
        "Bo",
        cards("green-1 green-2"),
        None,
    )


async def test_a_hand_is_hidden_once_its_move_has_been_shown():
    screen = Screen("Ada Bo")
    await screen.deal("red-1 red-2 red-3", "green-1 green-2")
    await screen.move(Play(cards("red-1")))
    await screen.wait(0.29)
    assert screen.view.hand and not screen.update.fresh
    await screen.wait(0.02)
    assert (screen.view.hand, screen.update.hand_over) == ((), 1)


async def test_a_player_has_their_time_to_call_and_can_still_call_once_their_hand_is_hidden():
    screen = Screen("Ada Bo")
    await screen.deal("red-1 red-2", "green-1 green-2")
    await screen.move(Play(cards("red-1")))
    await screen.wait(1.79)
    assert screen.view.hand
    await screen.wait(0.02)
    assert (screen.view.hand, await screen.move(Call()), screen.events(Called)[-1]) == ((), None, Called(0))


@pytest.mark.parametrize("next_up", ["Bo", "a bot"])
async def test_anyone_can_catch_without_the_keyboard(next_up, monkeypatch):
    monkeypatch.setitem(NOTICES_EXPOSURE, Level.EASY, 0)
    screen = Screen("Ada Bo", Level.EASY)
    screen.table.seating.arrange([0, 1, 2] if next_up == "Bo" else [0, 2, 1])
    await screen.deal("red-1 red-2", "green-1 green-2", "green-3 green-4")
    await screen.move(Play(cards("red-1")))
    await screen.wait(2)
    assert screen.update.name == ("" if next_up == "Bo" else "Ada") and await screen.move(Catch(0)) is None
    assert screen.update.table.seats[screen.events(Caught)[0].by].name == "Bo"


async def test_with_no_hand_on_screen_moves_still_arrive_one_by_one_and_in_public():
    screen = Screen("Ada Bo", Level.EASY)
    screen.table.seating.arrange([2, 0, 1])
    deal(screen.table, "red-draw2 blue-2 blue-3", "green-1 green-2", "green-3 green-4")
    await screen.wait(1)
    assert not screen.update.fresh and screen.update.events[0] == Played(0, cards("red-draw2"))
    assert screen.events(Drew) and not screen.events(Secret)


async def test_open_hands_are_all_shown_and_never_handed_over():
    screen = Screen("Ada Bo", Level.EASY)
    await screen.send(Configure(open_hands=True))
    deal(screen.table, "red-1 red-3 red-2", "red-7 green-2 green-1", "green-3 green-4")
    await screen.wait()
    await screen.move(Play(cards("red-1")))
    await screen.wait(0.31)
    assert (screen.update.name, screen.update.hand_over) == ("Bo", None)
    assert screen.update.hands == (cards("red-2 red-3"), cards("red-7 green-1 green-2"), ())
    assert all(update.seat is not None for update in screen.updates)
    await screen.send(Configure(open_hands=False))
    assert (screen.update.name, screen.update.hands) == ("Bo", ())


async def test_the_next_player_may_catch_at_once():
    screen = Screen("Ada Bo")
    await screen.deal("red-1 red-2", "green-1 green-2")
    await screen.move(Play(cards("red-1")))
    await screen.hand_over()
    assert (await screen.move(Catch(0)), screen.view.counts) == (None, (3, 2))


async def test_each_side_of_a_war_picks_in_private():
    screen = Screen("Ada Bo", rules=KORBO)
    await screen.deal("war red-1 red-2 red-3", "green-7 green-8 green-9")
    await screen.move(Play(cards("war")))
    await screen.move(Pick(*cards("red-1")))
    await screen.hand_over()
    assert (screen.view.picked, await screen.move(Pick(*cards("green-7")))) == (None, None)
    assert screen.view.counts == (5, 2)


async def test_one_ready_deals_the_next_round_face_down():
    screen = Screen("Ada Bo", rules=OFFICIAL)
    await screen.deal("red-1", "green-1")
    await screen.move(Play(cards("red-1")))
    await screen.send(Ready())
    assert (screen.view.round, screen.view.hand) == (2, ())


async def test_one_person_never_hands_over():
    screen = Screen("Ada", Level.EASY)
    deal(screen.table, "red-1 red-2", "green-1")
    await screen.wait()
    assert (screen.view.hand, screen.update.hand_over) == (cards("red-1 red-2"), None)


async def test_people_are_added_in_the_lobby_and_leaving_closes_the_table():
    screen = Screen("Ada")
    assert (await screen.send(AddPerson("Bo")), await screen.send(AddPerson("bo"))) == (
        None,
        Denial.NAME_TAKEN,
    )
    assert [seat.name for seat in screen.update.table.seats] == ["Ada", "Bo"]
    await screen.send(Leave())
    assert screen.table.closed and screen.news[-1] == Ended(Ending.LEFT)
