"""Runs one program on one input, as a whole process."""

import itertools
import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

TARGET = Path(__file__).resolve().parent.parent / "target"
ALLCLEAR = str(TARGET / "release" / "allclear")
LIMIT_SECONDS = 30
UNPROVED = "unproved"
# A run shorter than this is repeated, and its best time is kept.
NOISY_SECONDS = 2
REPEATS = 5
CORES = sorted(os.sched_getaffinity(0))


@dataclass(frozen=True)
class Measurement:
    seconds: float
    peak_bytes: int
    work: int | None
    answers: list[str]


@contextmanager
def on_cores(cores: int) -> Iterator[None]:
    """Even with one thread to search, allclear reads on another, so cores are what is rationed."""
    os.sched_setaffinity(0, CORES[:cores])
    try:
        yield
    finally:
        os.sched_setaffinity(0, CORES)


def once(command: list[str], text: str) -> Measurement:
    with tempfile.TemporaryDirectory() as folder:
        given, said, memory = (Path(folder) / name for name in ("given", "said", "memory"))
        given.write_text(text)
        # A child of this process would count this process's memory as its own.
        timed = ["/usr/bin/time", "--quiet", "--format=%M", f"--output={memory}", *command]
        with given.open() as source, said.open("w") as sink:
            started = time.perf_counter()
            done = subprocess.run(
                timed, stdin=source, stdout=sink, stderr=subprocess.PIPE, text=True, check=False
            )
            seconds = time.perf_counter() - started
        if done.returncode not in (0, 3):
            raise RuntimeError(f"{command} failed: {done.stderr}")
        work = int(done.stderr) if done.stderr.strip().isdigit() else None
        return Measurement(
            seconds, 1024 * int(memory.read_text()), work, said.read_text().splitlines()
        )


def program(command: list[str], text: str) -> Measurement:
    """A program that prints an answer a line, and perhaps its work on standard error."""
    tries = [once(command, text)]
    while tries[0].seconds < NOISY_SECONDS and len(tries) < REPEATS:
        tries.append(once(command, text))
    return min(tries, key=lambda run: run.seconds)


def answer(line: dict[str, Any]) -> str:
    """A line of `solve --json`, as the peers print it."""
    return {"optimal": str(line.get("length")), "impossible": "-1"}.get(line["status"], UNPROVED)


def _solve(text: str, say: Callable[[dict[str, Any]], str], *flags: str) -> Measurement:
    """`say` picks from each line of JSON the answer that the solvers must agree on."""
    run = program([ALLCLEAR, "solve", "--json", f"--time-limit={LIMIT_SECONDS}s", *flags], text)
    lines = [json.loads(line) for line in run.answers]
    answers = [UNPROVED if "limit" in line["stats"] else say(line) for line in lines]
    return replace(run, answers=answers, work=sum(line["stats"]["work"] for line in lines))


def solve(text: str, *flags: str) -> Measurement:
    return _solve(text, answer, "--no-moves", *flags)


def counters(text: str, *flags: str) -> Measurement:
    return solve(text, "--counters", *flags)


def nearest(text: str, *flags: str) -> Measurement:
    return _solve(text, lambda line: str(line["nearest"]["wrong"]), "--nearest", *flags)


def count(text: str, *flags: str) -> Measurement:
    return _solve(text, lambda line: line["count"], "--all", "--no-moves", *flags)


def runs(text: str, *flags: str) -> Measurement:
    """The fewest runs among the shortest solutions between end stops."""

    def say(line: dict[str, Any]) -> str:
        found = sum(1 for _ in itertools.groupby(line["moves"]))
        return str(found) if line["fewest_runs"] else UNPROVED

    return _solve(text, say, *flags)


def analyze(question: str, key: str, text: str, *flags: str) -> Measurement:
    run = program([ALLCLEAR, "analyze", "--json", question, *flags], text)
    return replace(run, answers=[str(json.loads(line)[key]) for line in run.answers])


def judge(text: str, *flags: str) -> Measurement:
    """`judge` reports no work, so that comes from one run of `solve`."""
    solved = once([ALLCLEAR, "solve", "--json", "--no-moves", *flags], text)
    work = sum(json.loads(line)["stats"]["work"] for line in solved.answers)
    return replace(program([ALLCLEAR, "judge", *flags], text), work=work)


def vector_levels() -> list[str]:
    def is_available(level: str) -> bool:
        command = [ALLCLEAR, "solve", "panel", "--size", "1x1", "--vectors", level]
        return subprocess.run(command, capture_output=True, check=False).returncode == 0

    return [level for level in ("avx512", "avx2", "neon", "portable") if is_available(level)]
