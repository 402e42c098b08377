"""Serves tables over HTTP, and stores them across a restart."""
