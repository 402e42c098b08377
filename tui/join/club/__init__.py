"""The club that `uno serve` runs, as an SSH guest and `uno join` alike see it."""
