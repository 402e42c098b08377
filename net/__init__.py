"""Tables over the network: HTTP server and client, discovery, and the SSH gateway."""

import sys

# httpx does without its command line if it cannot import it, which saves time and 2 MiB in every client.
sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
