"""Handing a job to the server's workers, so that a page's kernel never loads numba."""

import os
from typing import Any

from oversix.engine.errors import BadInput

# The server sets both for its kernels. Anywhere else, jobs run in the caller's own process.
ADDRESS, KEY = "OVERSIX_COACH_ADDRESS", "OVERSIX_COACH_KEY"
AWAY = "The coach has stepped away from the table. Please ask again."


def is_served() -> bool:
    return ADDRESS in os.environ


def ask(job: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    from multiprocessing.connection import Client

    try:
        with Client(os.environ[ADDRESS], authkey=os.environ[KEY].encode()) as server:
            server.send((job, args, kwargs))
            result = server.recv()
    except (EOFError, OSError):
        raise BadInput(AWAY) from None
    if isinstance(result, Exception):
        raise result
    return result
