"""The end of a round: the card that won it, what everyone was left with, and the scores."""

from textual.geometry import Region, Size

from engine.game.cards import points
from engine.game.ending import KNOCK_OUT_POINTS
from engine.table.standings import standings
from tui.drawing.canvas import Canvas
from tui.drawing.cells import clipped, width_of
from tui.drawing.faces import SMALL, draw_card
from tui.drawing.font import large, large_or_plain
from tui.table.result.sheet import Sheet
from tui.table.widgets.standings import BAR_WIDTH, score_bar, target, team_tag
from tui.text.cards import chip
from tui.text.lines import Inked, Piece, count, dim, strong
from tui.text.narration import short_ordinal
from tui.text.prompts import place_of
from tui.text.results import won_on_top_card

_WIDEST = 100
_HEADLINE = 3  # rows, with the titles of the columns


class RoundSheet(Sheet):
    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.scene.seats) + _HEADLINE + SMALL.height + 4

    def draw(self, canvas: Canvas) -> None:
        seats = len(self.scene.seats)
        spare = canvas.height - seats - _HEADLINE
        picture = SMALL.height + (spare > SMALL.height) if spare >= SMALL.height else 0
        heading = _HEADLINE + (spare > picture) if spare >= 0 else 1
        x, y = max(0, canvas.width - _WIDEST) // 2, max(0, canvas.height - picture - heading - seats) // 2
        at = canvas.area.shrink((y, x, 0, x))
        if picture:
            self._draw_winnings(canvas, at)
        y += picture
        self.draw_headline(canvas, y, max(1, heading - 1))
        y += heading
        if heading > 1:
            titles = "worth   wins" if self.view.rules.target_wins else "worth  score"
            canvas.write(at.x, y - 1, [dim(titles + " " * self._bar_room(at))], at.width, "right")
        for row, seat in enumerate(standings(self.view), y):
            self._draw_seat(canvas, Region(at.x, row, at.width, 1), seat)

    def _draw_winnings(self, canvas: Canvas, at: Region) -> None:
        """The winning card, and its points in large figures."""
        view, card = self.view, won_on_top_card(self.view, self.result)
        figures = len(large(f"+{self.result.points}")[0])
        x = at.x + (at.width - figures - (SMALL.width + 3) * card) // 2
        if card:
            draw_card(canvas, Region(x, at.y, *SMALL), view.top, color=view.color, side=view.side)
            x += SMALL.width + 3
        canvas.write_rows(x, at.y + 1, large_or_plain(f"+{self.points}", canvas.look), ink="accent")

    def _bar_room(self, at: Region) -> int:
        return BAR_WIDTH + 1 if target(self.scene.view.rules) and at.width >= 70 else 0

    def _rank(self, seat: int) -> Inked:
        """Everyone's place, if the round was played on for them. Otherwise a star for each winner."""
        view, won = self.scene.view, seat in self.result.winners
        if place_of(view, self.result.winner):
            return Inked(
                short_ordinal(self.result.places.index(seat) + 1).ljust(5), "accent" if won else "dim"
            )
        return Inked("★ " if won else "  ", "accent")

    def _worth(self, seat: int) -> Inked:
        view, result = self.scene.view, self.result
        if seat in result.winners:
            return Inked(f"+{self.points}".rjust(5), "good")
        if place_of(view, result.winner):  # the hands were counted when the winner went out
            return dim(" " * 5)
        return dim(f"{KNOCK_OUT_POINTS if seat in view.knocked_out else points(result.hands[seat]):5}")

    def _draw_seat(self, canvas: Canvas, at: Region, seat: int) -> None:
        scene, view, hand = self.scene, self.scene.view, self.result.hands[seat]
        names = min(max(width_of(each.name) for each in scene.seats), at.width // 3)
        name = clipped(scene.seats[seat].name, names)
        x = canvas.write(at.x, at.y, [self._rank(seat), team_tag(view, seat)])
        canvas.write(x, at.y, [strong(name) if seat == view.seat else name])
        tail: list[Piece] = [self._worth(seat), strong(f"{self.score(seat):7}")]
        if self._bar_room(at):
            tail += [" ", *score_bar(self.score(seat), target(view.rules))]
        canvas.write(at.x, at.y, tail, at.width, "right")
        x, end = x + names + 2, at.right - width_of(tail) - 1
        if seat in view.knocked_out:
            canvas.write(x, at.y, [Inked("knocked out", "bad")], end - x)
        elif place_of(view, seat):
            canvas.write(x, at.y, [dim("went out")], end - x)
        for index, card in enumerate(hand):
            more = f"{len(hand) - index} more" if index else count(len(hand), "card")
            if x + width_of([chip(card)]) + (8 if index + 1 < len(hand) else 0) > end:
                canvas.write(x, at.y, [dim(more)], end - x)
                break
            x = canvas.write(x, at.y, [chip(card)]) + 1
