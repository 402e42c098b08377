"""What a table tells the people at it."""

from enum import StrEnum

from msgspec import Struct

from engine.bots.levels import Level
from engine.game.cards import Card
from engine.game.events import Event, Happening
from engine.game.rules import Rules
from engine.game.view import View
from engine.table.highlights import Highlight
from engine.table.pace import Pace


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"  # without a connection; the table still waits for them
    GONE = "gone"  # left, or away too long: a bot plays for them
    TIMED_OUT = "timed-out"  # a bot plays for them


class SeatInfo(Struct, frozen=True, omit_defaults=True):
    name: str
    bot: Level | None = None  # None for a person
    presence: Presence = Presence.HERE
    wins: int = 0  # matches won at this table
    ready: bool = False  # done with the result of the round
    available: bool = False  # a spectator can ask for it: it is a bot's, or its player has gone
    asked_by: tuple[str, ...] = ()  # those in `asking` who would get this seat
    skipping: bool = False  # out of the round, and has asked to skip to its result
    hurrying: bool = False  # has asked the bots to hurry
    can_host: bool = False  # the host can offer them the table
    rated: bool = False  # the match in play counts for a club's member in this seat


class Invite(Struct, frozen=True, omit_defaults=True):
    """What a friend needs to get to a network table."""

    hosts: tuple[str, ...]  # the likeliest first
    port: int
    code: str | None = None
    ssh_port: int | None = None
    ssh_fingerprint: str | None = None
    ssh_switch: bool = False  # the owner can turn the gateway on and off
    ssh_problem: str | None = None  # why it would not start, as the name of a cause
    ssh_only: bool = False  # the server takes no `uno join`, so `port` is of no use


class TransferStage(StrEnum):
    OFFERED = "offered"
    SENDING = "sending"  # the table takes no command until it has moved, or stays
    MOVED = "moved"  # for good: go to the new host
    ARRIVED = "arrived"  # at the new host
    DECLINED = "declined"
    UNREACHABLE = "unreachable"  # the player's port did not answer, so the table stays
    FAILED = "failed"  # the table stays


class Transfer(Struct, frozen=True, omit_defaults=True):
    """The latest attempt to pass a table to another host."""

    name: str  # of the player who would host
    stage: TransferStage
    invite: Invite | None = None  # once they have agreed: where it would go, or has gone
    password: str | None = None  # once it has moved: what starts it there
    cut_off: tuple[str, ...] = ()  # if only some cannot reach the player's computer: their names

    @property
    def moved_to(self) -> Invite | None:
        return self.invite if self.stage is TransferStage.MOVED else None


class TableInfo(Struct, frozen=True, omit_defaults=True):
    rules: Rules
    seats: tuple[SeatInfo, ...]
    owner: str | None  # a name
    playing: bool  # False in the lobby, and again once a match is over
    timer: int  # seconds for a turn; 0 is off
    tips: bool  # players may ask for a tip
    watching: tuple[str, ...] = ()  # the spectators' names
    asking: tuple[str, ...] = ()  # spectators who want a seat
    invite: Invite | None = None  # None at a local table
    unsaved: str | None = None  # the system's words for why the record cannot be written
    no_newcomers: bool = False  # the owner has locked the table
    owner_idle: bool = False  # the owner keeps the others waiting, so any player can claim the table
    rules_name: str | None = None  # of the saved set in use, such as "Mum's rules"; players' text
    pace: Pace = Pace.NORMAL  # of the bots, and of the moments on a screen
    hurried: bool = False  # the bots are not pausing, and the table waits for no animation
    paused: bool = False  # by the owner: no move is taken, and no time runs
    open_hands: bool = False  # the people at a shared keyboard see each other's cards
    host: str | None = None  # the player whose computer it is, at a table that can be passed on
    transfer: Transfer | None = None
    matched: bool = False  # by "Play anyone": the owner has no power over a match or its players


class Change(StrEnum):
    JOINED = "joined"
    WATCHING = "watching"
    LEFT = "left"
    REMOVED = "removed"
    AWAY = "away"
    COVERED = "covered"  # a bot now plays for them
    TIMED_OUT = "timed-out"
    BACK = "back"
    ASKED = "asked"  # for a seat
    DECLINED = "declined"  # the owner refused them a seat
    TOOK_OVER = "took-over"  # the owner gave them a seat
    OWNER = "owner"  # they are now the owner
    BOT_MOVED = "bot-moved"  # a bot made the move that follows for them


class Said(Happening, frozen=True, tag="said"):
    name: str
    text: str


class Changed(Happening, frozen=True, tag="changed"):
    """Something about who is at the table."""

    name: str
    change: Change


TableEvent = Event | Said | Changed


class _News(Struct, frozen=True, omit_defaults=True, tag_field="news"):
    pass


class Update(_News, frozen=True, tag="update"):
    """The whole of what one person may know now. Only `events` is relative to the update before."""

    table: TableInfo
    name: str  # one's own
    seat: int | None = None  # an index into `table.seats`; None for a spectator
    view: View | None = None  # of the match in play, or of the one just over
    decision: str = ""  # to quote in a move
    events: tuple[TableEvent, ...] = ()
    fresh: bool = False  # `events` is the recent past, and replaces whatever came before
    seconds_left: float | None = None  # on the turn timer
    rejoin: str | None = None  # an SSH guest's code for getting this seat back
    hand_over: int | None = None  # the seat that needs a shared keyboard next
    hands: tuple[tuple[Card, ...], ...] = ()  # by seat, under `open_hands`; a bot's is empty
    highlights: tuple[Highlight, ...] = ()  # the best moments of a match that is over


class Ending(StrEnum):
    CLOSED = "closed"  # by the host, on purpose
    REMOVED = "removed"
    LEFT = "left"
    LOST = "lost"  # the host answers, but no longer knows this table or this person
    GARBLED = "garbled"  # from a connection whose host sent something that cannot be so


class Ended(_News, frozen=True, tag="ended"):
    """Nothing follows this."""

    why: Ending


class Reconnecting(_News, frozen=True, tag="reconnecting"):
    """From a connection that has lost its host. A fresh update follows once it is back."""


News = Update | Ended | Reconnecting
