"""Looks for losses: seeded families, from tiny to too hard, beside CP-SAT and HiGHS.

Only the search is timed, in processor seconds on one thread. A solver that fails to prove one size
is not given the larger ones. Lands and presses in order have no compact integer program, so they
are left to the sets of compare.py.
"""

import json
import random
import resource
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from ortools.sat.python import cp_model

import inputs
import measure
from measure import UNPROVED
from peers import cp_sat, highs

LIMIT_SECONDS = 2
# A peer wins if it takes less than this share of our time, and the difference can be noticed.
WINNING_SHARE = 0.5
NOTICED_SECONDS = 0.01

Document = dict[str, Any]


@dataclass(frozen=True)
class Case:
    puzzle: Document
    for_peers: Document


@dataclass(frozen=True)
class Family:
    name: str
    sizes: list[int]
    make: Callable[[int], Case]


def _counters(buttons_each: float, most_presses: int, extra: int, size: int) -> Case:
    """Some presses reach the goal, but for `extra` on the first counter."""
    chance, goal = random.Random(size), [extra] + [0] * (size - 1)
    buttons = [
        chance.sample(range(1, size + 1), chance.randint(2, size // 2))
        for _ in range(round(size * buttons_each))
    ]
    for button in buttons:
        times = chance.randint(0, most_presses)
        for counter in button:
            goal[counter - 1] += times
    puzzle = {"kind": "counters", "goal": goal, "buttons": buttons}
    return Case(puzzle, puzzle)


def _switches(each: list[int], buttons_each: int, states: int, turn: str, size: int) -> Case:
    text = inputs.sparse_switches(size, size * buttons_each, each, 1, states)
    puzzle = {**json.loads(text), "turn": turn}
    return Case(puzzle, puzzle)


def _panel(pattern: str, states: int, turn: str, size: int) -> Case:
    texts = inputs.scrambled_panels(size, 1, 0.5, states, pattern)
    return Case(*({**json.loads(text), "turn": turn} for text in texts))


def _families() -> Iterator[Family]:
    yield Family("counters, 2 buttons each", [8, 16, 32], partial(_counters, 2, 30, 0))
    yield Family("counters, 4 buttons each", [8, 16], partial(_counters, 4, 30, 0))
    yield Family("counters, high goals, one off", [10, 25, 50], partial(_counters, 1.2, 2000, 1))
    rules = [(2, "forward"), (3, "forward"), (6, "forward"), (5, "both-ways"), (4, "any-amount")]
    for states, turn in rules:
        for each, buttons_each, sizes in [([2], 3, [10, 30, 100, 300]), ([2, 3], 2, [10, 30, 90])]:
            name = f"switches of {' or '.join(map(str, each))} lights, {states} states, {turn}"
            yield Family(name, sizes, partial(_switches, each, buttons_each, states, turn))
        for pattern, sizes in [("cross", [5, 9, 19]), ("box", [5, 11]), ("row-column", [5, 9])]:
            name = f"`{pattern}` panels, {states} states, {turn}"
            yield Family(name, sizes, partial(_panel, pattern, states, turn))


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _allclear(case: Case) -> tuple[str, float]:
    """The process's time includes its start, and the search's own any wait for a core."""
    flags = ["--json", "--no-moves", "--threads=1", f"--time-limit={LIMIT_SECONDS}s"]
    before = _children_seconds()
    run = measure.once([measure.ALLCLEAR, "solve", *flags], json.dumps(case.puzzle))
    line = json.loads(run.answers[0])
    return measure.answer(line), min(_children_seconds() - before, line["stats"]["seconds"])


def _timed(search: Callable[[], str]) -> tuple[str, float]:
    started = time.process_time()
    return search(), time.process_time() - started


def _cp_sat(case: Case) -> tuple[str, float]:
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    # With one worker it would otherwise leave most of the linear relaxation out.
    solver.parameters.linearization_level = 2
    solver.parameters.max_time_in_seconds = LIMIT_SECONDS
    return _timed(partial(cp_sat.fewest, cp_sat.model_of(case.for_peers), solver))


def _highs(case: Case) -> tuple[str, float]:
    return _timed(partial(highs.fewest, highs.model_of(case.for_peers), LIMIT_SECONDS))


SOLVERS = {"allclear": _allclear, "CP-SAT": _cp_sat, "HiGHS": _highs}


def _rows(family: Family) -> Iterator[list[str]]:
    left = list(SOLVERS)
    for size in family.sizes:
        case = family.make(size)
        runs = {name: SOLVERS[name](case) for name in left}
        left = [name for name in left if runs[name][0] != UNPROVED]
        if len({runs[name][0] for name in left}) > 1:
            sys.exit(f"the answers differ on {family.name}, at size {size}: {runs}")
        seconds = {name: runs[name][1] for name in left}
        ours = seconds.get("allclear", float("inf"))
        to_win = min(WINNING_SHARE * ours, ours - NOTICED_SECONDS)
        times = [f"{seconds[name]:.4f}" if name in left else UNPROVED for name in SOLVERS]
        winners = [name for name in left if seconds[name] < to_win]
        yield [family.name, str(size), *times, ", ".join(winners)]
        if not left:
            break


def table(only: str) -> None:
    print(f"| family | size | {' | '.join(SOLVERS)} | lost to |\n|---|--:|--:|--:|--:|---|")
    for family in _families():
        if only in family.name:
            for row in _rows(family):
                print(f"| {' | '.join(row)} |", flush=True)
