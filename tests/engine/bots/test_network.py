import msgspec
import numpy as np
from click.testing import CliRunner

from engine.bots.features import LARGEST, Situation
from engine.bots.hard import WEIGHTS
from engine.bots.memory import Memory
from engine.bots.network import ROW, UNITS, Network
from engine.game.moves import Draw
from scripts.train import __main__ as training
from scripts.train.layer import Layer
from scripts.train.practice import SCALE
from tests.engine.game.position import position


def test_scores_as_the_layer_that_was_trained():
    rng = np.random.default_rng(1)
    values = rng.integers(0, 20, (50, 30), np.uint8)
    values[0] = LARGEST
    layer = Layer(values, UNITS, rng)
    network = Network(layer.export(SCALE))
    scores = [network.scores(tuple(row[:10]), [tuple(row[10:])])[0] / SCALE for row in values.tolist()]
    assert np.allclose(scores, layer(values), atol=0.05)
    assert np.ptp(scores) > 1


def test_the_shipped_weights_fit_the_features():
    weights = msgspec.msgpack.decode(WEIGHTS.read_bytes())
    seen = Situation(position("red-1 | red-2").view(0), Memory())
    assert len(weights) == len(seen.table() + seen.after(Draw()))
    assert all(len(steps) % ROW.size == 0 for steps in weights)
    assert WEIGHTS.stat().st_size < 100_000


def test_a_seed_repeats_the_training(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "BATCH", 250)
    practise = training.practise
    monkeypatch.setattr(training, "practise", lambda network, _, rng: practise(network, 5, rng))

    def weights(seed):
        out = tmp_path / "weights"
        result = CliRunner().invoke(training.main, ["--rounds=500", f"--seed={seed}", f"--out={out}"])
        assert result.exit_code == 0
        return out.read_bytes()

    assert weights(1) == weights(1) != weights(2)
