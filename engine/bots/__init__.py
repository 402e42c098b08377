"""Computer players: a seat's view and events in, a move out."""
