"""Checkpoints and executors."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import psutil
import pytest
from distributed import Client, LocalCluster

import allclear
from allclear import Progress, PuzzleError

# Its search has many pieces in any build.
TORUS = {"kind": "panel", "size": [31, 31], "wrap": True}


@pytest.fixture(scope="module")
def fewest() -> int | None:
    return allclear.solve(TORUS, time_limit=None).length


class Direct(Executor):
    """Runs each piece at once, and may change its result."""

    def __init__(self, change: Callable[[bytes], bytes] = bytes) -> None:
        self.change, self.pieces = change, 0

    def submit(self, job: Any, /, *arguments: Any, **keywords: Any) -> Future[Any]:
        self.pieces += 1
        future: Future[bytes] = Future()
        future.set_result(self.change(job(*arguments, **keywords)))
        return future


def solved_on(executor: Executor, **keywords: Any) -> int | None:
    answer = allclear.solve(TORUS, time_limit=None, executor=executor, **keywords)
    assert answer.status == "optimal"
    assert allclear.verify(TORUS, answer.moves)
    return answer.length


def test_short_runs_add_up_to_a_proof(fewest: int) -> None:
    def stop_after_a_third(progress: Progress) -> None:
        if (progress.fraction or 0) > 1 / 3:
            raise StopIteration

    run = {"time_limit": None, "checkpoint": "run"}
    first = allclear.solve(TORUS, **run, threads=1, on_progress=stop_after_a_third)
    second, third = allclear.solve(TORUS, **run), allclear.solve(TORUS, **run)
    assert (first.status, second.length, third.length) == ("feasible", fewest, fewest)
    assert second.stats["work"] < 0.9 * allclear.solve(TORUS, time_limit=None).stats["work"]
    assert third.stats["work"] == 0


def test_a_batch_has_the_command_lines_checkpoint(program: str) -> None:
    Path("puzzles").write_text("110/101/011\n\n.##/.#./@##\n")
    subprocess.run([program, "solve", "puzzles", "--checkpoint", "run"], check=True)
    answers = allclear.solve_many(Path("puzzles"), checkpoint=Path("run"))
    assert [(answer.length, answer.stats["work"]) for answer in answers] == [(2, 0), (10, 0)]


def test_a_file_that_is_of_no_use_is_left_alone() -> None:
    allclear.solve("110/101/011", checkpoint="run")
    saved = Path("run").read_bytes()
    with pytest.raises(PuzzleError, match="another puzzle"):
        allclear.solve("111/101/011", checkpoint="run")
    assert Path("run").read_bytes() == saved
    with pytest.raises(FileNotFoundError, match="cannot write"):
        allclear.solve("11", checkpoint="nowhere/run")


@pytest.mark.parametrize("threads", [None, 2])
def test_any_executor_will_do(threads: int | None, fewest: int) -> None:
    direct = Direct()
    assert solved_on(direct, threads=threads) == fewest
    assert direct.pieces > 1


def test_the_standard_pools(fewest: int) -> None:
    with ThreadPoolExecutor(2) as pool:
        assert solved_on(pool) == fewest
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        assert solved_on(pool) == fewest


def test_a_result_that_is_damaged_is_refused(fewest: int) -> None:
    with pytest.warns(allclear.PuzzleWarning, match="so that piece is run here"):
        assert solved_on(Direct(lambda result: result[::-1])) == fewest


def test_an_executors_error_is_passed_on() -> None:
    with ThreadPoolExecutor(1) as pool:
        pass
    with pytest.raises(RuntimeError, match="after shutdown"):
        solved_on(pool)
    with pytest.raises(PuzzleError, match="`executor`"):
        allclear.solve("11", executor=4)


def test_pieces_that_never_return_prove_nothing_and_are_cancelled() -> None:
    futures: list[Future[bytes]] = []

    class Silent(Executor):
        def submit(self, job: Any, /, *arguments: Any, **keywords: Any) -> Future[Any]:
            futures.append(Future())
            return futures[-1]

    def stop_once_sent(_: Progress) -> None:
        if futures:
            raise StopIteration

    answer = allclear.solve(TORUS, time_limit=None, executor=Silent(), on_progress=stop_once_sent)
    assert answer.status == "feasible"
    assert all(future.cancelled() for future in futures)


@pytest.fixture
def client() -> Iterator[Client]:
    cluster = LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None)
    with cluster, Client(cluster) as client:
        yield client


@pytest.mark.skipif(sys.platform == "win32", reason="it sends SIGKILL")
@pytest.mark.filterwarnings("default")
def test_a_dask_worker_is_killed(client: Client, fewest: int) -> None:
    workers, killed = client.run(lambda: psutil.Process().pid), []

    def kill_a_busy_worker(_: Progress) -> None:
        busy = [address for address, tasks in client.processing().items() if tasks]
        if busy and not killed:
            psutil.Process(workers[busy[0]]).kill()
            killed.append(busy[0])

    assert solved_on(client.get_executor(), on_progress=kill_a_busy_worker) == fewest
    assert killed
