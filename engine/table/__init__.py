"""A game in time: seats, lobby, pacing, timers and the record."""
