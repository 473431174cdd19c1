import threading
import time

import pytest

from replay_viewer._web import jobs
from replay_viewer._web.jobs import JobRunner, TooManyJobs


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(jobs, "_REQUEST_WAIT_SECONDS", 0.001)
    monkeypatch.setattr(jobs, "_ABANDONED_AFTER_SECONDS", 600)


@pytest.fixture
def endless():
    done = threading.Event()

    def work(job):
        while not job.cancel() and not done.wait(0.001):
            job.report(job.progress["done"] + 1, None)

    yield work
    done.set()


def test_slow_jobs_are_limited_in_number_and_do_not_starve_a_quick_one(endless):
    runner = JobRunner()
    slow = [runner.poll(number, endless) for number in range(7)]
    assert runner.poll("quick", lambda _: 42).future.result(30) == 42
    assert runner.poll(0, endless) is slow[0]
    with pytest.raises(TooManyJobs):
        for number in (7, 8):
            runner.poll(number, endless)


def test_a_job_pauses_while_a_request_is_served(endless, monkeypatch):
    monkeypatch.setattr(jobs, "_MAX_PAUSE_SECONDS", 600)
    runner = JobRunner()
    with runner.serving_request():
        job = runner.poll("slow", endless)
        time.sleep(0.05)
        assert job.progress["done"] == 0


def test_a_job_that_nobody_polls_is_abandoned(endless, monkeypatch):
    job = JobRunner().poll("slow", endless)
    monkeypatch.setattr(jobs, "_ABANDONED_AFTER_SECONDS", 0)
    job.future.result(30)
    assert job.is_abandoned
