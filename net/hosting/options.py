"""What whoever starts a server can choose, for one table or for many."""

from msgspec import Struct
from msgspec.structs import replace

from net.server.table_store import USUAL_ENDPOINT, Endpoint
from net.ssh.config import GatewayConfig


class HostOptions(Struct, frozen=True):
    """A field that is None has its default at a new table, and its stored value at a reopened one."""

    gateway: GatewayConfig
    bind: str | None = None
    port: int | None = None  # 0 is any; a reopened table tries its own first
    no_announce: bool = False
    open: bool = False
    ssh_port: int | None = None  # as for `port`
    no_ssh: bool = False
    any_port: bool = False  # a free port will do for a new table, if `port` is busy

    def endpoint(self, usual: Endpoint = USUAL_ENDPOINT) -> Endpoint:
        given = {"bind": self.bind, "port": self.port, "announce": False if self.no_announce else None}
        return replace(usual, **{field: value for field, value in given.items() if value is not None})
