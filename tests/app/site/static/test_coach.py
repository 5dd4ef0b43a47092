"""How coach.js looks after its worker. A number is a request of that many bytes."""

from pathlib import Path

import pytest
from support import ROOT

from oversix.app.site.build.node import run_script

HUGE = 3_000_000
CASES = {
    "only the newest waits": ([1, "ready", 2, 3, "reply", "reply"], [[1, 3]], {1, 3}),
    "a job ends within its grace": (
        [1, "ready", 2, "reply", "time passes", "reply"],
        [[1, 2]],
        {1, 2},
    ),
    "or it is given up": (
        [1, "ready", 2, "time passes", "ready", "reply"],
        [[1, "stopped"], [2]],
        {2},
    ),
    "a worker dies": ([1, "ready", "died", 2, "ready", "reply"], [[1, "stopped"], [2]], {2}),
    "a worker cannot start": ([1, "error"], [["stopped"]], set()),
    "a huge job retires it": ([HUGE, "ready", "reply"], [[HUGE, "stopped"]], {HUGE}),
}


@pytest.mark.parametrize(("events", "given", "answered"), CASES.values(), ids=CASES)
def test_every_request_is_answered_or_let_go(tmp_path, events, given, answered):
    script = tmp_path / "coach.mjs"
    script.write_bytes((ROOT / "app/site/static/coach.js").read_bytes())
    found = run_script(Path(__file__).with_name("coach.mjs"), module=script.as_uri(), events=events)
    replies = {str(each): each in answered for each in events if isinstance(each, int)}
    assert found == {"given": given, "replies": replies}
