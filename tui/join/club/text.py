"""The words of the club's screens."""

import time
from collections.abc import Sequence

from net.address import Address
from net.club_protocol import LINK_CODE_SECONDS, Activity, LinkedKey, Person, You
from net.protocol import Access, TableListing
from tui.text import network
from tui.text.lines import Inked, Line, count, dim, listed, strong
from tui.text.network import WHAT_NAME, table_preset

PRIVATE_HELP = "Friends need its code. Others can ask to join."
BOTS_OFFER = "Play bots meanwhile? Whoever comes can join you."
NOT_THE_SAME_HELP = "You get a new profile here. The other stays as it is."
THE_SAME_HELP = "Only if you are sure: this server could then play as you there."
NAME_NEEDED = f"{WHAT_NAME} The name that you came with is taken here, or cannot be used."
PUBLIC_HELP = "Anyone at the club can walk in and take a free seat."
VISITOR = "You are a visitor, and play unrated. Members are known by their SSH key."
LINK_QUESTION = (
    "Type the code that your other key gets under Profile, Link another key. "
    "You then have that key's name and rating, and the matches of both."
)
UNLINK_QUESTION = "These are your other keys. One that you unlink is no longer you, and loses its seats."
UNLINKED = "That key is unlinked."
DELETE_QUESTION = "Your name, rating, settings and matches at this club will be gone for good."
DELETED = "Your profile is deleted. If you come back, you start as a new member."
_ACTIVITIES = {
    Activity.HERE: dim(""),
    Activity.WAITING: Inked("wants a game", "good"),
    Activity.IN_LOBBY: dim("in a lobby"),
    Activity.PLAYING: dim("playing"),
    Activity.WATCHING: dim("watching"),
}
_NAMES_LISTED = 4


def greeting(you: You, new: bool) -> Line:
    if not you.member:
        return [dim(VISITOR)]
    return [Inked("You are a member now. The club keeps your name and your rating.", "good")] if new else ""


def heading(you: You, where: str, reconnecting: bool) -> Line:
    rating = f" · {you.rating}" if you.rating else "" if you.member else " · unrated"
    trouble = [Inked(" Reconnecting… ", "bad", filled=True), dim(" ")] * reconnecting
    return [*trouble, dim("Welcome, "), strong(you.name), dim(rating), dim(f" · {where}" if where else "")]


def under_another_name(member: str, name: str) -> str:
    return f"As {name} you play unrated. Leave out --name to be {member}, the member."


def moved_question(earlier: Address) -> str:
    return f"This server says that it is the club that you know at {earlier.short}. Is it?"


def announcement(text: str) -> Line:
    return [Inked(" SERVER ", "accent", filled=True), " ", strong(text)]


def waiting_summary(people: Sequence[Person]) -> Line:
    waiting = sum(person.activity is Activity.WAITING for person in people)
    return [Inked(f"{waiting} waiting" if waiting else "", "good")]


def who_is_on(others: Sequence[Person], tables: int) -> Line:
    """For a screen that has room for the menu alone."""
    names = ", ".join(person.name for person in others) or "only you"
    return [dim(f"{count(tables, 'table')} · {len(others) + 1} on: "), names]


def person_label(person: Person | You) -> Line:
    rating = f" {person.rating}" if person.rating else ""
    return [person.name, dim(rating), dim(" (you)" if isinstance(person, You) else "")]


def activity(person: Person) -> Line:
    return [_ACTIVITIES[person.activity]]


def person_help(person: Person, reachable: bool) -> str:
    who = f"{person.name} is {_membership(person)}."
    if person.activity is Activity.WAITING:
        return f"{who} Enter starts a game with them."
    return f"{who} Enter goes to their table." if reachable else who


def table_summary(table: TableListing) -> Line:
    if table.yours:
        way_in = Inked("your seat", "good")
    elif table.no_newcomers:
        way_in = dim("locked")
    else:
        way_in = dim("private") if table.locked else Inked("public", "good")
    state = "playing" if table.playing else f"{table.people + table.bots} seated"
    return [way_in, dim(f" · {state} · {table_preset(table)}")]


def table_help(table: TableListing, names: list[str]) -> str:
    players = names[:_NAMES_LISTED]
    if unnamed := max(0, table.people - len(players)):
        players.append(count(unnamed, "other" if players else "player"))
    players += [count(table.bots, "bot")] * bool(table.bots)
    can_ask = table.access is Access.PRIVATE and not (table.yours or table.no_newcomers)
    way_in = "Ask to join, or give its code." if can_ask else network.table_help(table)
    return f"{table_preset(table)}, with {listed(players) or 'nobody yet'}. {way_in}"


def searching(seconds_left: int) -> Line:
    return ["The game starts when someone else chooses Play anyone.\n\n", dim(f"Bots in {seconds_left} s")]


def asking(table: TableListing) -> str:
    return f"Waiting for {table.owner} to answer…"


def join_request(person: Person) -> Line:
    return [strong(person.name), f", {_membership(person)}, asks to join your table."]


def profile(you: You) -> Line:
    if not you.member:
        return VISITOR
    rating = you.rating and f"Rated {you.rating.points} after {_matches(you.rating.matches)}."
    return f"{rating or 'Finish a match to get a rating.'} You come in with {count(you.keys, 'key')}."


def link_code(code: str) -> list[Line]:
    return [
        ["Your link code is ", Inked(code, "accent")],
        "",
        "Come in with the other key or computer, and choose Profile, then I have a link code.",
        "",
        [dim(f"It works once, for {LINK_CODE_SECONDS // 60} minutes. Whoever has it can play as you.")],
    ]


def linked(you: You) -> Line:
    return [Inked(f"This key is linked. You are {you.name} with either.", "good")]


def key_name(key: LinkedKey) -> str:
    """An SSH key's begins as `ssh-keygen -l` shows it."""
    return key.fingerprint[:15] if key.fingerprint.startswith("SHA256:") else "uno join"


def last_used(key: LinkedKey) -> str:
    return time.strftime("used %Y-%m-%d", time.localtime(key.last_used))


def _membership(person: Person) -> str:
    if person.rating:
        return f"a member rated {person.rating.points}"
    return "a member" if person.member else "a visitor"


def _matches(number: int) -> str:
    return "1 match" if number == 1 else f"{number} matches"
