"""The kernels behind open pages: one each, a spare kept ready, and a limit."""

import asyncio
import os
import sys
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from types import MappingProxyType
from typing import Any, cast

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import (
    AsyncMappingKernelManager,
    ServerKernelManager,
)
from tornado.web import HTTPError
from traitlets import default

from oversix.app.kernels.forking import CAN_FORK, ForkingProvisioner, ForkServer

MOST_PAGES = 60
MOST_EACH, LOADING_EACH = 12, 3  # for one browser: pages open, and pages on their way to it
# Phones drop the connection whenever they sleep, so a silent page is given a long time.
FORGET_AFTER = timedelta(hours=1)
FORGET_WHEN_FULL = timedelta(minutes=2)
SPARE_DELAY = 2.0  # seconds: the page that took the last spare gets the processor first
FILES_EACH = 64  # the server holds this many sockets, at most, for a page that is opening
_PRELOAD = ("bridge", "whist", "records.store")
_ARGUMENTS = [
    f"--IPKernelApp.exec_lines=import {', '.join(f'oversix.exercises.{m}' for m in _PRELOAD)}",
    "--HistoryManager.enabled=False",  # kernels would queue for one history file
]


class ThisPython(KernelSpecManager):
    """Always the Python that oversix is installed in, whatever other kernels the user has."""

    @default("kernel_dirs")
    def _no_folders(self) -> list[str]:
        return []


@dataclass(eq=False)
class Seat:
    """One of the MOST_PAGES. It is taken before its kernel exists, so a burst can't overshoot."""

    visitor: str
    kernel_id: str = ""
    page: str = ""
    loading: bool = True
    heard: float = 0.0  # when its browser was last known to be there


_seat: ContextVar[Seat] = ContextVar("seat")  # of the request that is being served


class Kernels(AsyncMappingKernelManager):
    """Voilà's own preheating keeps a pool for each notebook; one blank spare serves them all."""

    environment: Mapping[str, str] = MappingProxyType({})
    _closing = False
    _spare: "asyncio.Future[str] | None" = None

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._seats: list[Seat] = []  # oldest first
        self._stopping: dict[str, asyncio.Future[None]] = {}
        self._forks = ForkServer()
        _allow_files(MOST_PAGES * FILES_EACH)

    @asynccontextmanager
    async def seat(self, visitor: str, has_gone: Callable[[], bool]) -> AsyncIterator[None]:
        """Holds a place while a page is served. With none to be had, the answer is 503."""
        while sum(seat.loading for seat in self._seats_of(visitor)) >= LOADING_EACH:
            await asyncio.sleep(0.1)
        if has_gone():  # it has been reloaded already
            raise HTTPError(503)
        displaced, seat = self._to_displace(visitor), Seat(visitor)
        self._seats = [*(other for other in self._seats if other is not displaced), seat]
        _seat.set(seat)
        try:
            if displaced:
                await self.shutdown_kernel(displaced.kernel_id)
            yield
        finally:
            seat.loading, seat.heard = False, time.monotonic()
            if seat.kernel_id in self:  # or each message would be decoded a second time
                self.stop_watching_activity(seat.kernel_id)
                self._kernel(seat.kernel_id).execution_state = "idle"  # so that it can be culled
            if has_gone() or not seat.kernel_id:
                self._seats = [other for other in self._seats if other is not seat]
                await self.shutdown_kernel(seat.kernel_id)

    def _seats_of(self, visitor: str) -> list[Seat]:
        return [seat for seat in self._seats if seat.visitor == visitor]

    def _to_displace(self, visitor: str) -> Seat | None:
        """Nobody loses a page that is in use, except to more pages of their own."""
        silent = [
            seat
            for seat in sorted(self._seats, key=lambda seat: seat.heard)
            if not (seat.loading or self.kernel_model(seat.kernel_id)["connections"])
        ]
        if len(own := self._seats_of(visitor)) >= MOST_EACH:
            return next(seat for seat in (*silent, *own) if seat in own and not seat.loading)
        if len(self._seats) < MOST_PAGES:
            return None
        cutoff = time.monotonic() - FORGET_WHEN_FULL.total_seconds()
        for seat in silent:
            moved_on = seat.visitor == visitor or seat is not self._seats_of(seat.visitor)[-1]
            if moved_on or seat.heard < cutoff:
                return seat
        raise HTTPError(503)

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)
        for seat in self._seats:
            if seat.kernel_id == kernel_id:
                seat.heard = time.monotonic()
                self._kernel(kernel_id).last_activity = datetime.now(UTC)

    def page_of(self, kernel_id: str) -> str:
        """The path of the page that this kernel was started for."""
        return next((seat.page for seat in self._seats if seat.kernel_id == kernel_id), "")

    def keep_spare(self) -> None:
        if self._spare is None and len(self._seats) < MOST_PAGES and not self._closing:
            self._spare = asyncio.ensure_future(self._launch())

    async def _launch(self) -> str:
        environment = {**os.environ, **self.environment}
        kernel_id: str = await super().start_kernel(env=environment, extra_arguments=_ARGUMENTS)
        return kernel_id

    def pre_start_kernel(self, kernel_name: str | None, kwargs: Any) -> Any:
        kernel, name, kernel_id = super().pre_start_kernel(kernel_name, kwargs)
        if CAN_FORK:
            kernel.provisioner = ForkingProvisioner(
                kernel_id=kernel_id, kernel_spec=kernel.kernel_spec, parent=kernel
            )
            kernel.provisioner.forks = self._forks
        return kernel, name, kernel_id

    async def start_kernel(self, **request: Any) -> str:  # type: ignore[override]
        spare, self._spare = self._spare, None
        asyncio.get_running_loop().call_later(SPARE_DELAY, self.keep_spare)
        kernel_id = await (spare or self._launch())
        self._kernel(kernel_id).last_activity = datetime.now(UTC)
        seat = _seat.get()
        seat.kernel_id, seat.page = kernel_id, request.get("env", {}).get("SCRIPT_NAME", "")
        return kernel_id

    def _kernel(self, kernel_id: str) -> ServerKernelManager:
        return cast(ServerKernelManager, self.get_kernel(kernel_id))

    def _is_spare(self, kernel_id: str) -> bool:
        return bool(self._spare and self._spare.done() and self._spare.result() == kernel_id)

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if not self._is_spare(kernel_id):
            await super().cull_kernel_if_idle(kernel_id)

    async def close(self) -> None:
        self._closing = True
        # One that is half started or half stopped can't be shut down until it has settled.
        await asyncio.gather(*filter(None, [self._spare]), return_exceptions=True)
        stopping = map(self.shutdown_kernel, self.list_kernel_ids())
        await asyncio.gather(*stopping, return_exceptions=True)
        self._forks.close()

    async def shutdown_kernel(self, kernel_id: str, **_: Any) -> None:  # type: ignore[override]
        """Harmless to repeat: a tab may be closing just as its seat is given away."""
        if kernel_id in self and kernel_id not in self._stopping:
            self._stopping[kernel_id] = asyncio.ensure_future(self._stop(kernel_id))
            self._stopping[kernel_id].add_done_callback(lambda _: self._stopping.pop(kernel_id))
        if kernel_id in self._stopping:
            await self._stopping[kernel_id]

    async def _stop(self, kernel_id: str) -> None:
        """At once, since a page has nothing unsaved.

        The usual way begins with an interrupt, at which a starting kernel prints a traceback.
        """
        self._vacate(kernel_id)
        kernel = self._kernel(kernel_id)
        kernel.stop_restarter()
        if kernel.provisioner:
            await kernel.provisioner.kill()
        await super().shutdown_kernel(kernel_id, now=True)

    def remove_kernel(self, kernel_id: str) -> Any:
        self._vacate(kernel_id)
        return super().remove_kernel(kernel_id)

    def _vacate(self, kernel_id: str) -> None:
        self._seats = [seat for seat in self._seats if seat.kernel_id != kernel_id]


def _allow_files(wanted: int) -> None:
    """The usual limit, 256 on macOS and 1,024 on Linux, is less than a class needs."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                limit = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
                resource.setrlimit(resource.RLIMIT_NOFILE, (limit, most))
