"""Returning to a seat: one taken under version 1.0, which allowed more names, or one that has been lost."""

import pytest

from engine.table import seating
from engine.table.commands import Remove
from net.client import joining
from net.protocol import Join
from net.server import admission
from tests.net.lan import cause_of

CYRILLIC_ADA = "\u0410da"


async def stored_table(lan, monkeypatch, *names):
    """The token of each name, at a table that has been through a restart."""
    with monkeypatch.context() as first_version:
        for module in seating, admission, joining:
            first_version.setattr(module, "clean_name", str)
        first_version.setattr(seating, "same_name", str.__eq__)
        first_version.setattr(joining.Client, "_held_place", lambda *_: None)
        _, owner = await lan.table("Bo")
        players = [await lan.join(name, owner.code) for name in names]
    for player in owner, *players:
        await player.connection.close()
    await lan.restart()
    return [player.token for player in players]


@pytest.mark.parametrize(("stored", "now"), [("You", "You"), ("You", "ada"), ("Pixel (bot)", "ada")])
async def test_a_name_that_is_now_refused_gets_its_seat_back(lan, monkeypatch, stored, now):
    await stored_table(lan, monkeypatch, stored)
    for _ in range(2):
        back = await lan.join(now)
        assert (back.update.seat, back.update.name) == (1, stored)


async def test_such_a_seat_is_not_offered_to_a_second_name(lan, monkeypatch):
    await stored_table(lan, monkeypatch, "You")
    await lan.join("Ada")
    assert await cause_of(lan.client("Cy").join(Join("Cy"))) == "code-needed"


async def test_names_that_look_alike_each_get_their_own_seat_back(lan, monkeypatch):
    names = "Ada", CYRILLIC_ADA
    tokens = await stored_table(lan, monkeypatch, *names)
    for seat, (name, token) in enumerate(zip(names, tokens, strict=True), 1):
        back = await lan.join(name)
        assert (back.update.seat, back.update.name, back.token) == (seat, name, token)


async def test_a_seat_that_was_lost_while_away_is_not_listed_as_yours_again(lan):
    _, ada, bo = await lan.table("Ada Bo")
    await bo.connection.close()
    await ada.send(Remove("Bo"))
    assert await cause_of(lan.join("Bo")) == "code-needed"
    assert not (await lan.client("Bo").listing()).tables[0].yours
