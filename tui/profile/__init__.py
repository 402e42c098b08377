"""A player's settings and matches: in folders on this computer, or at a club."""
