"""Many rounds between bots, with no clock and no screen."""
