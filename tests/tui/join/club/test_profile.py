"""A member's name, keys and settings."""

import re

from tests.net.club.visiting import arrive, ssh
from tests.net.lan import until
from tests.tui.join.club.at_club import choose, joining, over_ssh


async def test_a_newcomer_whose_name_is_taken_is_asked_until_one_is_free(lan):
    await arrive(lan, "Ada")
    await arrive(lan, "Bo")
    async with over_ssh(lan, "ada", "other") as guest:
        await guest.until("now ada 2")
        await guest.press("b o enter")
        await guest.until("name is taken")
        await guest.press("C y enter")
        await guest.until("Welcome, Cy")
        assert guest.app.context.settings.name == "Cy"


async def test_the_invitations_placeholder_is_no_name(lan):
    async with over_ssh(lan, "NAME", "ada") as guest:
        await guest.until("now Guest")


async def test_a_second_key_is_linked_and_brings_the_members_settings(lan):
    async with over_ssh(lan, "ada", "laptop") as ada:
        await choose(ada, "ASCII only", "Profile", "Link another key")
        await ada.until("Your link code is")
        code = re.search(r"code is (\w+)", ada.screen)[1]
    async with over_ssh(lan, "root", "desktop") as ada:
        await choose(ada, "Profile", "I have a link code")
        await ada.press("enter x enter")
        await ada.until("wrong, used or too old")
        await ada.press(*code.lower(), "enter")
        await ada.until("Welcome, ada")
        await ada.until("This key is linked")
        assert ada.screen.isascii() and "root" not in ada.screen


async def test_a_lost_key_is_unlinked(lan):
    laptop, key = await arrive(lan, "Ada"), await ssh(lan, "Ada", "key")
    await key.club.link(await laptop.club.link_code())
    async with over_ssh(lan, "Ada", "key") as ada:
        await choose(ada, "Profile", "Unlink a key")
        await ada.until("▶ Keep them all")
        await choose(ada, "uno join")
        await ada.until("That key is unlinked")
        await until(lambda: laptop.sent_away)


async def test_deleting_a_profile_takes_a_deliberate_answer_and_frees_the_name(lan):
    async with over_ssh(lan, "ada", "ada") as ada:
        await choose(ada, "Profile", "Delete my profile")
        await ada.press("enter")
        await choose(ada, "Profile", "Delete my profile", "Delete it")
        await ada.until("Your profile is deleted")
        assert "History" not in ada.screen and "unrated" in ada.screen
    await until(lambda: not any(lan.club.visits))
    assert (await ssh(lan, "ada", "another")).you.name == "ada"


async def test_someone_with_no_key_has_only_a_name(lan):
    async with over_ssh(lan, "ada") as ada:
        await choose(ada, "Profile")
        assert "Change my name" in ada.screen and "Link" not in ada.screen and "History" not in ada.screen


async def test_another_name_on_the_command_line_plays_as_a_visitor_unless_it_is_taken(lan):
    await (await arrive(lan, "Ada")).leave()
    await arrive(lan, "Cy")
    for name, this_name, greeted in ("Bo", True, "Bo · unrated"), ("Bo", False, "Ada"), ("Cy", True, "Ada"):
        await until(lambda: len(list(lan.club.visits)) == 1)
        async with joining(lan, name, "Ada", this_name=this_name) as player:
            await player.until(f"Welcome, {greeted} · 127")


async def test_a_known_club_at_a_new_address_gets_the_secret_only_if_the_player_says_so(lan):
    await (await arrive(lan, "Ada")).leave()
    await lan.service.stop(tell=False)
    await lan.serve()
    async with joining(lan, "Bo", "Ada") as ada:
        await ada.until("▶ No, come in as a newcomer")
        assert not any(lan.club.visits)
        await ada.press("down enter")
        await ada.until("Welcome, Ada")
