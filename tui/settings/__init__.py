"""The Settings screens."""
