"""Tables over the network: HTTP server and client, discovery, and the SSH gateway."""
