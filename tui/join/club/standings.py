"""The standings, in a dialog with a tab for each period."""

import calendar

from engine.table.player_text import NAME_CELLS
from net.client.club import ClubClient
from net.club_protocol import Period, Standing, Standings
from tui.dialogs.text_dialog import TextDialog
from tui.drawing.cells import clipped, width_of
from tui.text.lines import Inked, Line, count, dim

_MARGINS = 6  # the dialog's frame, and its scrollbar
_OTHER_CELLS = 20  # of a row, beside its rank and its name
_MONTHS = {f"{number:02}": calendar.month_name[number] for number in range(1, 13)}


async def show_standings(club: ClubClient, screen_width: int) -> None:
    """Raises `Failure`."""
    periods = [await club.standings(period) for period in Period]
    TextDialog({_title(each): _lines(each, screen_width - _MARGINS) for each in periods}).open()


def _title(standings: Standings) -> str:
    return "All time" if standings.month is None else _MONTHS.get(standings.month[-2:], "This month")


def _lines(standings: Standings, width: int) -> list[Line]:
    top, yours = standings.top, standings.yours
    if not top:
        return ["Nobody has a rating yet.", "Finish a match to be the first."]
    rank_cells = max(2, len(str(max(len(top), yours.rank if yours else 0))))
    name_cells = min(NAME_CELLS, width - rank_cells - _OTHER_CELLS)

    def columns(mark: str, rank: object, name: str, rating: str, won: str) -> str:
        name = clipped(name, name_cells)
        return f"{mark}{rank:>{rank_cells}} {name}{' ' * (name_cells - width_of(name))} {rating:<6} {won:>10}"

    def row(standing: Standing) -> Line:
        won = f"{standing.won} of {standing.rating.matches}"
        text = columns(
            "▶" if standing == yours else " ", standing.rank, standing.name, str(standing.rating), won
        )
        return [Inked(text, "accent" if standing == yours else "text")]

    ranked = standings.ranked
    lines: list[Line] = [
        f"You are number {yours.rank} of {ranked}." if yours else f"{count(ranked, 'member')} ranked."
    ]
    lines += "", [dim(columns(" ", "", "Name", "Rating", "Won"))], *map(row, top)
    if yours and yours not in top:
        lines += [dim(" …")], row(yours)
    if any(standing.rating.provisional for standing in top):
        lines += "", [dim("? marks a rating that is new.")]
    return lines
