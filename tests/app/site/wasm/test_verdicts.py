"""The coach in a built site's own Pyodide, beside the native one."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from support import positions
from support.hosting import in_pyodide

from oversix.engine.coach import jobs

pytestmark = pytest.mark.slow
EFFORT = 0.1


def test_both_coaches_say_the_same_of_200_positions(site, monkeypatch):
    views, used, run_here = positions.positions(), set(), jobs.run_here
    monkeypatch.setattr(jobs, "run_here", lambda job, *rest: used.add(job) or run_here(job, *rest))
    code = f"{positions.in_scope(views)}json.dumps(positions.answers(views, {EFFORT}))"
    with ThreadPoolExecutor() as pool:
        theirs = pool.submit(in_pyodide, site, code)
        ours = positions.answers(views, EFFORT)

    assert len(views) == 200
    assert used == set(jobs.JOBS) - {"warm_up"}  # which the build runs
    assert all(each["deals"] for each in ours[: len(views)])
    for place, (native, wasm) in enumerate(zip(ours, theirs.result(), strict=True)):
        assert wasm == native, f"position {place}"


def test_an_array_of_the_wrong_kind_is_refused_and_an_error_is_not_lost(site):
    code = """
import json
import numpy as np
from oversix.engine.coach.whist.compiled.club_bids import standing_turn
from oversix.engine.coach.whist.compiled.club_kitty import best_strain
def tried(function, *values):
    try:
        return function(*values)
    except (TypeError, RuntimeError) as error:
        return str(error)
calls = np.array([9, 12, 21, 21], np.int64)
json.dumps([
    *(tried(standing_turn, each, 4) for each in (calls, calls.astype(np.int32), calls[::-1])),
    tried(best_strain, 0xFFF, 5, (0.0, 0.0), 2),
])
"""
    refusal = "This must be a contiguous 1-D array of int64."
    error = "The coach's compiled best_strain raised an error."  # a lean has only two ways
    assert in_pyodide(site, code) == [1, refusal, refusal, error]
