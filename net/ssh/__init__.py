"""The SSH gateway: each guest gets the game in a child process, and nothing else."""
