"""The scores, and the whole log."""

from collections.abc import Sequence

from engine.table.standings import progress, standings
from tui.dialogs.text_dialog import TextDialog
from tui.drawing.cells import width_of
from tui.table.widgets.scene import Scene
from tui.table.widgets.seat import holding
from tui.table.widgets.standings import score_bar, target, team_tag
from tui.text.lines import Line, Piece, count, dim, strong
from tui.text.rules import goal
from tui.widgets.bindings import bind


class Scores(TextDialog):
    BINDINGS = bind(scores="close")

    def __init__(self, scene: Scene, log: Sequence[Line]) -> None:
        view = scene.view
        width = max(width_of(seat.name) for seat in scene.seats)
        lines: list[Line] = [[dim(f"Round {view.round}, {goal(view.rules)}")], ""]
        for seat in standings(view):
            info, score = scene.seats[seat], progress(view, seat)
            line: list[Piece] = [
                team_tag(view, seat),
                info.name + " " * (width - width_of(info.name)),
                strong(f"{score:6} "),
            ]
            if target(view.rules):
                line += score_bar(score, target(view.rules))
            facts = [count(view.scores[seat], "point")] if view.rules.target_wins else []
            facts.append(holding(view, seat).text)
            facts += [f"{info.bot} bot"] if info.bot else []
            facts += [f"{count(info.wins, 'win')} here"] if info.wins else []
            lines.append([*line, dim(f" {', '.join(facts)}")])
        super().__init__({"Scores": lines, "Log": log}, from_end="Log", width=76)
