"""Outside solvers, given what `export` writes, agree with ours."""

import json
import random
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

import highspy
import pytest
from pysat.examples.rc2 import RC2
from pysat.formula import CNF, WCNF
from pysat.solvers import Cadical195

import allclear

Export = Callable[..., Path]


@pytest.fixture
def export(program: str, tmp_path: Path) -> Export:
    def run(puzzle: dict[str, Any], model: str, *flags: str) -> Path:
        path = tmp_path / f"puzzle.{model}"
        command = [program, "export", "--format", model, *flags]
        path.write_text(subprocess.check_output(command, input=json.dumps(puzzle), text=True))
        return path

    return run


def meanings(path: Path) -> dict[int, str]:
    """What the comments say of each variable."""
    comments = (line[2:].partition(": ") for line in path.read_text().splitlines())
    return {int(name): meaning for name, colon, meaning in comments if colon and name.isdigit()}


def by_highs(path: Path) -> list[int] | None:
    solver = highspy.Highs()
    solver.silent()
    assert solver.readModel(str(path)) == highspy.HighsStatus.kOk
    solver.run()
    if solver.getModelStatus() == highspy.HighsModelStatus.kInfeasible:
        return None
    assert solver.getModelStatus() == highspy.HighsModelStatus.kOptimal
    values = zip(solver.allVariableNames(), solver.allVariableValues(), strict=True)
    signs = {"p": 1, "b": -1}
    pressed = ((name, round(times)) for name, times in values if name[0] in signs)
    return [signs[name[0]] * int(name[1:]) for name, times in pressed for _ in range(times)]


def by_rc2(path: Path) -> list[int] | None:
    with RC2(WCNF(from_file=str(path))) as solver:
        # If the hard clauses have no solution, RC2 may raise its bound for minutes on end.
        model = solver.compute() if solver.oracle.solve() else None
    if model is None:
        return None
    pressed = (meaning for variable, meaning in meanings(path).items() if variable in model)
    bits = (meaning.removeprefix("button ").split(", x") for meaning in pressed if ", x" in meaning)
    return [int(button) for button, times in bits for _ in range(int(times))]


def panel(chance: random.Random) -> dict[str, Any]:
    rows, cols, states = chance.randint(1, 3), chance.randint(2, 3), chance.choice([2, 2, 3, 4, 6])

    def grid(cells: str) -> list[str]:
        return ["".join(chance.choices(cells, k=cols)) for _ in range(rows)]

    digits = "012345"[:states]
    puzzle = {"kind": "panel", "grid": grid(digits), "states": states}
    puzzle["pattern"] = chance.choice(["cross", "box", "x", "row-column"])
    puzzle["goal"] = chance.choice(["off", "same", grid(digits + "???")])
    puzzle["wrap"] = chance.random() < 0.3
    puzzle["locked"] = chance.sample(range(1, rows * cols + 1), chance.choice([0, 0, 1]))
    return puzzle


def switches(chance: random.Random) -> dict[str, Any]:
    buttons = [chance.sample(range(1, 6), chance.randint(0, 3)) for _ in range(7)]
    start = "".join(chance.choices("012", k=5))
    return {"kind": "switches", "start": start, "buttons": buttons, "states": 3}


def dials(chance: random.Random) -> dict[str, Any]:
    states = chance.choice([[5, 5, 5], [2, 3, 6], [4, 6, 3], [4, 2, 4]])
    buttons = [chance.choices([-3, -2, -1, 1, 2, 3], k=chance.randint(0, 4)) for _ in range(4)]
    start = [chance.randrange(count) for count in states]
    puzzle = {"kind": "switches", "start": start, "buttons": buttons, "states": states}
    puzzle["turn"] = chance.choice(["forward", "both-ways", "any-amount"])
    puzzle["locked"] = chance.sample(range(1, 5), chance.choice([0, 0, 1]))
    return puzzle


def counters(chance: random.Random) -> dict[str, Any]:
    buttons = [chance.sample(range(1, 5), chance.randint(1, 3)) for _ in range(6)]
    return {"kind": "counters", "goal": chance.choices(range(12), k=4), "buttons": buttons}


@pytest.mark.parametrize(
    ("draw", "model", "solver"),
    [
        (panel, "lp", by_highs),
        (switches, "lp", by_highs),
        (dials, "lp", by_highs),
        (counters, "lp", by_highs),
        (panel, "wcnf", by_rc2),
        (switches, "wcnf", by_rc2),
        (dials, "wcnf", by_rc2),
    ],
)
def test_the_optimum_is_the_fewest_presses(
    draw: Callable[[random.Random], dict[str, Any]],
    model: str,
    solver: Callable[[Path], list[int] | None],
    export: Export,
) -> None:
    statuses = set()
    for seed in range(40):
        puzzle = draw(random.Random(seed))
        ours, theirs = allclear.solve(puzzle), solver(export(puzzle, model))
        statuses.add(ours.status)
        moves = set(theirs or []) if puzzle.get("turn") == "any-amount" else theirs or []
        assert (None if theirs is None else len(moves)) == ours.length, puzzle
        assert theirs is None or allclear.verify(puzzle, theirs), puzzle
    assert statuses == {"optimal", "impossible"}


def by_cadical(path: Path) -> list[str] | None:
    """The cells that the vehicle visits."""
    with Cadical195(bootstrap_with=CNF(from_file=str(path)).clauses) as solver:
        if not solver.solve():
            return None
        model = set(solver.get_model())
    return [meaning for variable, meaning in meanings(path).items() if variable in model]


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("rule", ["B3/S23", "B36/S23", "B2/S", "B34/S34"])
def test_a_land_is_satisfiable_from_its_fewest_moves_on(
    rule: str, wrap: bool, export: Export
) -> None:
    solved = 0
    for seed in range(8):
        chance = random.Random(seed)
        rows, cols = chance.randint(3, 4), chance.randint(3, 5)
        cells = chance.choices(".#", [3, 2], k=rows * cols)
        cells[chance.randrange(rows * cols)] = "@"
        grid = ["".join(cells[row * cols : (row + 1) * cols]) for row in range(rows)]
        land = {"kind": "land", "grid": grid, "rule": rule, "wrap": wrap}
        fewest = allclear.solve(land).length
        if fewest is None:
            assert by_cadical(export(land, "cnf", "--moves", "6")) is None, land
            continue
        solved += 1
        for moves in range(max(fewest - 1, 0), fewest + 3):
            visits = by_cadical(export(land, "cnf", "--moves", str(moves)))
            assert (visits is not None) == (moves >= fewest), (land, moves)
            assert visits is None or len(visits) >= fewest
    assert solved


def test_the_comments_name_a_lands_moves(export: Export) -> None:
    land = {"kind": "land", "grid": ["##@", "##.", "..."]}
    assert allclear.solve(land, all=True).solutions == [["S", "NW", "E"]]
    assert by_cadical(export(land, "cnf", "--moves", "3")) == [
        "move 1 to row 2, column 3",
        "move 2 to row 1, column 2",
        "move 3 to row 1, column 3",
    ]
