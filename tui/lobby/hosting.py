"""Hosting a table, and sitting at it."""

from functools import partial

from engine.bots.levels import Level
from engine.table.commands import Configure
from net.failures import Failure
from net.hosting.one_table import Hosting, open_table, reopen_table
from net.hosting.options import HostOptions
from net.hosting.waiting import waiting_table
from net.protocol import Create
from net.transfer.arriving import last_arriving
from net.transfer.connection import LanConnection
from net.transfer.serving import resume_arriving
from tui.context import Context
from tui.dialogs.choice import Choice
from tui.dialogs.text_dialog import show_message
from tui.gateway import gateway_config
from tui.lan_connection import this_computer
from tui.navigation import SitDown
from tui.table.session import TableSession
from tui.text.lines import Line
from tui.text.network import failure_text, waiting_text
from tui.widgets.base_app import BaseApp, start_worker
from tui.widgets.menu import Row


def host(app: BaseApp) -> None:
    """From the home screen. It asks first if there is a waiting table to reopen."""
    context = app.context
    assert context.folders is not None and context.lan is not None
    state, lan = context.folders.network, context.lan()
    # Any port will do, since this screen has no flag with which to choose another.
    options = HostOptions(gateway_config(state), lan.bind, lan.port, any_port=True)

    async def sit(reopen: bool) -> None:
        try:
            table = await (
                resume_table(context, HostOptions(options.gateway)) if reopen else new_table(context, options)
            )
        except Failure as failure:
            show_message("Host", failure_text(failure))
        else:
            sit_as_host(app, table)

    new, reopen = (partial(app.hold_keys_for, partial(sit, reopen)) for reopen in (False, True))
    arriving = last_arriving(state)
    if waiting := arriving[1].copy.stored if arriving else waiting_table(state):
        rows = [Row("Reopen it", reopen), Row("Open a new table", new)]
        Choice("Host", rows, waiting_text(waiting.table)).open()
    else:
        new()


async def new_table(context: Context, options: HostOptions, bots: tuple[Level, ...] = ()) -> Hosting:
    """With the rules that flags gave, if any. Raises `Failure`."""
    computer, request = this_computer(context), Create(context.settings.name, context.rules, bots)
    table = await open_table(computer.world, computer.state, request, options)
    await table.send(Configure(context.rules, rules_name=context.rules_name))
    return table


async def resume_table(context: Context, options: HostOptions) -> Hosting:
    """The last table, which may be one that was on its way here. Raises `Failure`."""
    computer = this_computer(context)
    if arriving := last_arriving(computer.state):
        return await resume_arriving(computer, *arriving)
    return await reopen_table(computer.world, computer.state, options)


def sit_as_host(app: BaseApp, table: Hosting, notice: Line = "") -> None:
    connection = LanConnection(table, this_computer(app.context))
    session = TableSession(app, connection, hosting=True, notice=notice)

    async def serve() -> None:
        """After the lobby's first frame, since starting the server takes as long again."""
        await session.shown()
        await app.drawn.wait()
        await connection.serve()

    app.post_message(SitDown(session))
    start_worker(app, serve)
