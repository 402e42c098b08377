"""Starts the fork server, and asks it for children."""

import socket
import subprocess

from net.ssh.config import GatewayConfig
from net.ssh.environment import python_environment
from net.ssh.fork_server import ChildFiles


class ForkClient:
    def __init__(self, config: GatewayConfig) -> None:
        self._config = config
        self._requests: socket.socket | None = None
        self._servers: list[subprocess.Popen[bytes]] = []  # that may still be running

    def fork(self, files: ChildFiles) -> None:
        """A server that is still loading forks when it is ready. Raises `OSError`."""
        try:
            socket.send_fds(self.connect(), [b"f"], files)
        except ConnectionError:  # it has died, which did its children no harm
            self._disconnect()
            socket.send_fds(self.connect(), [b"f"], files)
        if not self._config.keep_warm:
            self._disconnect()

    def connect(self) -> socket.socket:
        """The socket for requests, to a server that is started if need be. Raises `OSError`."""
        if self._requests is None:
            self._servers = [server for server in self._servers if server.poll() is None]
            requests, its_end = socket.socketpair()
            with requests, its_end:
                self._servers.append(self._start_server(its_end))
                self._requests = requests.dup()
            self._requests.setblocking(False)
        return self._requests

    def stop(self) -> None:
        self._disconnect()
        while self._servers:
            server = self._servers.pop()
            server.kill()
            server.wait()

    def _disconnect(self) -> None:
        """The server ends once it has forked what was asked for."""
        if self._requests:
            self._requests.close()
        self._requests = None

    def _start_server(self, requests: socket.socket) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            self._config.program,
            env=python_environment(),
            cwd="/",
            stdin=requests.fileno(),
            stdout=subprocess.DEVNULL,
            stderr=None if self._config.log_faults else subprocess.DEVNULL,
            start_new_session=True,  # Ctrl+C is for the gateway's process, which says goodbye to its guests
        )
