"""The ways from the home screen onto the network. Nothing else imports a network library."""

from tui.app import UnoApp


async def host(app: UnoApp) -> None:
    """Open a table and sit at it."""
    raise NotImplementedError


async def join(app: UnoApp) -> None:
    """Show the tables on the LAN."""
    raise NotImplementedError
