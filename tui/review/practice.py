"""Try it again: the rest of a round from a turning point, against bots. It leaves no record."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from engine.bots.levels import Level
from engine.review.findings import TurningPoint
from engine.review.redeal import redealt
from engine.table.hot_seat import HotSeat
from engine.table.recorded_match import RecordedMatch
from engine.table.seating import Member, Seat
from engine.table.table import Table
from engine.table.updates import SeatInfo
from engine.table.world import World
from tui.navigation import SitDown
from tui.table.game_dialogs import GameDialogs
from tui.table.prompt import side_badge
from tui.table.screen import TablePage
from tui.table.session import TableSession
from tui.text.lines import Line, dim, strong
from tui.widgets.base_app import BaseApp, start_worker
from tui.widgets.menu import Row

_NOTICE = [dim("The cards that you had not seen are dealt afresh.")]


def try_again(app: BaseApp, point: TurningPoint, seats: Sequence[SeatInfo], attempt: int = 1) -> None:
    world = replace(app.context.world(), records=None)
    for _ in range(attempt):  # so that a seeded game, too, deals each attempt differently
        world.rng.random()
    session = TableSession(app, HotSeat(practice_table(world, point, seats)), saved=False, notice=_NOTICE)
    app.post_message(
        SitDown(session, partial(PracticePage, again=partial(try_again, app, point, seats, attempt + 1)))
    )


def practice_table(world: World, point: TurningPoint, seats: Sequence[SeatInfo]) -> Table:
    """A match of this one round. Bots keep their levels, and `hard` plays for the other people."""
    mine, round = point.decision.seat, redealt(point.round, point.decision.seat, point.clues, world.rng)
    round.rules = replace(round.rules, target_score=0, target_wins=0)
    round.scores = round.wins = (0,) * round.seats
    table = Table(world, round.rules)
    table.seating.seats += [Seat(info.name, level=info.bot or Level.HARD) for info in seats]
    table.seating.seats[mine].member = table.seating.host = table.seating.owner = Member(seats[mine].name)
    recording = RecordedMatch.begin(round.rules, table.seating.seats, False, world)
    recording.match.round = round
    recording.past += point.events
    table.matches = 1
    table.run(recording)
    return table


class PracticePage(TablePage):
    def __init__(self, session: TableSession, again: Callable[[], None]) -> None:
        super().__init__(session)
        self.dialogs = GameDialogs(session, "back to the review", session.leave)
        self._again = again

    def heading(self) -> Line:
        return [
            *side_badge(self.scene.view),
            strong("Trying it again"),
            dim(" · for practice, and not saved"),
        ]

    def menu_rows(self) -> tuple[Line, list[Row]]:
        return "", [Row("Start again, with new cards", partial(self.session.leave, self._again))]

    def leaving_rows(self) -> list[Row]:
        return [Row("Back to the review", self.session.leave), Row("Quit", self.action_quit)]

    def on_unmount(self) -> None:
        """A network table underneath takes this page away when its next match begins."""
        if self.app.is_running:
            start_worker(self.app, self.session.stop)
