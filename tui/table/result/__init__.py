"""The screens that end a round and a match."""
