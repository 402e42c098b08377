"""The still frame of each moment: a word on the seats concerned, and for the great ones a banner."""

from msgspec.structs import replace

from engine.game import events
from engine.game.events import Cause
from engine.game.view import View
from engine.table.moments import Moment
from tui.table.moments.frame import MomentFrame
from tui.table.widgets.reveal import Reveal
from tui.table.widgets.sprites import Near, Revealing, Sprite, WordBanner
from tui.text.cards import card_name, tint
from tui.text.lines import Ink, Inked, count
from tui.text.narration import short_ordinal, stack_label
from tui.text.people import People


def still(moment: Moment, view: View, people: People, animated: bool) -> MomentFrame:
    """Without animation it shows less, to spare a slow link."""
    if isinstance(moment.event, events.Flipped) and not animated:
        return MomentFrame(view)  # every seat and card changes, which shows it well enough
    sprite = _sprite(moment.event, view, people, animated)
    return MomentFrame(view, (sprite,) if sprite else (), _stamps(moment, view))


def with_small_banners(frame: MomentFrame) -> MomentFrame:
    sprites = (
        sprite._replace(picture=replace(sprite.picture, small=True))
        if isinstance(sprite.picture, WordBanner)
        else sprite
        for sprite in frame.sprites
    )
    return frame._replace(sprites=tuple(sprites))


def stamp(text: str, ink: Ink = "strong") -> Inked:
    return Inked(text, ink, filled=True)


def drew_stamp(cards: int) -> Inked:
    return stamp(f"drew {cards}", "bad")


def reverse_stamp(direction: int) -> Inked:
    return stamp("reverse ▶▶" if direction > 0 else "◀◀ reverse")


def banner(seat: int, word: str, caption: str, ink: Ink) -> Sprite:
    return Sprite(WordBanner(word, caption, ink), Near(seat))


def _sprite(event: events.Happening, view: View, people: People, animated: bool) -> Sprite | None:
    def says(seat: int, mine: str, theirs: str) -> str:
        return f"{people.who(seat).text} {people.verb(seat, mine, theirs)}"

    match event:
        case events.Called():
            return banner(event.seat, "UNO!", f"{says(event.seat, 'have', 'has')} one card", "accent")
        case events.Caught():
            caught = f"{people.who(event.by).text} caught {people.whom(event.seat)}"
            return banner(event.seat, "CAUGHT!", caught, "bad")
        case events.Challenged(suspect=suspect, guilty=True):
            return banner(suspect, "BLUFF!", f"{people.who(suspect).text} held {event.color}", "bad")
        case events.Challenged(suspect=suspect):
            return banner(suspect, "FAIR", f"{people.who(suspect).text} had no {event.color}", "good")
        case events.KnockedOut():
            return banner(event.seat, "OUT", f"{says(event.seat, 'are', 'is')} knocked out", "bad")
        case events.WentOut():
            place = f"{says(event.seat, 'take', 'takes')} {short_ordinal(event.place)} place"
            return banner(event.seat, "DONE", place, "good")
        case events.RoundWon():
            winners = view.team(event.seat)
            how = f", on {card_name(view.top)}" * (len(winners) == 1 and not view.counts[event.seat])
            ink: Ink = "good" if view.seat in winners else "accent"
            return banner(event.seat, "WINNER", people.together(winners) + how, ink)
        case _ if not animated:
            return None
        case events.Flipped(side=side):
            return banner(view.turn, "FLIP!", f"The {side} side", "purple" if side == "dark" else "accent")
        case events.Drew(cause=Cause.STACK | Cause.DRAW_NEXT | Cause.OWN_CARD) if event.seat == view.seat:
            return banner(event.seat, f"+{event.count}", f"You draw {count(event.count, 'card')}", "bad")
        case events.Skipped() if event.seat == view.seat:
            return banner(event.seat, "SKIP", "You are skipped", "bad")
    return Sprite(Revealing(event, people), Near()) if isinstance(event, Reveal) else None


def _stamps(moment: Moment, view: View) -> dict[int, Inked]:
    match event := moment.event:
        case events.Played(jumped_in=True):
            return {event.seat: stamp("jumped in", "good")}
        case events.Drew() if event.count > (event.cause is Cause.TURN):
            return {event.seat: drew_stamp(event.count)}
        case events.RainbowRan() if event.kept:
            return {event.seat: drew_stamp(event.kept)}
        case events.RouletteRan():
            return {event.seat: drew_stamp(len(event.cards))}
        case events.Stacked():
            stacked = (each for each in moment.events if isinstance(each, events.Stacked))
            return {each.seat: stamp(f"faces {stack_label(each.stack)}", "accent") for each in stacked}
        case events.Marked():
            return {event.seat: stamp("faces skip", "accent")}
        case events.Skipped():
            return {event.seat: stamp("skipped", "bad")}
        case events.Reversed():
            return {view.turn: reverse_stamp(event.direction)}
        case events.ColorNamed():
            return {event.seat: stamp(event.color.upper(), tint(event.color))}
        case events.Traded():
            return dict.fromkeys((event.seat, event.target), stamp("traded"))
        case events.Swapped():
            return dict.fromkeys((event.seat, event.target), stamp("swapped"))
        case events.Rotated() | events.HandsShuffled():
            return dict.fromkeys(view.starting_with(0), stamp("new hand"))
        case events.Flipped():
            return dict.fromkeys(view.starting_with(0), stamp("flipped"))
        case events.Discarded():
            return {event.seat: stamp(f"shed {count(len(event.cards), 'card')}", "good")}
        case events.WarFought():
            return dict.fromkeys(event.losers, stamp("lost War", "bad"))
        case events.Caught():
            return {event.seat: stamp("caught!", "bad")}
        case events.KnockedOut():
            return {event.seat: stamp("out!", "bad")}
        case events.RoundWon():
            return dict.fromkeys(view.team(event.seat), stamp("★ winner ★", "good"))
    return {}
