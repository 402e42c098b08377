"""Starts the fork server, and asks it for children."""

import socket
import subprocess

from net.ssh.config import GatewayConfig
from net.ssh.environment import python_environment
from net.ssh.fork_server import ChildFiles


class ForkClient:
    def __init__(self, config: GatewayConfig) -> None:
        self._config = config
        self._running: tuple[subprocess.Popen[bytes], socket.socket] | None = None

    def fork(self, files: ChildFiles) -> None:
        """A server that is still loading forks when it is ready. Raises `OSError`."""
        try:
            socket.send_fds(self.start(), [b"f"], files)
        except ConnectionError:  # it has died, which did its children no harm
            self.stop()
            socket.send_fds(self.start(), [b"f"], files)

    def start(self) -> socket.socket:
        """Unless it is running. Returns the socket for requests. Raises `OSError`."""
        if self._running is None:
            requests, its_end = socket.socketpair()
            with its_end, requests:
                process = subprocess.Popen(
                    self._config.program,
                    env=python_environment(),
                    cwd="/",
                    stdin=its_end.fileno(),
                    stdout=subprocess.DEVNULL,
                    stderr=None if self._config.log_faults else subprocess.DEVNULL,
                    start_new_session=True,  # Ctrl+C is for the server, which says goodbye to its guests
                )
                requests.setblocking(False)
                self._running = process, requests.dup()
        return self._running[1]

    def stop(self) -> None:
        if self._running:
            (process, requests), self._running = self._running, None
            requests.close()
            process.kill()
            process.wait()
