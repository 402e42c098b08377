"""Joining a table over HTTP, and staying connected to it."""
