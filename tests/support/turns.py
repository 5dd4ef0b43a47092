"""The browser's form of slow work, with a loop and a coach's worker that a test turns by hand."""

import pickle
from collections import deque

from oversix.app.site.browser import coach
from oversix.app.site.browser.background import Turns
from oversix.engine.coach import jobs
from oversix.widgets import background


class Loop:
    """A timer that is not for at once rings only at a `tick`."""

    def __init__(self, monkeypatch):
        self.soon, self.timers, self.unanswered = deque(), [], deque()
        self.asked, self.dead, self._patch = [], False, monkeypatch
        self.turns = Turns(self._after, self._ask)
        monkeypatch.setattr(background, "_form", self.turns)
        monkeypatch.setattr(jobs, "_runner", self.turns)

    def _after(self, seconds, callback):
        (self.timers if seconds else self.soon).append(callback)

    def _ask(self, request, done):
        self.asked.append(pickle.loads(request)[1])
        self.unanswered.append((request, done))

    def turn(self):
        while self.soon:
            self.soon.popleft()()

    def answer(self):
        request, done = self.unanswered.popleft()
        with self._patch.context() as other_worker:
            other_worker.setattr(jobs, "_runner", jobs.Native())
            reply = b"" if self.dead else coach.answer(memoryview(request))
        done(reply)
        self.turn()

    def settle(self):
        self.turn()
        while self.unanswered:
            self.answer()

    def tick(self):
        due, self.timers = self.timers, []
        for ring in due:
            ring()
        self.settle()
