"""Starts and stops a whole server: HTTP, SSH and its announcement on the LAN."""
