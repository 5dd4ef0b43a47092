"""The coach's worker processes, which the server owns and every page shares."""

import multiprocessing
import os
import pickle
import secrets
import signal
import threading
from concurrent.futures import CancelledError, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import lru_cache
from multiprocessing.connection import Connection, Listener
from pathlib import Path

from oversix.engine.coach import jobs, remote

MOST_WORKERS = 4  # each holds numba and a solver table, about 200 MB
REMEMBERED = 256  # answers: a class asks about the same hand many times


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to handle
    os.environ.pop(remote.ADDRESS, None)
    if hasattr(os, "nice"):
        os.nice(5)  # a click on any page comes before anyone's advice

    def leave_with_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    threading.Thread(target=leave_with_server, daemon=True).start()


def _work(request: bytes) -> bytes:
    job, args, kwargs = pickle.loads(request)
    try:
        return pickle.dumps(jobs.run(job, *args, **kwargs))
    except ValueError as refused:  # BadInput or IllegalMove, for the page to show
        return pickle.dumps(refused)


class Workers:
    """Listens on a socket in the server's private folder, for callers that know the key."""

    def __init__(self, folder: str) -> None:
        key = secrets.token_hex()
        address = str(Path(folder) / "coach") if os.name == "posix" else None
        self._listener = Listener(address, authkey=key.encode(), backlog=64)
        self.environment = {remote.ADDRESS: str(self._listener.address), remote.KEY: key}
        self._lock, self._closed = threading.Lock(), False
        self._answer = lru_cache(REMEMBERED)(self._work_out)
        self._start_pool()
        threading.Thread(target=self._listen, daemon=True).start()

    def _start_pool(self) -> None:
        self._pool = ProcessPoolExecutor(
            min(MOST_WORKERS, os.cpu_count() or 1),
            multiprocessing.get_context("spawn"),
            _start_worker,
        )
        # One worker compiles and the rest wait to load its work.
        self._ready: Future[None] = self._pool.submit(jobs.run, "warm_up")

    def _work_out(self, request: bytes) -> bytes:
        pool, ready = self._pool, self._ready
        try:
            ready.result()
            return pool.submit(_work, request).result()
        except BrokenProcessPool:
            with self._lock:
                if pool is self._pool and not self._closed:
                    self._start_pool()
            raise
        except (CancelledError, RuntimeError):
            if self._closed:
                raise BrokenProcessPool from None
            raise

    def _listen(self) -> None:
        while True:
            try:
                page = self._listener.accept()
            except (multiprocessing.AuthenticationError, EOFError, ConnectionError):
                continue
            except OSError:
                return  # closed
            threading.Thread(target=self._serve, args=(page,), daemon=True).start()

    def _serve(self, page: Connection) -> None:
        with page, suppress(EOFError, OSError, BrokenProcessPool):
            request = page.recv_bytes()
            try:
                page.send_bytes(self._answer(request))
            except BrokenProcessPool:  # a worker was killed: once more, with the new ones
                page.send_bytes(self._answer(request))

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self._listener.close()
        self._pool.shutdown(wait=False, cancel_futures=True)
        for worker in multiprocessing.active_children():
            worker.terminate()
