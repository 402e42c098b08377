"""Choosing seats and rules before a match."""
