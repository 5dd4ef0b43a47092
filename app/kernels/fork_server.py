"""A process that imports what pages need, once, and then forks a kernel for each.

A copy starts in a fraction of the time, and shares most of its memory with the others. This
process must hold nothing that two kernels may not share: no thread, connection or `Random`.
"""

import gc
import importlib
import json
import os
import pkgutil
import signal
import socket
import sys
import threading
import traceback
from contextlib import suppress
from typing import NoReturn

LARGEST_REQUEST = 2**18
OURS = ["widgets", "exercises", "engine.coach.bridge", "lessons", "app.tables", "app.classroom"]
# A module that needs one of these is left for the few pages that use it to import.
HEAVY = ("alembic", "numba", "numpy", "openpyxl", "pandas", "voila")
# What a kernel and its first transaction would import as they went along.
THEIRS = ("ipykernel.debugger", "sqlalchemy.dialects.postgresql", "sqlalchemy.dialects.sqlite")


def preload() -> None:
    sys.modules["debugpy"] = None  # type: ignore[assignment]  # no page has a debugger
    for name in ("ipykernel.kernelapp", *THEIRS):
        importlib.import_module(name)
    sys.modules.update(dict.fromkeys(HEAVY))  # type: ignore[arg-type]
    for package in OURS:
        _try_to_import(f"oversix.{package}")
        folders = getattr(sys.modules.get(f"oversix.{package}"), "__path__", [])
        for module in pkgutil.walk_packages(folders, f"oversix.{package}.", lambda name: None):
            _try_to_import(module.name)
    _try_to_import("oversix.app.caller")
    for name in HEAVY:
        del sys.modules[name]


def _try_to_import(name: str) -> None:
    with suppress(Exception):  # a page that needs it will meet the fault, and report it
        importlib.import_module(name)


def serve(requests: socket.socket) -> None:
    """Each request brings a line to the server: the kernel's id goes down it, and nothing more."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that no ended kernel is left a zombie
    while True:
        request, lines, _, _ = socket.recv_fds(requests, LARGEST_REQUEST, 1)
        if not request:  # the server has gone
            return
        with socket.socket(fileno=lines[0]) as line, suppress(OSError):
            if os.fork() == 0:
                requests.close()
                _be_kernel(line, **json.loads(request))


def _be_kernel(line: socket.socket, arguments: list[str], environment: dict[str, str]) -> NoReturn:
    def leave_with_server() -> None:
        with suppress(OSError):
            line.recv(1)
        os._exit(0)

    try:
        import ipywidgets
        from ipykernel.kernelapp import IPKernelApp

        os.setsid()
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        os.environ.update(environment)
        line.set_inheritable(False)
        line.sendall(str(os.getpid()).encode())
        threading.Thread(target=leave_with_server, daemon=True).start()
        gc.enable()
        # With 1 for its parent a kernel watches nobody, so it outlives this process if need be.
        app = IPKernelApp.instance(parent_handle=1)
        app.initialize(arguments)
        ipywidgets.register_comm_target()  # at import there was no kernel to register with
        app.start()
    except BaseException:
        traceback.print_exc(file=sys.__stderr__)
    os._exit(0)


def main() -> None:
    gc.disable()  # collecting leaves holes in memory, and filling one copies its whole page
    preload()
    if len(os.listdir("/proc/self/task")) > 1:
        sys.exit("A library has started a thread, so pages will open the slower way.")
    gc.freeze()
    serve(socket.socket(fileno=int(sys.argv[1])))
    os._exit(0)


if __name__ == "__main__":
    main()
