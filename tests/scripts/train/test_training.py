import numpy as np
from click.testing import CliRunner

from engine.bots.evaluation.features import PERCENTS
from engine.bots.evaluation.network import Network
from scripts.train.__main__ import main
from scripts.train.model import Model


def test_the_network_judges_as_the_model_that_was_trained():
    rng = np.random.default_rng(1)
    tables, moves = rng.integers(0, 9, (50, 10), np.uint8), rng.integers(0, 30, (50, 60), np.uint8)
    moves[0, :PERCENTS], moves[0, PERCENTS:] = 100, 255
    model = Model(tables, moves, rng)
    model.weights["second_bias"] += 0.2
    model.weights["output_bias"] += 0.3
    network = Network(model.export([[0.25, 0.5]] + [[0]] * 9))
    scores, chances = np.array(
        [network.judge(bytes(t), [bytes(m)])[0] for t, m in zip(tables, moves, strict=True)]
    ).T
    outputs = model(tables, moves, np.ones(50, int))
    assert np.ptp(scores - outputs[:, 0]) < 0.02 < np.ptp(scores) / 10
    assert np.allclose(
        chances,
        1 / (1 + np.exp(-outputs[:, 1] - np.array([0, 0.25, 0.75])[tables[:, 0].clip(0, 2)])),
        atol=0.001,
    )


def test_a_seed_repeats_the_training(tmp_path, monkeypatch):
    small = {"training.SAMPLE": 3, "training.LESSON": 100, "practice.AT_ONCE": 4, "calibration.DECISIONS": 50}
    for name, value in small.items():
        monkeypatch.setattr(f"scripts.train.{name}", value)

    def weights(seed):
        out = tmp_path / "weights"
        assert CliRunner().invoke(main, ["--lessons=2", f"--seed={seed}", f"--out={out}"]).exit_code == 0
        return out.read_bytes()

    assert weights(1) == weights(1) != weights(2)
