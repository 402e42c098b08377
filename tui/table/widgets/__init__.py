"""The widgets of a table, for live games and replays."""
