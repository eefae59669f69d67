"""A worker's crash or hang is reported and survived, and closing it waits for nothing."""

import os
import re
import time
from contextlib import closing

import pytest

from quizeditor.errors import QuizError
from quizeditor.spelling.worker import DamagedError, Worker

# Like Hunspell, this search never lets go of the interpreter's lock.
ENDLESS = (re.fullmatch, "(a+)+b", "a" * 100)


@pytest.fixture
def worker():
    with closing(Worker()) as worker:
        yield worker


@pytest.mark.parametrize("job", [(os._exit, 3), ENDLESS], ids=["crash", "hang"])
def test_a_fault_fails_its_job_and_the_next_gets_a_new_process(worker, job):
    first = worker.submit(os.getpid).result()
    faulty, following = worker.submit(*job, patience=0.2), worker.submit(os.getpid)
    assert isinstance(faulty.exception(), DamagedError)
    assert following.result() not in (first, os.getpid())


def test_an_error_names_its_cause_and_the_process_stays(worker):
    first = worker.submit(os.getpid).result()
    with pytest.raises(QuizError, match=r"failed: .*absent\.dic"):
        worker.submit(os.stat, "absent.dic").result()
    assert worker.submit(os.getpid).result() == first


def test_closing_ends_the_job_under_way_and_those_that_wait(worker):
    worker.submit(os.getpid).result()
    jobs = [worker.submit(*ENDLESS, patience=3600), worker.submit(time.sleep, 3600)]
    worker.close()
    assert all(isinstance(job.exception(timeout=60), QuizError) for job in jobs)
