"""Panels that open over a page and take its keys."""
