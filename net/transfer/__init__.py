"""Passing a LAN table from its host to one of its players, so that exactly one table survives any failure.

1. The player agrees, opens a port, and says so. The host checks that everyone can reach the port.
2. The host freezes the table and sends a copy, with its secrets encrypted. The player stores it, and says so.
3. The host writes to its disk that the table has moved. That write decides: until it, the table is the old
   host's, and from it on, the new one's.
4. The host tells everyone the new address and the password. The copy runs once anybody brings that.
"""
