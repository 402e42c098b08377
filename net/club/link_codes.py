"""The one-time codes by which a member adds another key to their profile."""

from engine.table.world import Clock
from net.club_protocol import LINK_CODE_SECONDS
from net.codes import LINK_CODE_LETTERS, new_code, plain_code


class LinkCodes:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._codes: dict[int, tuple[str, float]] = {}  # by profile, with the time at which it runs out

    def issue(self, profile: int) -> str:
        """The profile's earlier code stops working."""
        now, code = self._clock.now(), new_code(LINK_CODE_LETTERS)
        self._codes = {owner: entry for owner, entry in self._codes.items() if entry[1] > now}
        self._codes[profile] = code, now + LINK_CODE_SECONDS
        return code

    def profile_with(self, typed: str) -> int | None:
        wanted, now = plain_code(typed), self._clock.now()
        return next(
            (owner for owner, (code, end) in self._codes.items() if code == wanted and end > now), None
        )

    def spend(self, profile: int) -> None:
        self._codes.pop(profile, None)
