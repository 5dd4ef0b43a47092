"""nbval's kernels, forked as a served page's are: a new Python for each takes a second."""

import atexit
import tempfile
from functools import cache
from pathlib import Path

import nbval.kernel
from jupyter_client import KernelManager

from oversix.app.kernels.forking import CAN_FORK, ForkingProvisioner, ForkServer


@cache
def _fork_server():
    # A socket's path must be short.
    forks, folder = ForkServer(), tempfile.TemporaryDirectory(prefix="oversix-nb-", dir="/tmp")
    atexit.register(forks.close)
    return forks, folder


def _forking_manager(**options):
    forks, folder = _fork_server()
    # Not TCP, where kernels that start together can collide on a port.
    manager = KernelManager(transport="ipc", ip=str(Path(folder.name) / "kernel"), **options)
    manager.provisioner = ForkingProvisioner(kernel_spec=manager.kernel_spec, parent=manager)
    manager.provisioner.forks = forks
    return manager


def fork_kernels():
    if CAN_FORK:
        nbval.kernel.KernelManager = _forking_manager
