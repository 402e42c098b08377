import shutil
import subprocess
import sys
from pathlib import Path

import engine
from engine.bots.stand_ins import stand_in
from engine.game.rules import CLASSIC
from engine.simulation.game import Simulation, play_game
from tests.engine.game.position import cards

BOTS = ("hard", "normal", "easy")
PLAY = f"""
from engine.game.rules import CLASSIC, KORBO
from engine.simulation.game import Simulation, play_game
for rules in CLASSIC, KORBO:
    print(b"".join(play_game(Simulation(rules, {BOTS}, 1, True), game).record for game in range(3)))
"""


def records(rules):
    return str(b"".join(play_game(Simulation(rules, BOTS, 1, True), game).record for game in range(3)))


def test_a_strange_card_is_taken_for_the_one_most_like_it():
    strange = cards("pink-3 teal-draw5 red-skip-everyone wild-draw10 swap-hands")
    assert tuple(map(stand_in, strange)) == cards("red-3 yellow-draw2 red-skip wild-draw4 wild")


def test_a_new_card_is_one_entry_and_changes_no_play_in_other_decks(tmp_path):
    shutil.copytree(Path(engine.__file__).parent, tmp_path / "engine")
    deck = tmp_path / "engine/game/cards/korbo.json"
    deck.write_text(deck.read_text().replace('"match":', '"zap": {"colored": true, "draw": 3}, "match":'))
    played = subprocess.check_output([sys.executable, "-c", PLAY], cwd=tmp_path, text=True)
    classic, korbo = played.splitlines()
    assert classic == records(CLASSIC)
    assert '"cards":["red-zap"' in korbo
