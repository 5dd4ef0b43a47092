"""The second worker's side of a job: a pickled call comes in, and its outcome goes back."""

import pickle
import traceback
from importlib import import_module

from oversix.engine.coach import jobs
from oversix.engine.errors import BadInput, IllegalMove


def get_ready() -> None:
    """Importing is most of a first job. The solver's table is left until it is needed."""
    for module, _ in jobs.JOBS.values():
        import_module(f"{jobs.__package__}.{module}")


def answer(request: bytes) -> bytes:
    """Whether the call returned, and then what it returned or raised."""
    try:
        function, args = pickle.loads(request)
        return pickle.dumps((True, function(*args)))
    except (BadInput, IllegalMove) as refused:
        return pickle.dumps((False, refused))
    except Exception:  # which may not pickle, and whose traceback would not
        return pickle.dumps((False, RuntimeError(traceback.format_exc())))
