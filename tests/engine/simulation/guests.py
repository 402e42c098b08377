"""Bots such as a user might write, most of them faulty."""

import os
import sys
from itertools import count

from engine.bots.random_bot import RandomBot
from engine.game.cards import Card
from engine.game.moves import Accept, Play

PREFIX = "tests.engine.simulation.guests:"


class Raises(RandomBot):
    def choose(self, view):
        raise ValueError("no\nidea \x1b[2J")


class RaisesAtBirth(RandomBot):
    def __init__(self, rng):
        raise ValueError("no idea")


class RaisesOnEvents(RandomBot):
    def observe(self, events):
        raise ValueError("no idea")


class RaisesOnJumpIn(RandomBot):
    def jump_in(self, view):
        raise ValueError("no idea")


class Exits(RandomBot):
    def choose(self, view):
        sys.exit("no idea")


class Dies(RandomBot):
    def choose(self, view):
        os._exit(3)


class Hangs(RandomBot):
    def choose(self, view):
        print("thinking", flush=True)
        for _ in count():
            pass


class AcceptsNothing(RandomBot):
    def choose(self, view):
        return Accept()


class ReturnsNothing(RandomBot):
    def choose(self, view):
        pass


class PlaysNoCard(RandomBot):
    def choose(self, view):
        return Play((Card.WILD, 7))


class UsesStrings(RandomBot):
    def choose(self, view):
        move = super().choose(view)
        if isinstance(move, Play):
            return Play([str(card) for card in move.cards], move.color and str(move.color), move.target)
        return move


class Jumps(RandomBot):
    def jump_in(self, view):
        return Play(view.leads)


class Chatters(RandomBot):
    def choose(self, view):
        print("hmm")
        return super().choose(view)
