"""Shows what happens at a table one moment at a time: as an animation, or as still frames."""
