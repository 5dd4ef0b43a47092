import multiprocessing
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.driving import wait_for

from oversix.app.kernels.workers import Workers
from oversix.app.server.machine import private_folder
from oversix.engine import coach, whist

PAGE = """
import sys
from oversix.engine import BadInput, coach, whist
try:
    coach.solve({"N": "AS"})
except BadInput as refusal:
    print(refusal)
print(coach.advise(whist.deal(seed=%d).view("E"), effort=0.1)[0].value, "numba" in sys.modules)
"""


@pytest.fixture
def workers():
    with private_folder() as folder:
        started = Workers(folder)
        yield started
        started.close()


def test_a_page_gets_the_same_advice_without_numba_even_after_a_worker_dies(workers):
    for seed in (1, 2):
        command, environment = [sys.executable, "-c", PAGE % seed], os.environ | workers.environment
        said = subprocess.run(command, env=environment, capture_output=True, text=True)
        refusal, advice = said.stdout.splitlines()
        assert "East" in refusal
        assert (
            advice == f"{coach.advise(whist.deal(seed=seed).view('E'), effort=0.1)[0].value} False"
        )
        for worker in multiprocessing.active_children():
            worker.kill()


@pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")
def test_stopping_with_work_in_hand_starts_no_worker_and_prints_no_traceback():
    with private_folder() as folder, ThreadPoolExecutor(1) as page:
        workers = Workers(folder)
        address, key = workers.environment.values()
        line = multiprocessing.connection.Client(address, authkey=key.encode())
        line.send(("warm_up", (), {}))
        answer = page.submit(line.recv)
        workers.close()
        assert isinstance(answer.exception(), EOFError)
        wait_for(lambda: not multiprocessing.active_children(), "the workers to stop", 30)
