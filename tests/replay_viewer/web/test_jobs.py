import threading
import time

import pytest

from replay_viewer._web import jobs
from replay_viewer._web.jobs import Busy, Thinker


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(jobs, "_MOMENT", 0.001)
    monkeypatch.setattr(jobs, "_FORSAKEN_AFTER", 600)


@pytest.fixture
def endless():
    done = threading.Event()

    def work(search):
        while not search.cancel() and not done.wait(0.001):
            search.report(search.progress["done"] + 1, None)

    yield work
    done.set()


def test_slow_searches_are_bounded_and_leave_a_quick_one_its_turn(endless):
    mind = Thinker()
    slow = [mind.ask(number, endless) for number in range(7)]
    assert mind.ask("quick", lambda _: 42).answer.result(30) == 42
    assert mind.ask(0, endless) is slow[0]
    with pytest.raises(Busy):
        for number in (7, 8):
            mind.ask(number, endless)


def test_a_search_stands_back_while_a_page_is_served(endless, monkeypatch):
    monkeypatch.setattr(jobs, "_LONGEST_PAUSE", 600)
    mind = Thinker()
    with mind.serving_a_page():
        search = mind.ask("slow", endless)
        time.sleep(0.05)
        assert search.progress["done"] == 0


def test_a_search_that_nobody_asks_for_stops(endless, monkeypatch):
    search = Thinker().ask("slow", endless)
    monkeypatch.setattr(jobs, "_FORSAKEN_AFTER", 0)
    search.answer.result(30)
    assert search.is_forsaken
