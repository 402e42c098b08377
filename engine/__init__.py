"""The game without screen or network: its rules, its bots and the table that runs them."""
