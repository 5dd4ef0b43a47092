"""Getting a kernel from the fork server, or the ordinary way when that can't be done."""

import asyncio
import json
import os
import select
import signal
import socket
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner

# Windows has no fork, and macOS's own libraries do not survive one.
CAN_FORK = sys.platform == "linux"
FORK_SERVER = "oversix.app.kernels.fork_server"
FORK_TIMEOUT = 60.0  # seconds: the first request waits for the imports


class Forked:
    """A kernel that is not our child, with as much of `Popen` as a provisioner uses.

    Only it holds the other end of the line, so each of us sees at once when the other has gone.
    """

    stdin = stdout = stderr = None

    def __init__(self, pid: int, line: socket.socket) -> None:
        self.pid, self._line = pid, line

    def poll(self) -> int | None:
        if self._line.fileno() != -1:
            watch = select.poll()
            watch.register(self._line, select.POLLIN)
            if not watch.poll(0):
                return None
            self._line.close()
        return 0

    wait = poll  # a provisioner calls it only once the process has ended

    def send_signal(self, number: int) -> None:
        if self.poll() is None:  # or the id may be another process's by now
            with suppress(ProcessLookupError):
                os.killpg(self.pid, number)

    def kill(self) -> None:
        self.send_signal(signal.SIGKILL)


class ForkServer:
    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None

    def _start(self, environment: Mapping[str, str]) -> None:
        self.close()
        self._requests, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._requests.setblocking(False)
        with theirs:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", FORK_SERVER, str(theirs.fileno())],
                env=environment,
                stdin=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                start_new_session=True,  # Ctrl+C is the server's to handle
            )

    async def fork(self, arguments: list[str], environment: Mapping[str, str]) -> Forked | None:
        line, theirs = socket.socketpair()
        line.setblocking(False)
        try:
            with theirs:
                # One that was killed is replaced. One that gave up would only do so again.
                if self.process is None or (self.process.poll() or 0) < 0:
                    self._start(environment)
                changed = {k: v for k, v in environment.items() if os.environ.get(k) != v}
                request = json.dumps({"arguments": arguments, "environment": changed})
                socket.send_fds(self._requests, [request.encode()], [theirs.fileno()])
            reply = asyncio.get_running_loop().sock_recv(line, 32)
            return Forked(int(await asyncio.wait_for(reply, FORK_TIMEOUT)), line)
        except (OSError, ValueError):  # it has died, is stuck, or could not fork
            line.close()
            return None

    def close(self) -> None:
        if self.process:
            self._requests.close()
            self.process.kill()
            self.process.wait()


class ForkingProvisioner(LocalProvisioner):
    forks: ForkServer

    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        forked = await self.forks.fork(cmd[cmd.index("-f") :], kwargs["env"])
        if forked is None:
            return await super().launch_kernel(cmd, **kwargs)
        self.process, self.pid, self.pgid = forked, forked.pid, None  # type: ignore[assignment]
        return self.connection_info
