"""Slow work and timers in a kernel, which has threads and an event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from oversix.widgets.background import Outcome, Result


class Threaded:
    def __init__(self) -> None:
        # One thread each, so work that is overtaken while it waits is dropped at no cost.
        self._urgent, self._patient = ThreadPoolExecutor(1), ThreadPoolExecutor(1)

    @property
    def live(self) -> bool:
        try:
            asyncio.get_running_loop()
        except RuntimeError:
            return False
        return True

    def after(self, seconds: float, callback: Callable[[], object]) -> None:
        asyncio.get_running_loop().call_later(seconds, callback)

    def later(
        self, work: Callable[[], Result], done: Callable[[Outcome[Result]], object]
    ) -> Outcome[Result]:
        job = asyncio.get_running_loop().run_in_executor(self._urgent, work)
        job.add_done_callback(done)
        return job

    def begin(self, work: Callable[[], Result], *, urgent: bool = False) -> Future[Result]:
        return (self._urgent if urgent else self._patient).submit(work)


THREADED = Threaded()
