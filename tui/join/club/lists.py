"""The rows of the club's two lists: its tables, and who is on."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from net.club_protocol import Activity, Person, You
from net.protocol import TableListing
from tui.join.club import text as words
from tui.join.club.finder import TableFinder
from tui.text.lines import strong
from tui.text.network import table_name
from tui.widgets.menu import Row


def table_rows(tables: Sequence[TableListing], people: Sequence[Person], finder: TableFinder) -> list[Row]:
    """One's own come first, then those that are easiest to get into. A row's key is its table's id."""
    players: defaultdict[str | None, list[str]] = defaultdict(list)
    for person in people:
        if person.activity is not Activity.WATCHING:
            players[person.table].append(person.name)

    def row(table: TableListing) -> Row:
        help = words.table_help(table, players[table.id])
        go = partial(finder.go_to, table, help)
        return Row([strong(table_name(table))], go, words.table_summary(table), help=help, key=table.id)

    ranked = sorted(tables, key=lambda one: (not one.yours, one.no_newcomers, one.playing, one.locked))
    return list(map(row, ranked))


def people_rows(people: Sequence[Person], tables: Sequence[Row], finder: TableFinder) -> list[Row]:
    """Those who want a game come first. Each row leads to a game with that person, if there is a way."""
    ways_to_tables = {table.key: table.choose for table in tables}

    def row(person: Person) -> Row:
        go = finder.play_anyone if person.activity is Activity.WAITING else ways_to_tables.get(person.table)
        help = words.person_help(person, reachable=go is not None)
        return Row(words.person_label(person), go, words.activity(person), help=help, key=person.name)

    ranked = sorted(people, key=lambda one: (one.activity is not Activity.WAITING, one.name.casefold()))
    return list(map(row, ranked))


def own_row(you: You, open_profile: Callable[[], object]) -> Row:
    return Row(words.person_label(you), open_profile, help="Enter opens your profile.", key=you.name)
