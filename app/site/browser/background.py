"""Slow work, timers and the coach's jobs in a browser, where Python has no threads and can't wait.

Work runs until it needs a job. The job goes to the second worker, the work is abandoned, and it
is run again from the top once the answer is in.
"""

import pickle
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

from oversix.engine.coach import jobs, remote
from oversix.engine.errors import BadInput
from oversix.widgets import background
from oversix.widgets.background import Outcome, Result
from oversix.widgets.panel import log

After = Callable[[float, Callable[[], None]], object]
AskCoach = Callable[[bytes, Callable[[bytes], None]], object]
Call = tuple[Callable[..., Any], tuple[Any, ...]]
MOST_WASTED = 3  # answers in a row that work asked for, and had no use for when it ran again


class NotYet(BaseException):
    """Not an `Exception`, so that no handler in the work takes it for a failure."""


@dataclass(eq=False)
class Task:
    work: Callable[[], Any]
    urgent: bool
    future: Future[Any] = field(default_factory=Future)
    # Found by what was asked, since a cache may spare the work some jobs the next time round.
    answers: list[tuple[Call, bytes]] = field(default_factory=list)
    needs: Call | None = None
    request: bytes = b""
    wasted: int = 0


class Turns:
    """Both a `Background` and a `jobs.Runner`."""

    live = True

    def __init__(self, after: After, ask_coach: AskCoach) -> None:
        self._after, self._ask_coach = after, ask_coach
        self._tasks: list[Task] = []
        self._running: Task | None = None
        self._page = 0
        self._turn_due = False
        self._sent: Call | None = None

    def leave_page(self) -> None:
        self._page += 1
        for task in self._tasks:
            task.future.cancel()
        self._tasks = []

    def after(self, seconds: float, callback: Callable[[], object]) -> None:
        page = self._page

        def ring() -> None:
            if page == self._page:
                callback()

        self._after(seconds, ring)

    def later(
        self, work: Callable[[], Result], done: Callable[[Outcome[Result]], object]
    ) -> Outcome[Result]:
        future = self.begin(work, urgent=True)
        # Once it is dropped, the job that it needed no longer holds up the others.
        future.add_done_callback(lambda it: self._book_turn() if it.cancelled() else done(it))
        return future

    def begin(self, work: Callable[[], Result], *, urgent: bool = False) -> Future[Result]:
        self._tasks.append(task := Task(work, urgent))
        self._book_turn()
        return task.future

    def run(self, job: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        return self.apart(jobs.run_here, (job, args, kwargs))

    def apart(self, function: Callable[..., Result], args: tuple[Any, ...]) -> Result:
        task, call = self._running, (function, args)
        if task is None or task.wasted >= MOST_WASTED:
            # Right, but no press is heard meanwhile, and this worker loads a coach of its own.
            log.warning("This ran in the page's worker: %.200r", call)
            self._running = None
            try:
                return function(*args)
            finally:
                self._running = task
        for age, (asked, reply) in enumerate(reversed(task.answers)):
            if asked == call:
                task.wasted = task.wasted if age else 0
                return _opened(reply)  # type: ignore[no-any-return]
        task.request, task.needs = pickle.dumps(call), call
        raise NotYet

    def _in_order(self) -> list[Task]:
        self._tasks = [task for task in self._tasks if not task.future.done()]
        return sorted(self._tasks, key=lambda task: not task.urgent)

    def _book_turn(self) -> None:
        if not self._turn_due:
            self._turn_due = True
            self._after(0, self._take_turn)

    def _take_turn(self) -> None:
        """One piece of work a turn, so that presses get in between."""
        self._turn_due = False
        if task := next((each for each in self._in_order() if not each.needs), None):
            self._attempt(task)
        tasks = self._in_order()
        # A job can't be interrupted, so none is sent while a more pressing one may yet come.
        awaited = self._sent and any(each.needs == self._sent for each in tasks)
        if tasks and tasks[0].needs and not awaited:
            self._send(tasks[0].needs, tasks[0].request)
        if any(not each.needs for each in tasks):
            self._book_turn()

    def _attempt(self, task: Task) -> None:
        self._running = task
        try:
            try:
                result = task.work()
            finally:
                self._running = None
        except NotYet:
            task.wasted += 1
        except Exception as failure:
            task.future.set_exception(failure)
        else:
            task.future.set_result(result)

    def _send(self, call: Call, request: bytes) -> None:
        """To send a job before the last is answered tells coach.js that it may give that one up."""

        def answered(reply: bytes) -> None:
            if self._sent is not call:
                return
            self._sent = None
            for task in self._tasks:
                if task.needs == call:
                    task.answers.append((call, reply))
                    task.needs, task.request = None, b""
            self._take_turn()

        self._sent = call
        self._ask_coach(request, answered)


def _opened(reply: bytes) -> Any:
    """Afresh for each run, which may change what it is given. A dead worker's reply is empty."""
    if not reply:
        raise BadInput(remote.AWAY)
    returned, outcome = pickle.loads(reply)
    if not returned:
        raise outcome
    return outcome


_turns: Turns | None = None


def install(after: After, ask_coach: AskCoach) -> None:
    """Both call back in a later turn: `after` with nothing, and `ask_coach` with the reply."""
    global _turns
    _turns = Turns(after, ask_coach)
    background.use(_turns)
    jobs.use(_turns)


def leave_page() -> None:
    """Drop every timer and all the work of the page that is being left."""
    assert _turns
    _turns.leave_page()
