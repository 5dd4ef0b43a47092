"""Real processes: many at once, killed in mid-write, and light on imports."""

import os
import subprocess
import sys

import pytest

from oversix.exercises.records import open_records

posix = pytest.mark.skipif(os.name != "posix", reason="needs fork, SIGKILL or resource limits")

START = """
import os, sys
from oversix.exercises.records.store import Records
from oversix.exercises.records import Answer, RecordsError, open_records

path = sys.argv[1]

def add(records, learner, number, size=10):
    answer = Answer(source="quiz", game="whist", skill="scoring", key=str(number),
                    question={"text": "x" * size}, answer="4", right=True, credit=1)
    records.add(learner.id, answer, ("round", {"at": number}))
"""
# Forked before any of them opens the file, to spare thirty imports of SQLAlchemy.
THIRTY = """
import gc, multiprocessing
import sqlalchemy.dialects.sqlite

gc.freeze()  # or each child's collector would copy the whole heap
context = multiprocessing.get_context("fork")
together = context.Barrier(30)

def work():
    together.wait(60)
    with open_records(path) as records:
        learner, _ = records.new_learner("migrated" if "alembic" in sys.modules else "")
        together.wait(60)
        for number in range(20):
            add(records, learner, number)

workers = [context.Process(target=work) for _ in range(30)]
for worker in workers:
    worker.start()
for worker in workers:
    worker.join()
sys.exit(any(worker.exitcode for worker in workers))
"""
UNTIL_KILLED = """
records = open_records(path)
learner, _ = records.new_learner()
for number in range(2000):
    add(records, learner, number, 30_000)
    print(number, flush=True)
"""
KILLED_BEFORE_COMMIT = """
import sqlalchemy as sa

records = open_records(path)
learner, _ = records.new_learner()
add(records, learner, 0)
sa.event.listen(sa.Engine, "commit", lambda _: os.kill(os.getpid(), 9))
add(records, learner, 1, 5_000_000)  # too large for the cache, so part is already in the log
"""
KILLED_CREATING = """
import sqlalchemy as sa

sa.event.listen(sa.Engine, "commit", lambda _: os.kill(os.getpid(), 9))
open_records(path)
"""
OUT_OF_ROOM = """
import resource

records = open_records(path)
learner, _ = records.new_learner()
resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))
try:
    for number in range(100):
        add(records, learner, number)
except RecordsError as error:
    print(number, error)
"""


def command(script, path):
    return [sys.executable, "-c", START + script, str(path)]


def run(script, path, status=0):
    done = subprocess.run(command(script, path), capture_output=True, text=True, timeout=120)
    assert done.returncode == status, done.stderr
    return done.stdout


def count_saved(records, learner):
    """How many answers there are, given that none is missing and the place matches the last."""
    numbers = sorted(int(answer.key) for answer in records.answers(learner.id))
    assert numbers == list(range(len(numbers)))
    assert records.place(learner.id, "round") == {"at": numbers[-1]}
    return len(numbers)


@posix
def test_thirty_processes_create_the_file_once_and_lose_nothing(path):
    run(THIRTY, path)
    with open_records(path) as records:
        learners = records.learners()
        assert [count_saved(records, learner) for learner in learners] == [20] * 30
    assert [learner.name for learner in learners].count("migrated") == 1


@posix
def test_a_kill_loses_no_acknowledged_answer(path):
    open_records(path).close()
    with subprocess.Popen(command(UNTIL_KILLED, path), stdout=subprocess.PIPE) as writer:
        acknowledged = [writer.stdout.readline() for _ in range(150)]
        writer.kill()
        acknowledged += writer.stdout.readlines()
    with open_records(path) as records:
        assert count_saved(records, *records.learners()) - len(acknowledged) in (0, 1)


@posix
def test_a_kill_in_mid_write_leaves_no_half_answer(path):
    open_records(path).close()
    run(KILLED_BEFORE_COMMIT, path, status=-9)
    with open_records(path) as records:
        assert count_saved(records, *records.learners()) == 1


@posix
def test_a_kill_while_creating_the_file_does_not_spoil_the_next_start(path):
    run(KILLED_CREATING, path, status=-9)
    with open_records(path) as records:
        assert records.learners() == []


@posix
def test_a_write_that_the_disk_refuses_loses_nothing_before_it(path):
    open_records(path).close()
    saved, message = run(OUT_OF_ROOM, path).split(maxsplit=1)
    assert "full" in message
    with open_records(path) as records:
        assert count_saved(records, *records.learners()) == int(saved)


def test_an_ordinary_open_imports_nothing_heavy(records, path):
    script = "r = open_records(path); add(r, r.new_learner()[0], 0); print(*sys.modules)"
    assert not {"alembic", "pandas", "numpy", "numba", "fsrs"} & set(run(script, path).split())


def test_the_schedule_needs_no_database():
    script = "import sys, oversix.exercises.study.schedule; sys.exit('sqlalchemy' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)
