"""What a round is waiting for. A phase is public: it holds nothing that some seat may not know."""

from typing import Literal

from msgspec import Struct

from engine.game.cards import Card, Color


class _Phase(Struct, frozen=True, gc=False, tag_field="awaiting"):
    pass


class AwaitingColor(_Phase, frozen=True, tag="color"):
    """The round opened on a Wild, a Flip turned one up, or a Color Roulette was played."""

    after: Literal["opening", "flip", "roulette"] = "opening"


class AwaitingPlay(_Phase, frozen=True, tag="play"):
    """A turn with nothing to face."""


class AwaitingKeep(_Phase, frozen=True, tag="keep"):
    """The player has drawn, and now plays that card or passes."""


class FacingStack(_Phase, frozen=True, tag="stack"):
    """The player answers the stack on their seat, accepts it, or challenges."""

    suspect: int | None = None  # whose card can be challenged
    color: Color | None = None  # that was in force before it: a challenge says that the suspect held some


class FacingMark(_Phase, frozen=True, tag="mark"):
    """The player answers a skip, or accepts it and loses the turn."""


class AwaitingWar(_Phase, frozen=True, tag="war"):
    """Who has picked stays secret: it would give away a hand with no number card."""

    user: int
    target: int


class AwaitingTrade(_Phase, frozen=True, tag="trade"):
    """The user sees the target's hand, and chooses a card to take and one to give."""

    user: int
    target: int


class RoundOver(_Phase, frozen=True, tag="deal"):
    """The round's result, until the next deal."""

    winner: int
    points: int  # that the winner scored
    hands: tuple[tuple[Card, ...], ...]  # by seat
    by_limit: bool  # `move_limit` ended the round
    match_over: bool
    places: tuple[int, ...] = ()  # every seat, the best first
    partner: int | None = None  # the winner's

    @property
    def winners(self) -> tuple[int, ...]:
        return (self.winner,) if self.partner is None else (self.winner, self.partner)


Phase = (
    AwaitingColor
    | AwaitingPlay
    | AwaitingKeep
    | FacingStack
    | FacingMark
    | AwaitingWar
    | AwaitingTrade
    | RoundOver
)

AWAITING_PLAY = AwaitingPlay()
AWAITING_KEEP = AwaitingKeep()
