"""Lessons, and the gallery of cards."""
