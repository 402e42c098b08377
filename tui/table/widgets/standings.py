"""How a match's target, scores and teams are shown."""

from string import ascii_uppercase

from engine.game.phases import RoundOver
from engine.game.rules import Rules
from engine.game.view import View
from engine.table.standings import progress
from tui.text.lines import Inked, Piece

BAR_WIDTH = 10


def target(rules: Rules) -> int:
    """The wins or the points that take the match; 0 if one round does."""
    return rules.target_wins or rules.target_score


def what_ended(rules: Rules, result: RoundOver) -> str:
    """A game of one round is called a round."""
    return "match" if result.match_over and target(rules) else "round"


def progress_text(view: View, seat: int) -> str:
    return "★" * bool(view.rules.target_wins) + str(progress(view, seat)) if target(view.rules) else ""


def score_bar(score: int, target: int) -> list[Piece]:
    filled = min(BAR_WIDTH, -(-score * BAR_WIDTH // target))
    return [Inked("━" * filled, "accent"), Inked("─" * (BAR_WIDTH - filled), "faint")]


def team_tag(view: View, seat: int, form: str = "{} ") -> Inked:
    """The team's letter within `form`, bright for the viewer's own. Empty without teams."""
    team = view.team(seat)
    return Inked(
        form.format(ascii_uppercase[min(team)]) * (len(team) > 1), "good" if view.seat in team else "dim"
    )
