"""Past matches and statistics."""
