"""The review of a match: the chance of winning, accuracy and luck, and the decisions that mattered most."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.containers import Container, Horizontal
from textual.geometry import Size
from textual.reactive import var

from engine.game.rules import Rules
from engine.game.view import view_of
from engine.history.replay import SeekableReplay
from engine.records.format import BadRecord
from engine.review.findings import TurningPoint
from engine.review.match import Reviewer
from tui.dialogs.text_dialog import TextDialog, section_lines, show_message
from tui.navigation import OpenReplay
from tui.review import text as words
from tui.review.decision_screen import DecisionPage
from tui.review.graph import ChanceGraph, Curves, Mark
from tui.review.panel import Panel, PanelContent
from tui.review.player_table import PlayerRow, PlayerTable
from tui.table.widgets.scene import Scene
from tui.text.errors import record_fault
from tui.text.lines import Line, dim, strong
from tui.text.rules import rules_name
from tui.widgets.background_work import work_between_keys
from tui.widgets.bars import Hint
from tui.widgets.base_app import BaseApp, mount_unless_quitting, start_worker
from tui.widgets.bindings import bind
from tui.widgets.menu import Row
from tui.widgets.page import Page
from tui.widgets.text import Caption

_SLICE_SECONDS = 0.02  # long, since there is no cursor to move until the work is done


def open_review(app: BaseApp, record: bytes, seat: int | None) -> None:
    for page in app.pages[-2:-1]:
        if isinstance(page, ReviewPage) and page.replay.data == record:  # its replay leads back to it
            app.leave_page(app.pages[-1])
            page.show_seat(seat)
            return
    try:
        app.open(ReviewPage(SeekableReplay(record), seat))
    except BadRecord as damage:
        show_message("No review", record_fault(damage))


class ReviewPage(Page):
    BINDINGS = bind(
        *("confirm", "about"),
        left="choose(-1)",
        right="choose(1)",
        up="turn_round(-1)",
        down="turn_round(1)",
        next="turn_seat(1)",
        previous="turn_seat(-1)",
        rewind="replay",
    )
    KEY_MEANINGS = words.KEY_MEANINGS
    AUTO_FOCUS = ""

    seat = var(0, init=False, always_update=True)
    place = var(0, init=False, always_update=True)  # among the turning points
    round = var(0, init=False, always_update=True)  # on the graph, from 0

    def __init__(self, replay: SeekableReplay, seat: int | None = None) -> None:
        self.replay, self._wanted_seat = replay, seat
        super().__init__([strong("Review")], [Hint("back", "back")])
        self._reviewer = Reviewer(replay.data, in_full=True)
        self.review = self._reviewer.review
        self._status = Caption(classes="status")
        self._verdict, self._account = Caption(classes="verdict"), Caption(classes="account")
        self._graph, self._players = ChanceGraph(), PlayerTable()
        self._heading, self._nothing = Caption(classes="heading"), Caption(classes="nothing")
        self._panels = [Panel(place) for place in range(Reviewer.most_turning_points)]

    @property
    def rules(self) -> Rules:
        return self.replay.header.rules

    @property
    def turning_points(self) -> list[TurningPoint]:
        return self.review.seats[self.seat].turning_points

    def size_classes(self, size: Size) -> dict[str, bool]:
        return super().size_classes(size) | {
            "-low": size.height < 23,
            "-one-panel": size.height < 23 or size.width < 80,
            "-taller": size.height >= 44,
            "-wide": size.width >= 120,
            "-crowded": len(self.replay.players.seats) > 9,
        }

    def compose_body(self) -> ComposeResult:
        yield self._status
        self._show_progress()

    def menu_rows(self) -> tuple[Line, list[Row]]:
        return "", [
            Row("Watch the replay", self.action_replay),
            Row("What the figures mean", self.action_about),
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.review.finished or action not in ("confirm", "choose", "turn_round", "turn_seat")

    def show_seat(self, seat: int | None) -> None:
        """Now, or once the review is finished. With None, it is the record's owner, or its first person."""
        self._wanted_seat, players = seat, self.replay.players
        if self.review.finished:
            people = (place for place, info in enumerate(players.seats) if info.bot is None)
            wanted = seat, players.mine, *people, 0
            self.seat = next(each for each in wanted if each is not None and each < len(players.seats))

    def on_mount(self) -> None:
        self.call_after_refresh(start_worker, self, self._work)

    def on_resize(self) -> None:
        if self.review.finished:
            self._show_verdict()

    def on_panel_clicked(self, message: Panel.Clicked) -> None:
        self.place = message.place
        self.action_confirm()

    def on_player_table_clicked(self, message: PlayerTable.Clicked) -> None:
        self.seat = message.seat

    def on_chance_graph_round_clicked(self, message: ChanceGraph.RoundClicked) -> None:
        self.round = message.round

    def action_choose(self, step: int) -> None:
        if self.turning_points:
            self.place = (self.place + step) % len(self.turning_points)

    def action_turn_round(self, step: int) -> None:
        self.round = (self.round + step) % len(self.review.rounds)

    def action_turn_seat(self, step: int) -> None:
        self.seat = (self.seat + step) % len(self.review.seats)

    def action_confirm(self) -> None:
        if self.turning_points:
            self.app.open(DecisionPage(self.turning_points, self.place, self.replay.players.seats))
        else:
            self.action_replay()

    def action_replay(self) -> None:
        self.post_message(OpenReplay(self.replay))

    def action_about(self) -> None:
        TextDialog({"The figures": section_lines(words.FIGURES)}, width=72).open_alone()

    def watch_seat(self, seat: int) -> None:
        review, points, seats = self.review, self.turning_points, self.replay.players.seats
        facts = f" · as {seats[seat].name} · {rules_name(self.rules, self.replay.rules_name)}"
        self.title_bar.heading = [strong("Review"), dim(facts)]
        self._players.seat = seat
        self._show_verdict()
        self._nothing.line = words.no_turning_points(review, seat)
        self.set_class(not points, "-nothing")
        for place, panel in enumerate(self._panels):
            panel.set_class(place >= len(points), "-unused")
        for panel, point in zip(self._panels, points, strict=False):
            panel.content = PanelContent(point, Scene(view_of(point.round, seat), seats), len(points))
        self.key_bar.hints = [
            Hint("confirm", "show" if points else "replay"),
            *[Hint("left right", "choose")] * (len(points) > 1),
            *[Hint("up down", "round")] * (len(review.rounds) > 1),
            Hint("next", "seat"),
            *[Hint("rewind", "replay")] * bool(points),
            Hint("about", "figures"),
            Hint("back", "back"),
        ]
        self.place = 0

    def watch_place(self, place: int) -> None:
        for number, panel in enumerate(self._panels):
            panel.current = number == place
        points = self.turning_points
        self.round = points[place].round.number - 1 if points else len(self.review.rounds) - 1

    def watch_round(self, round: int) -> None:
        rounds, seat = self.review.rounds, self.seat
        marks = [
            Mark(point.step, words.number(point, place))
            for place, point in enumerate(self.turning_points)
            if point.round.number - 1 == round
        ]
        chances = [each.chances[seat] for each in rounds]
        self._graph.curves = Curves(chances, self.review.account(seat).par, round, marks)

    def _show_verdict(self) -> None:
        review, seat, short = self.review, self.seat, self.size_classes(self.app.size)["-narrow"]
        self._verdict.line = words.verdict(review, seat, short)
        self._account.line = words.play_account(review, seat)
        self._heading.line = words.decisions_heading(review, seat, short)

    async def _work(self) -> None:
        """The widgets for the findings would slow the page's opening, so they are mounted only now."""
        figures = Container(self._graph, self._players, classes="figures")
        panels = Horizontal(*self._panels, self._nothing)
        findings = Container(self._verdict, self._account, figures, self._heading, panels, id="review")
        await mount_unless_quitting(self, findings)
        await work_between_keys(self, self._read(), self._show_progress, slice_seconds=_SLICE_SECONDS)

    def _read(self) -> Iterator[None]:
        """The replay is quick to read, and finds out whether the match is whole and over."""
        yield from self.replay.reading()
        if self.replay.finished:
            yield from self._reviewer.reading()

    def _show_progress(self) -> None:
        replay, review = self.replay, self.review
        if not review.finished:
            self._status.line = words.status(replay, self._reviewer.progress)
            return
        players, winners = replay.players, review.rounds[-1].winners
        self._players.rows = [
            PlayerRow(info.name, seat in winners, each.accuracy, each.mistakes, review.account(seat).luck)
            for seat, (info, each) in enumerate(zip(players.seats, review.seats, strict=True))
        ]
        self.show_seat(self._wanted_seat)
        self.add_class("-reviewed")
