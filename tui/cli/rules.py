"""`uno rules`: the game's own help, printed."""

import shutil
from collections.abc import Sequence

import click

from engine.game.cards import Card
from engine.game.rules import Rules, deck_of
from tui.cli.flags import ascii_flag, chosen_rules, rules_flags
from tui.text import card_help
from tui.text.cards import card_name, find_card
from tui.text.errors import quoted
from tui.text.rules import describe, rules_name

_WIDEST = 88


@click.command("rules")
@click.argument("card", nargs=-1, metavar="[CARD]")
@rules_flags
@ascii_flag
def command(card: Sequence[str], rules: str | None, changes: Sequence[str], ascii: bool | None) -> None:
    """Print the rules in force, or one card's."""
    chosen, saved_as = chosen_rules(rules, changes)
    if card:
        found = _card(" ".join(card), chosen)
        click.secho(card_name(found), bold=True)
        sections = card_help.explain(found, chosen)
    else:
        click.secho(f"UNO: {rules_name(chosen, saved_as)}", bold=True)
        sections = describe(chosen)
    width = min(_WIDEST, shutil.get_terminal_size().columns)
    for heading, text in sections:
        click.secho(f"\n{heading}", bold=True)
        click.echo(click.wrap_text(text, width, initial_indent="  ", subsequent_indent="  "))


def _card(typed: str, rules: Rules) -> Card:
    if found := find_card(typed, rules):
        return found
    keys = ", ".join(
        dict.fromkeys(card.face for card in (*deck_of(rules).faces, *Card) if card.number is None)
    )
    raise click.BadParameter(f"there is no card {quoted(typed)}; try red-7, {keys}", param_hint="CARD")
