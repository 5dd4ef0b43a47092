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

from oversix.exercises.records import database_address

LARGEST_REQUEST = 2**18
FOLDERS = ("engine", "widgets", "exercises", "lessons", "app")
NOT_FOR_PAGES = ("oversix.app.cli", "oversix.app.kernels", "oversix.app.server", "oversix.app.site")
# A module that needs one of these is left for the few pages that use it to import.
HEAVY = ("alembic", "numba", "numpy", "openpyxl", "pandas", "voila")
DRIVER = "psycopg"  # an extra, which pages need only when the records are in PostgreSQL
# What a kernel and its first transaction would import as they went along.
THEIRS = ("ipykernel.debugger", "sqlalchemy.dialects.postgresql", "sqlalchemy.dialects.sqlite")
SLOWER = "so pages will open the slower way."


def preload() -> None:
    sys.modules["debugpy"] = None  # type: ignore[assignment]  # no page has a debugger
    for name in ("ipykernel.kernelapp", *THEIRS):
        importlib.import_module(name)
    blocked = HEAVY if database_address() else (*HEAVY, DRIVER)
    sys.modules.update(dict.fromkeys(blocked))  # type: ignore[arg-type]
    for folder in FOLDERS:
        _import_all(f"oversix.{folder}")
    for name in blocked:
        del sys.modules[name]


def _import_all(name: str) -> None:
    try:
        module = importlib.import_module(name)
    except ModuleNotFoundError as missing:
        if str(missing.name).partition(".")[0] in (*HEAVY, DRIVER):
            return
        raise
    for inner in pkgutil.iter_modules(getattr(module, "__path__", []), f"{name}."):
        if inner.name not in NOT_FOR_PAGES:
            _import_all(inner.name)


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
                _run_kernel(line, **json.loads(request))


def _run_kernel(line: socket.socket, arguments: list[str], environment: dict[str, str]) -> NoReturn:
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
    try:
        preload()
    except Exception:
        sys.exit(f"{traceback.format_exc()}A module could not be loaded, {SLOWER}")
    if len(os.listdir("/proc/self/task")) > 1:
        sys.exit(f"A library has started a thread, {SLOWER}")
    gc.freeze()
    serve(socket.socket(fileno=int(sys.argv[1])))
    os._exit(0)


if __name__ == "__main__":
    main()
