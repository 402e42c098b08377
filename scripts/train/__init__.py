"""Trains the hard bot: `python -m scripts.train`."""
