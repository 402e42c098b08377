"""What a player keeps on this computer: settings, rule sets, the last set-up, and saved games."""
