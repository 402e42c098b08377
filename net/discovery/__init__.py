"""Finding servers on a LAN."""
