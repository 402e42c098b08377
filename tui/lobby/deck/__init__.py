"""The deck of a rule set: its counts, and cards of one's own."""
