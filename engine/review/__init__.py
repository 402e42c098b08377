"""Judges decisions by the chance of winning that they leave: tips, and the review of a match."""
