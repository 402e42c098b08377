"""What a person can ask of a table."""

from typing import Annotated

from msgspec import Meta, Struct

from engine.bots.levels import Level
from engine.game.moves import Call, Catch, Move
from engine.game.rules import Rules
from engine.table.pace import Pace

TurnTimer = Annotated[int, Meta(ge=0, le=3600)]  # seconds; 0 is off


class _Command(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="command"):
    pass


class MakeMove(_Command, frozen=True, tag="move"):
    move: Move
    decision: str | None = None  # from the update that it answers; a call or a catch needs none
    id: Annotated[str, Meta(min_length=1, max_length=64)] = ""  # required; the same id again is a retry

    def __post_init__(self) -> None:
        if not self.id:
            raise ValueError("Object missing required field `id`")
        if self.decision is None and not isinstance(self.move, Call | Catch):
            raise ValueError("Object missing required field `decision`")


class Say(_Command, frozen=True, tag="say"):
    text: str


class Ready(_Command, frozen=True, tag="ready"):
    """Done with the result of a round."""


class SkipToResult(_Command, frozen=True, tag="skip-to-result"):
    """From a player who is out of the round. Once everyone present has sent it, the bots stop pausing."""


class Hurry(_Command, frozen=True, tag="hurry"):
    """Once every player present has sent it, the bots stop pausing until one of them has a decision."""


class TookTip(_Command, frozen=True, tag="took-tip"):
    """The player has been shown a tip, so the match does not count for their rating."""


class Return(_Command, frozen=True, tag="return"):
    """Take the seat back from the bot that plays after a time-out or a `Cover`."""


class Leave(_Command, frozen=True, tag="leave"):
    pass


class AskSeat(_Command, frozen=True, tag="ask-seat"):
    """A spectator takes a free seat in the lobby, or else asks the owner for an available one."""

    seat: str | None = None  # the name on the seat; without one, a bot's if there is any


class Claim(_Command, frozen=True, tag="claim"):
    """A player becomes the owner, in place of one who is idle. The host can do so at any time."""


class OfferTable(_Command, frozen=True, tag="offer-table"):
    """The host asks a player who `can_host` to take the table. Without a name, the offer is withdrawn."""

    name: str | None = None


class AnswerOffer(_Command, frozen=True, tag="answer-offer"):
    """Only a refusal is sent to the table: agreeing takes requests of its own."""

    agree: bool


class SkipMoments(_Command, frozen=True, tag="skip-moments"):
    """The player has skipped the animation, so the table need not wait for it. Local tables only."""


class HandOver(_Command, frozen=True, tag="hand-over"):
    """At a shared keyboard: hide the hand on screen, or once it is hidden, show the next player's."""

    to: int | None = None  # the seat to show; None hides


class OwnerCommand(_Command, frozen=True):
    pass


class Start(OwnerCommand, frozen=True, tag="start"):
    pass


class AddBot(OwnerCommand, frozen=True, tag="add-bot"):
    level: Level = Level.NORMAL


class AddPerson(OwnerCommand, frozen=True, tag="add-person"):
    """Someone else at the owner's keyboard. Local tables only."""

    name: str


class SetLevel(OwnerCommand, frozen=True, tag="set-level"):
    name: str
    level: Level


class Remove(OwnerCommand, frozen=True, tag="remove"):
    """A bot, a player or a spectator. By name, since seat numbers shift in a lobby."""

    name: str


class SwapSeats(OwnerCommand, frozen=True, tag="swap-seats"):
    """Two players or bots change seats. Partners sit opposite, so this also arranges teams."""

    name: str
    other: str


class ShuffleSeats(OwnerCommand, frozen=True, tag="shuffle-seats"):
    """Seat everyone in another order, at random."""


class Admit(OwnerCommand, frozen=True, tag="admit"):
    """The answer to an `AskSeat`."""

    name: str
    agree: bool


class Configure(OwnerCommand, frozen=True, tag="configure"):
    """A field that is left out stays as it is."""

    rules: Rules | None = None
    timer: TurnTimer | None = None
    tips: bool | None = None
    no_newcomers: bool | None = None  # locks the table; whoever has a place can still come back
    rules_name: str | None = None  # what `rules` are called; rules that come without one have none
    pace: Pace | None = None
    paused: bool | None = None  # only during a match
    open_hands: bool | None = None  # local tables only


class Cover(OwnerCommand, frozen=True, tag="cover"):
    """A bot plays for this person from now on, until they take their seat back."""

    name: str


class EndMatch(OwnerCommand, frozen=True, tag="end-match"):
    """Back to the lobby. Nobody wins, and the record stays unfinished."""


class ChangeCode(OwnerCommand, frozen=True, tag="change-code"):
    """The old code stops working. Whoever is given the new one may join, even if they were removed."""


class SwitchSsh(OwnerCommand, frozen=True, tag="switch-ssh"):
    on: bool


Command = (
    MakeMove
    | Say
    | Ready
    | SkipToResult
    | Hurry
    | TookTip
    | Return
    | Leave
    | AskSeat
    | Claim
    | OfferTable
    | AnswerOffer
    | SkipMoments
    | HandOver
    | Start
    | AddBot
    | AddPerson
    | SetLevel
    | Remove
    | SwapSeats
    | ShuffleSeats
    | Admit
    | Configure
    | Cover
    | EndMatch
    | ChangeCode
    | SwitchSsh
)
