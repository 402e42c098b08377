"""Words about the table itself: how to get to it, and how it ends."""

from collections.abc import Sequence

from engine.table.updates import Ending, Invite
from tui.text.lines import Inked, Line, dim, strong

ENDINGS = {
    Ending.CLOSED: "The host has closed the table.",
    Ending.REMOVED: "The table's owner has removed you.",
    Ending.LOST: "The host no longer has this table, or your seat at it.",
    Ending.GARBLED: "The host sent something that makes no sense, so the connection was closed.",
}
SAVED = "The match is saved. To carry on: uno play --continue"


def invite_lines(invite: Invite) -> Sequence[Line]:
    host = invite.hosts[0] if invite.hosts else "localhost"
    address = f"[{host}]:{invite.port}" if ":" in host else f"{host}:{invite.port}"
    code = (
        [dim("   code "), Inked(f" {invite.code} ", "accent", True)] if invite.code else [dim("   no code")]
    )
    lines: list[Line] = [[dim("Friends run  "), strong(f"uno join {address}"), *code]]
    if invite.ssh_port:
        lines.append([dim("or just      "), strong(f"ssh -p {invite.ssh_port} NAME@{host}")])
    if invite.ssh_port and invite.ssh_fingerprint:
        lines.append([dim(f"host key     {invite.ssh_fingerprint}")])
    return lines
