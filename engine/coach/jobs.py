"""Running the coach's heavy work, which needs numba and numpy.

Arguments and results are plain values that pickle, so a job can as well run in another process.
"""

import threading
from collections.abc import Callable
from importlib import import_module
from typing import Any, Protocol, TypeVar

from oversix.engine.coach import remote

# Each job's module under oversix.engine.coach, and its function there.
JOBS = {
    "solve": ("solver", "solve"),
    "advise": ("whist.adviser", "advise"),
    "choose": ("whist.players", "choose"),
    "advise_bridge_card": ("bridge.play.adviser", "advise"),
    "try_bridge_calls": ("bridge.marks.evidence", "try_calls"),
    "try_bridge_contracts": ("bridge.marks.fates", "tricks_taken"),
    "choose_bridge_card": ("bridge.play.expert", "choose_card"),
    "warm_up": ("whist.warming", "warm_up"),
}
_ONE_AT_A_TIME = threading.RLock()  # a process has one solver table
Result = TypeVar("Result")


class Runner(Protocol):
    def run(self, job: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any: ...

    def apart(self, function: Callable[..., Result], args: tuple[Any, ...]) -> Result: ...


class Native:
    """A served page has the server's workers. Anywhere else, a job runs in the caller's process."""

    def run(self, job: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        return (remote.ask if remote.is_served() else run_here)(job, args, kwargs)

    def apart(self, function: Callable[..., Result], args: tuple[Any, ...]) -> Result:
        return function(*args)  # slow work has a thread to itself already


_runner: Runner = Native()


def use(runner: Runner) -> None:
    global _runner
    _runner = runner


def run(job: str, *args: Any, **kwargs: Any) -> Any:
    return _runner.run(job, args, kwargs)


def apart(function: Callable[..., Result], *args: Any) -> Result:
    """Within slow work: make a call that pickles, wherever its seconds will not hold up a press."""
    return _runner.apart(function, args)


def run_here(job: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    module, function = JOBS[job]
    with _ONE_AT_A_TIME:
        return getattr(import_module(f"{__package__}.{module}"), function)(*args, **kwargs)
