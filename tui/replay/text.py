"""What the replay viewer says."""

from collections.abc import Sequence

from engine.game.phases import RoundOver
from engine.history.replay import SeekableReplay
from engine.history.visibility import Visibility
from tui.table.prompt import side_badge
from tui.table.widgets.scene import Scene
from tui.table.widgets.standings import what_ended
from tui.text.errors import record_fault
from tui.text.lines import Inked, Line, count, dim, strong
from tui.text.rules import rules_name

HANDS_HIDDEN = "Hands stay hidden until the match is over."
KEY_MEANINGS = {
    "left": "step back",
    "right": "step forward",
    "up": "go to the start of the round, or of the one before",
    "down": "go to the next round",
    "page_up": "go a round back",
    "page_down": "go a round on",
    "next": "look from the next seat",
    "previous": "look from the seat before",
    "confirm": "play, or pause",
    "add": "play, or pause",
    "open_hands": "open all hands, or close them",
    "speed": "change the speed",
    "tip": "show a tip at each decision, or stop",
    "back": "leave the replay",
}


def heading(scene: Scene, replay: SeekableReplay, visibility: Visibility) -> Line:
    view = scene.view
    whose = "no hands" if view.seat is None else f"as {scene.seats[view.seat].name}"
    facts = ["all hands" if visibility.open else whose]
    facts += ["damaged" if replay.damage else "unfinished"] * (replay.whole and not replay.finished)
    facts.append(rules_name(view.rules, replay.rules_name))
    facts += [f"round {view.round} of {len(replay.rounds)}"] * (len(replay.rounds) > 1)
    return [*side_badge(view), strong("Replay"), dim("".join(f" · {fact}" for fact in facts))]


def caption(scene: Scene, told: Sequence[Line], replay: SeekableReplay, frame: int) -> Line:
    """What this step was, or where it leaves the match."""
    result, people = scene.view.phase, scene.people
    if frame == replay.last and replay.damage:
        return [Inked(f"Line {replay.damage.line} is damaged: {record_fault(replay.damage)}", "bad")]
    if isinstance(result, RoundOver):
        won = Inked(f" won the {what_ended(scene.view.rules, result)}", "good")
        return [strong(people.together(result.winners)), won, f": {count(result.points, 'point')}"]
    if frame == replay.last and replay.whole:
        return [dim("The match was left here, unfinished.")]
    return told[0] if told else ""


def not_yet(replay: SeekableReplay, why: str) -> Line:
    """For what only a finished match allows."""
    return [Inked(why if replay.whole else "Still reading…", "accent")]


def motion(direction: int, speed: int) -> str:
    return {-1: "◀◀", 0: "||", 1: "▶▶"}[direction] + f" ×{speed}" * (speed > 1)
