"""The kernels behind open pages: one each, a spare kept ready, and a limit."""

import asyncio
import os
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from types import MappingProxyType
from typing import Any, ClassVar, cast
from weakref import WeakKeyDictionary

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import (
    AsyncMappingKernelManager,
    ServerKernelManager,
)

MOST_PAGES = 60
# Phones drop the connection whenever they sleep, so a silent page is given a long time.
FORGET_AFTER = timedelta(hours=1)
FORGET_WHEN_FULL = timedelta(minutes=2)
SPARE_DELAY = 2.0  # seconds: the page that took the last spare gets the processor first
_PRELOAD = ("bridge", "whist", "records.store")
_ARGUMENTS = [
    f"--IPKernelApp.exec_lines=import {', '.join(f'oversix.exercises.{m}' for m in _PRELOAD)}",
    "--HistoryManager.enabled=False",  # kernels would queue for one history file
]


class ThisPython(KernelSpecManager):
    """Always the Python that oversix is installed in, whatever other kernels the user has."""

    def _kernel_dirs_default(self) -> list[str]:
        return []


class Kernels(AsyncMappingKernelManager):
    """Voilà's own preheating keeps a pool for each notebook; one blank spare serves them all."""

    environment: Mapping[str, str] = MappingProxyType({})
    _closing = False
    _pages: ClassVar[WeakKeyDictionary[ServerKernelManager, str]] = WeakKeyDictionary()
    _spare: "asyncio.Future[str] | None" = None

    def keep_spare(self) -> None:
        if self._spare is None and len(self) < MOST_PAGES and not self._closing:
            self._spare = asyncio.ensure_future(self._launch())

    async def _launch(self) -> str:
        environment = {**os.environ, **self.environment}
        kernel_id: str = await super().start_kernel(env=environment, extra_arguments=_ARGUMENTS)
        return kernel_id

    async def start_kernel(self, **request: Any) -> str:  # type: ignore[override]
        spare, self._spare = self._spare, None
        asyncio.get_running_loop().call_later(SPARE_DELAY, self.keep_spare)
        kernel_id = await (spare or self._launch())
        self._kernel(kernel_id).last_activity = datetime.now(UTC)
        self._pages[self._kernel(kernel_id)] = request.get("env", {}).get("SCRIPT_NAME", "")
        return kernel_id

    def page_of(self, kernel_id: str) -> str:
        """The path of the page that this kernel was started for."""
        return self._pages.get(self._kernel(kernel_id), "") if kernel_id in self else ""

    def _kernel(self, kernel_id: str) -> ServerKernelManager:
        return cast(ServerKernelManager, self.get_kernel(kernel_id))

    def _is_spare(self, kernel_id: str) -> bool:
        return bool(self._spare and self._spare.done() and self._spare.result() == kernel_id)

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if not self._is_spare(kernel_id):
            await super().cull_kernel_if_idle(kernel_id)

    async def make_room(self) -> bool:
        """Whether another page can open, after closing one that has been left, if need be."""
        if self._spare or len(self) < MOST_PAGES:
            return True
        cutoff = datetime.now(UTC) - FORGET_WHEN_FULL
        left = {
            kernel_id: self._kernel(kernel_id).last_activity
            for kernel_id in self.list_kernel_ids()
            if not self._kernel_connections.get(kernel_id)
        }
        oldest = min(left, key=left.__getitem__, default=None)
        if oldest is None or left[oldest] > cutoff:
            return False
        await self.shutdown_kernel(oldest)
        return True

    async def close(self) -> None:
        self._closing = True
        # One that is half started or half stopped can't be shut down until it has settled.
        await asyncio.gather(*filter(None, [self._spare]), return_exceptions=True)
        stopping = map(self.shutdown_kernel, self.list_kernel_ids())
        await asyncio.gather(*stopping, return_exceptions=True)

    async def shutdown_kernel(self, kernel_id: str, **_: Any) -> None:  # type: ignore[override]
        """At once, since a page has nothing unsaved.

        The usual way begins with an interrupt, at which a starting kernel prints a traceback.
        """
        kernel = self._kernel(kernel_id)
        kernel.stop_restarter()
        if kernel.provisioner:
            await kernel.provisioner.kill()
        await super().shutdown_kernel(kernel_id, now=True)
