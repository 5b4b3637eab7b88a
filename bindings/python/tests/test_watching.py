"""Progress, Ctrl-C, threads and processes. Nothing here is timed; `bench/python.py` does that."""

import multiprocessing
import signal
import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import Any

import pytest

import allclear
from allclear import Progress

# It has a solution at once, and no proof in the time of any test.
ENDLESS = {"kind": "panel", "size": [159, 159]}


def interrupted(search: Callable[..., object], when: Callable[[Progress], object]) -> Any:
    """Another thread sends Ctrl-C, which it can do only if the search has released the GIL."""
    is_due = threading.Event()
    sender = threading.Thread(target=lambda: is_due.wait() and signal.raise_signal(signal.SIGINT))
    sender.daemon = True
    sender.start()
    with pytest.raises(KeyboardInterrupt) as caught:
        search(time_limit=None, on_progress=lambda progress: when(progress) and is_due.set())
    return caught.value


@pytest.mark.parametrize("threads", [None, 1, 2])
def test_ctrl_c_keeps_the_best_answer(threads: int | None) -> None:
    search = partial(allclear.solve, ENDLESS, threads=threads)
    answer = interrupted(search, lambda progress: progress.best).answer
    assert (answer.status, answer.limit) == ("feasible", "cancelled")
    assert allclear.verify(ENDLESS, answer.moves)
    assert allclear.solve("11").length == 1


def test_ctrl_c_keeps_a_batch_so_far() -> None:
    search = partial(allclear.solve_many, ["11", ENDLESS, ENDLESS])
    error = interrupted(search, lambda progress: progress.best and progress.done == 1)
    assert [answer.status for answer in error.answers] == ["optimal", "feasible"]


def test_ctrl_c_keeps_the_puzzles_so_far() -> None:
    search = partial(allclear.generate, "land", size=8, par=6, count=10**7, seed=1)
    puzzles = interrupted(search, lambda progress: progress.done > 1).puzzles
    assert puzzles[:2] == allclear.generate("land", size=8, par=6, count=2, seed=1)


def test_ctrl_c_ends_a_check() -> None:
    claim = {"status": "unknown", "lower_bound": 10**4}
    error = interrupted(partial(allclear.verify, ENDLESS, claim), lambda _: True)
    assert isinstance(error, allclear.Interrupted)
    assert error.answer is None


@pytest.mark.parametrize("threads", [None, 2])
def test_the_callback_runs_on_the_callers_thread_and_may_stop(threads: int | None) -> None:
    heard = []

    def listen(progress: Progress) -> None:
        heard.append((threading.current_thread(), progress))
        if progress.best and len(heard) > 1:
            raise StopIteration

    answer = allclear.solve(ENDLESS, time_limit=None, threads=threads, on_progress=listen)
    assert {thread for thread, _ in heard} == {threading.current_thread()}
    last = heard[-1][1]
    assert last.lower_bound <= answer.lower_bound < answer.length <= last.best


def test_a_callbacks_error_is_passed_on() -> None:
    with pytest.raises(ZeroDivisionError):
        allclear.solve(ENDLESS, time_limit=None, on_progress=lambda _: 1 / 0)


@pytest.mark.parametrize("bar", [True, None])
def test_the_bar(bar: bool | None, capsys: pytest.CaptureFixture[str]) -> None:
    long_enough = []

    def stop_after_a_bar(progress: Progress) -> None:
        if long_enough:
            raise StopIteration
        if progress.best and progress.seconds > 0.6:
            long_enough.append(True)

    allclear.solve(ENDLESS, time_limit=None, bar=bar, on_progress=stop_after_a_bar)
    shown = capsys.readouterr().err
    assert ("best so far" in shown and shown.endswith(" \r")) if bar else not shown


def briefly() -> str:
    return allclear.solve(ENDLESS, time_limit=0.3).status


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks safely")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_can_search() -> None:
    briefly()
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(briefly).get(timeout=120) == "feasible"
