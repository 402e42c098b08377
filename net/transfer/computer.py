"""What a player's computer needs in order to host a table, or to be a guest at one."""

from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from engine.table.world import World
from net.client.token_store import TokenStore
from net.discovery.interface import Discovery
from net.ssh.config import GatewayConfig


class Computer(Struct, frozen=True):
    world: World
    state: Path  # the folder of tokens and hosted tables
    tokens: TokenStore
    gateway: GatewayConfig
    lan: Callable[[], tuple[Discovery, str, int]]  # with the address and port to try; it imports the network
