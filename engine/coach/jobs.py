"""Running the coach's heavy work, which needs numba and numpy.

Arguments and results are plain values that pickle, so a job can as well run in another process.
"""

import threading
from importlib import import_module
from typing import Any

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


def run(job: str, *args: Any, **kwargs: Any) -> Any:
    if remote.is_served():
        return remote.ask(job, args, kwargs)
    module, function = JOBS[job]
    with _ONE_AT_A_TIME:
        return getattr(import_module(f"{__package__}.{module}"), function)(*args, **kwargs)
