"""Game records: their format, and writing them safely."""
