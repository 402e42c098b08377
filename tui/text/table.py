"""Words about the table itself: how to get to it, and how it ends."""

from collections.abc import Sequence

from engine.table.updates import Ending, Invite, TableInfo, Update
from tui.text.lines import Inked, Line, dim, strong

ENDINGS = {
    Ending.CLOSED: "The host has closed the table.",
    Ending.REMOVED: "The table's owner has removed you.",
    Ending.LOST: "The host no longer has this table, or your seat at it.",
    Ending.GARBLED: "The host sent something that makes no sense, so the connection was closed.",
}
SAVED = "The match is saved. Choose Continue next time, or run: uno play --continue"
HOSTED_SAVED = "The match is saved. Choose Host next time, or run: uno host --resume"
CHANGE_CODE = "Change the code"
CHANGE_CODE_HELP = "The old code stops working. Everyone who is here stays."
LOCK_TABLE = "Lock the table"
LOCK_TABLE_HELP = "Nobody new can join or watch. Those who have a place can still come back."
PACE = "Pace"
PACE_HELP = "How long bots take over a move, and how long it is shown."
TIMER = "Turn timer"
TIMER_HELP = "When it runs out, a bot plays until the player is back."
OPEN_HANDS_HELP = "For playing with children: everyone sees every person's cards, and nothing is hidden."
CLAIM_TABLE = "Take over the table"
CLAIM_TABLE_HELP = "You become the owner, and can start the game."
REMOVE_HELP = "They cannot come back with this code. If they get in as someone else, change the code."
ANY_NAME = "NAME"  # in the ssh command; a guest who leaves it there is asked for theirs
_SSH_PROBLEMS = {
    "busy-ssh-port": "its port is in use",
    "forbidden-ssh-port": "its port is not allowed",
    "bad-host-key": "network/ssh_host_key in the data folder is damaged or out of reach",
    "host-key-not-made": "network/ssh_host_key cannot be written in the data folder",
    "no-ptys": "it needs a host on Linux, macOS or WSL",
}
_LABELLED_WIDTH = 64


def ssh_command(host: str, port: int, name: str = ANY_NAME) -> str:
    """A name that a shell might read as something else is left for the game to ask."""
    return f"ssh -p {port} {name if name.isalnum() else ANY_NAME}@{host}"


def join_command(host: str, port: int) -> str:
    return f"uno join [{host}]:{port}" if ":" in host else f"uno join {host}:{port}"


def invite_lines(invite: Invite, width: int = _LABELLED_WIDTH) -> Sequence[Line]:
    """With little `width`, the commands alone."""
    host, roomy = invite.hosts[0] if invite.hosts else "localhost", width >= _LABELLED_WIDTH
    code = (
        [dim("   code "), Inked(f" {invite.code} ", "accent", True)] if invite.code else [dim("   no code")]
    )
    commands = [] if invite.ssh_only and invite.ssh_port else [join_command(host, invite.port)]
    commands += [ssh_command(host, invite.ssh_port)] if invite.ssh_port else []
    lines: list[Line] = [[dim("Friends run  " * roomy), strong(commands[0]), *code]]
    lines += ([dim("or just      " * roomy), strong(other)] for other in commands[1:])
    if invite.ssh_fingerprint and roomy:
        lines.append([dim(f"host key     {invite.ssh_fingerprint}")])
    if invite.ssh_problem:
        why = _SSH_PROBLEMS.get(invite.ssh_problem, "it could not start")
        lines.append([Inked(f"SSH is off: {why}.", "bad")])
    return lines


def full_invite_lines(invite: Invite) -> Sequence[Line]:
    others: list[Line] = [[strong(f"  {host}")] for host in invite.hosts[1:]]
    lead: list[Line] = ["", [dim("If that address does not answer, the host also has these:")]]
    return [*invite_lines(invite), *(lead + others if others else ())]


def admission_lines(before: TableInfo | None, now: TableInfo) -> list[Line]:
    """What has changed about who may come in. `before` is None for a player who has just connected."""
    lines: list[Line] = []
    if now.no_newcomers != bool(before and before.no_newcomers):
        lines.append([dim("The table is locked" if now.no_newcomers else "The table is no longer locked")])
    if before and before.invite and now.invite and now.invite.code and now.invite.code != before.invite.code:
        lines.append([dim("The table's code is now "), Inked(now.invite.code, "accent")])
    return lines


def timer_name(seconds: int) -> str:
    return f"{seconds}s" if seconds else "off"


def owner_lines(before: TableInfo, update: Update) -> list[Line]:
    """What the owner of a network table has just done to the match in play."""
    now = update.table
    if not (before.playing and now.invite):
        return []
    if update.view is None:
        return [[dim(f"{now.owner} ended the match")]]
    deeds = {
        "paused the game" if now.paused else "ended the pause": now.paused != before.paused,
        f"set the pace to {now.pace}": now.pace != before.pace,
        f"set the turn timer to {timer_name(now.timer)}": now.timer != before.timer,
    }
    return [[dim(f"{now.owner} {deed}")] for deed, done in deeds.items() if done]


def way_back(update: Update) -> str:
    """For someone who leaves a network match."""
    invite = update.table.invite
    if invite and invite.hosts and update.table.host and not update.rejoin:  # the table may have moved
        command = join_command(invite.hosts[0], invite.port) + f" --code {invite.code}" * bool(invite.code)
        return f"To take your seat back, run: {command}"
    code = update.rejoin or (invite and invite.code)
    return f"To take your seat back, join again{f' (code {code})' if code else ''}."


def seat_request_text(table: TableInfo, name: str) -> str:
    """For the owner, about a spectator in `table.asking`."""
    seat = next((seat for seat in table.seats if name in seat.asked_by), None)
    if seat is None:
        return f"{name} asks for a seat."
    if seat.bot:
        return f"{name} asks to take over from {seat.name}."
    return f"{name} asks for the seat of {seat.name}, who has gone and could not then come back to it."


def rejoin_line(code: str) -> Line:
    return [dim("If you drop, your rejoin code is "), Inked(code, "accent")]
