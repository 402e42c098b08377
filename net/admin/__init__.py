"""How `uno admin` talks to a running `uno serve`: on a channel that no player's request reaches."""
