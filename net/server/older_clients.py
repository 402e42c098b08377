"""All that a server does differently for a client that knows only the rules of version 1.0.

Such a client takes an option, card or event that it does not know for a broken server. So it is refused at a
table that has any, and if it is there already, it is kept in the lobby and told why.
"""

from contextlib import suppress

import msgspec
from msgspec.structs import replace

from engine.game.rules import CLASSIC, Rules
from engine.records.format import FORMAT_1, BadRecord, parse
from engine.records.replay import Replay
from engine.table.commands import Command, Configure, Start
from engine.table.denials import Denial, Denied
from engine.table.seating import Listener, Member
from engine.table.table import Table
from engine.table.updates import Changed, Ended, Presence, Said, TableEvent, Update
from net.address import address_of
from net.failures import Failure, Problem
from net.protocol import RULES_HEADER, RULES_VERSION, TableListing

# Version 1.0 has no ending that names the cause, so it is told in the chat.
NOTICE = Said("uno", "This table runs another version of uno, with rules that yours lacks. Update to play.")
PAUSED = Said("uno", "The owner has paused the game.")
RESUMED = Said("uno", "The game goes on.")
MOVED = "The table has moved, with your seat. Quit, and run: uno join {}"
_KNOWN_EVENTS = """
    dealt played drew passed color-named stacked marked skipped reversed challenged rolled matched traded
    war-fought rainbow-ran swapped rotated called caught reshuffled round-won received hand-seen picked
    exchanged said
"""
_KNOWN_CHANGES = "joined watching left removed away covered timed-out back asked declined took-over owner"


def check_rules(rules: Rules) -> None:
    if not rules.fits_protocol_1:
        raise Failure(Problem.OTHER_VERSION, f"these rules need the header {RULES_HEADER}: {RULES_VERSION}")


def check_command(table: Table, command: Command) -> None:
    if isinstance(command, Configure) and command.rules:
        check_rules(command.rules)
    if isinstance(command, Start) and not table.rules.fits_protocol_1:
        raise Denied(Denial.NOT_AT_THIS_TABLE)


def listing(table: TableListing, rules: Rules) -> TableListing:
    """The preset is the only text of the server's own that version 1.0 shows in its list."""
    return table if rules.fits_protocol_1 else replace(table, preset=f"{table.preset}: update uno")


def record(data: bytes) -> bytes:
    """In format 1, unless the match has newer rules, or `korbo_once` changed one of its shuffles."""
    header, _ = parse(data)
    if header.format != FORMAT_1 and header.rules.fits_protocol_1:
        fields = {"format": FORMAT_1, "rules": header.rules, "players": header.players, **header.extra}
        older = msgspec.json.encode(fields) + data[data.index(b"\n") :]
        with suppress(BadRecord):
            if not header.rules.korbo_cards or Replay(older).to_end().over:
                return older
    return data


class UpdateFilter:
    """Stands between a table and one stream."""

    def __init__(self, table: Table, member: Member, send: Listener) -> None:
        self._table = table
        self._member = member
        self._send = send
        self._told = False
        self._paused = False
        self._sent_on = False

    def __call__(self, news: Update | Ended) -> None:
        if isinstance(news, Ended):
            self._send(news)
            return
        if self._sent_on:  # so that the new address stays the last line of its log
            return
        update = _readable(news)
        if news.table.paused != self._paused and news.table.playing:
            update = replace(update, events=(*update.events, PAUSED if news.table.paused else RESUMED))
        self._paused = news.table.paused
        if news.table.transfer and (invite := news.table.transfer.moved_to):
            self._sent_on, address = True, address_of(invite)
            update = replace(update, events=(*update.events, Said("uno", MOVED.format(address))))
        self._send(update)
        shut_out = not news.table.rules.fits_protocol_1
        if shut_out and not self._told:
            self._send(replace(update, events=(NOTICE,), fresh=False))
        self._told = shut_out
        if shut_out and news.table.playing and news.seat is not None and not self._member.covered:
            self._table.world.clock.later(0, self._let_a_bot_play)  # the table is still sending this update

    def _let_a_bot_play(self) -> None:
        if self._table.playing and self._member.presence is Presence.HERE:
            self._member.let_a_bot_play()
            self._table.announce()


def _readable(update: Update) -> Update:
    table, events = update.table, tuple(filter(_is_known, update.events))
    if not table.rules.fits_protocol_1:
        table = replace(table, rules=CLASSIC, rules_name=None)
    if update.view is None or update.view.rules.fits_protocol_1:
        return replace(update, table=table, events=events)
    talk = tuple(event for event in events if isinstance(event, Said | Changed))
    return Update(replace(table, playing=False), update.name, update.seat, events=talk, fresh=update.fresh)


def _is_known(event: TableEvent) -> bool:
    if isinstance(event, Changed):
        return event.change in _KNOWN_CHANGES.split()
    return event.__struct_config__.tag in _KNOWN_EVENTS.split()
