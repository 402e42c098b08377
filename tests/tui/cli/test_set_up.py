"""The table that flags set up."""

import pytest
from msgspec.structs import replace

from engine.game.rules import KORBO
from tests.tui.player import playing
from tui import cli
from tui.context import user_folders
from tui.storage import rule_sets, setup

MIX = replace(KORBO, hand_size=5)


@pytest.fixture
def launched(monkeypatch):
    """Runs a command as far as its screen, and returns its context and its opening."""

    def run(*arguments):
        calls = []
        for command in "tui.cli", "tui.cli.play":
            monkeypatch.setattr(f"{command}.launch", lambda *given: calls.append(given))
        cli.uno.main(arguments, standalone_mode=False)
        return calls[0]

    return run


async def dealt(opening):
    async with playing(opening) as player:
        return player.app.page.session.update.table


@pytest.mark.parametrize(
    ("flags", "seats"),
    [
        ("", "Ada Pixel Mango Turbo"),
        ("--players Ada,Bo", "Ada Pixel Bo Mango"),
        ("--players Ada,Bo,Cy", "Ada Cy Bo Pixel"),
        ("--players Ada,Bo,Cy,Di --bots 2", "Ada Cy Pixel Bo Di Mango"),
    ],
)
async def test_people_who_are_named_together_are_partners(launched, flags, seats):
    _, opening = launched("play", "--name", "Ada", "--set", "teams=on", *flags.split())
    assert [seat.name for seat in (await dealt(opening)).seats] == seats.split()


@pytest.mark.parametrize(("flags", "name"), [([], "Mum's rules"), (["--set", "jump_in=on"], None)])
async def test_a_saved_set_has_its_name_unless_it_is_changed(launched, flags, name):
    rule_sets.save(user_folders().rule_sets, "Mum's rules", MIX)
    flags = ["--rules", "mum\u2019s rules", *flags]
    assert launched(*flags)[0].next_game.rules_name == name
    assert (await dealt(launched("play", *flags)[1])).rules_name == name


def test_the_remembered_set_follows_its_file(launched):
    setup.save(user_folders().setup, setup.Setup(KORBO, rules_name="Friday"))
    assert launched()[0].next_game.rules == KORBO
    rule_sets.save(user_folders().rule_sets, "Friday", MIX)
    assert launched()[0].next_game == setup.Setup(MIX, rules_name="Friday")
