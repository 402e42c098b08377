"""Finding a table on the network, and getting a place at it."""
