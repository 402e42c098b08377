"""What a player has chosen about how the game looks and behaves."""

from typing import Literal

from msgspec import Struct

from engine.table.pace import Pace


class Settings(Struct, frozen=True):
    name: str = "Player"
    pace: Pace = Pace.NORMAL
    theme: Literal["dark", "light", "high-contrast", "color-blind"] = "dark"
    ascii: bool = False
    animation: bool = True
    bell: bool = True
    hand_order: Literal["color", "number", "drawn"] = "color"
    keys: dict[str, tuple[str, ...]] = {}
    open_hands: bool = False  # at a shared keyboard


GUEST_SETTINGS = Settings(animation=False)  # over SSH, every frame crosses the network
