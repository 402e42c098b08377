"""Games on this computer: starting one, continuing one, and the daily deal's table."""
