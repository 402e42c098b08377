"""Words for passing a LAN table to another host."""

from engine.table.updates import TableInfo, Transfer, TransferStage, Update
from tui.text.lines import Line, dim, listed
from tui.text.table import join_command, ssh_command

PASS_ON = "Pass the table on"
WHO = "Who should host? If they agree, their computer deals and knows every card, and you are free to leave."
NOBODY = "Nobody here can host. That takes a player on another computer, with this version of uno."
_WAY_OUT = "Ask another player, or have that computer's firewall opened."
_MOST_NAMED = 4
_STAGES = {
    TransferStage.OFFERED: "{} is asked to host the table",
    TransferStage.SENDING: "The table is moving to {}'s computer…",
    TransferStage.MOVED: "The table is moving to {}'s computer…",
    TransferStage.ARRIVED: "{} hosts the table now",
    TransferStage.DECLINED: "{} will not host, so the table stays",
    TransferStage.UNREACHABLE: (
        "{}'s computer cannot be reached, so the table stays. Its firewall may be the cause"
    ),
    TransferStage.FAILED: "The table could not move to {}'s computer, so it stays",
}


def stage_text(transfer: Transfer) -> str:
    if names := transfer.cut_off:
        who = listed(names) if len(names) <= _MOST_NAMED else f"{names[0]} and {len(names) - 1} others"
        return f"{who} cannot reach {transfer.name}'s computer, so the table stays"
    if transfer.stage is TransferStage.OFFERED and transfer.invite:
        return f"Checking that everyone can reach {transfer.name}'s computer…"
    return _STAGES[transfer.stage].format(transfer.name)


def stayed_text(transfer: Transfer) -> str:
    """For the host."""
    return f"{stage_text(transfer)}. {_WAY_OUT}" if transfer.cut_off else f"{stage_text(transfer)}."


def transfer_lines(before: TableInfo | None, now: TableInfo, reader: str) -> list[Line]:
    """`before` is None for a player who has just connected."""
    transfer = now.transfer
    if transfer is None or transfer.stage is TransferStage.MOVED or (before and before.transfer == transfer):
        return []
    asked = transfer == Transfer(reader, TransferStage.OFFERED)
    return [[dim(f"{now.host} asks you to host the table" if asked else stage_text(transfer))]]


def offer_text(table: TableInfo) -> str:
    ssh = " SSH is switched on for guests." if table.invite and table.invite.ssh_port else ""
    return (
        f"{table.host} asks you to host this table. Everyone then connects to your computer, which deals and"
        f" knows every card.{ssh} If you leave, pass it on or it closes."
    )


def new_command(update: Update) -> str:
    """For an SSH guest, whose session ends with the move."""
    transfer = update.table.transfer
    assert transfer is not None and transfer.invite is not None
    invite, code = transfer.invite, update.rejoin or transfer.invite.code
    command = (
        ssh_command(invite.hosts[0], invite.ssh_port, update.name)
        if invite.ssh_port
        else join_command(invite.hosts[0], invite.port)
    )
    lines = [
        f"The table has moved to {transfer.name}'s computer, and your place is kept. Run:",
        f"  {command}",
    ]
    lines += [f"If it asks, your code is {code}."] * bool(code)
    lines += [f"Its host key is {invite.ssh_fingerprint}"] * bool(invite.ssh_fingerprint)
    return "\n".join(lines)
