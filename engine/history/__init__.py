"""Past matches, read from their records: summaries, statistics and replays."""
