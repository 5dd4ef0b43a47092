"""Slow work where Python has no threads."""

from functools import cache
from itertools import count
from math import sqrt

import pytest
from support.turns import Loop

from oversix.engine.coach import jobs, remote
from oversix.engine.notation import read_hand
from oversix.widgets.panel import Panel


class Sums(Panel):
    def __init__(self):
        self.got = []
        super().__init__()

    def draw(self):
        return self.refusal()

    def work(self, work):
        self.later(work, self.got.append)
        return self


def roots(*squares):
    return lambda: [jobs.apart(sqrt, square) for square in squares]


@pytest.fixture
def loop(monkeypatch):
    return Loop(monkeypatch)


def test_work_waits_for_each_job_in_turn_and_asks_for_none_twice(loop):
    panel = Sums().work(roots(4, 9, 4))
    loop.turn()
    assert (panel.busy, loop.asked) == (True, [(4,)])
    loop.settle()
    assert (panel.busy, panel.got, loop.asked) == (False, [[2, 3, 2]], [(4,), (9,)])


def test_a_press_goes_before_other_work_and_shares_a_job_with_it(loop):
    reviews = [loop.turns.begin(roots(square)) for square in (1, 4, 9)]
    loop.turn()
    panel = Sums().work(roots(16, 9))
    loop.settle()
    assert loop.asked == [(1,), (16,), (9,), (4,)]
    assert (panel.got, [each.result(0) for each in reviews]) == ([[4, 3]], [[1], [2], [3]])


def test_overtaken_work_is_dropped_and_its_job_is_not_waited_for(loop):
    panel = Sums().work(roots(1, 25))
    loop.turn()
    panel.work(roots(4)).work(roots(9))
    loop.turn()
    assert loop.asked == [(1,), (9,)]
    panel.work(roots(1))
    loop.turn()
    loop.dead = True  # what coach.js says of a job that it has given up
    loop.answer()
    loop.dead = False
    loop.settle()
    assert (panel.got, panel.problem) == ([[1]], "")


def test_a_cache_may_spare_a_job_when_the_work_runs_again(loop):
    first = cache(roots(4))
    panel = Sums().work(lambda: first() + roots(9, 16, 25, 36)())
    loop.settle()
    assert (panel.got, len(loop.asked)) == ([[2, 3, 4, 5, 6]], 5)


def test_work_that_never_asks_the_same_twice_still_ends(loop, caplog):
    numbers = count(1)
    panel = Sums().work(lambda: jobs.apart(abs, -next(numbers)))
    loop.settle()
    assert (panel.got, len(loop.asked)) == ([4], 3)
    assert "ran in the page's worker" in caplog.text


def test_a_refusal_a_dead_worker_and_a_bug_each_reach_the_page(loop, caplog):
    panel = Sums().work(lambda: jobs.apart(read_hand, "♠Z"))
    loop.settle()
    assert "can't read “♠z”" in panel.problem

    loop.dead = True
    panel.work(roots(4))
    loop.settle()
    assert panel.problem == remote.AWAY

    loop.dead = False
    panel.work(roots(None))
    loop.settle()
    assert "went wrong on our side" in panel.shown["frames"][-1]["html"]
    assert "TypeError" in caplog.text

    panel.work(roots(4))
    loop.settle()
    assert (panel.got, panel.problem) == ([[2]], "")


def test_a_page_that_is_left_hears_no_more(loop):
    looks, old = [], Sums().work(roots(4, 9))
    old.watch(1, lambda: looks.append(1))
    loop.turn()
    loop.turns.leave_page()
    new = Sums().work(roots(16))
    loop.tick()
    assert (looks, old.got, new.got, loop.timers) == ([], [], [[4]], [])
    assert (9,) not in loop.asked
