"""What `uno serve` adds to its tables: members, who is on, finding a game, standings, and `uno admin`."""
