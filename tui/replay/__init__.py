"""Stepping through a recorded match."""
