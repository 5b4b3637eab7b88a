"""The fewest presses by OR-Tools CP-SAT: `cp_sat.py WORKERS SECONDS < puzzles.jsonl`.

It takes switches and counters, and prints a line for each, and its branches on standard error.
"""

import json
import sys

from ortools.sat.python import cp_model


def switches(start: str, buttons: list[list[int]], states: int) -> cp_model.CpModel:
    model = cp_model.CpModel()
    pressed = [model.new_int_var(0, states - 1, "") for _ in buttons]
    touching: list[list[cp_model.IntVar]] = [[] for _ in start]
    for variable, lights in zip(pressed, buttons, strict=True):
        for light in lights:
            touching[light - 1].append(variable)
    # A multiple written out gives the linear relaxation something to hold, which an XOR does not.
    for state, variables in zip(start, touching, strict=True):
        turns = model.new_int_var(0, len(variables) * (states - 1) // states, "")
        model.add(sum(variables) == -int(state) % states + states * turns)
    model.minimize(sum(pressed))
    return model


def counters(goal: list[int], buttons: list[list[int]]) -> cp_model.CpModel:
    model = cp_model.CpModel()
    pressed = [model.new_int_var(0, min(goal[at - 1] for at in button), "") for button in buttons]
    for counter, total in enumerate(goal, 1):
        adding = (
            times for times, button in zip(pressed, buttons, strict=True) if counter in button
        )
        model.add(sum(adding) == total)
    model.minimize(sum(pressed))
    return model


def fewest(model: cp_model.CpModel, solver: cp_model.CpSolver) -> str:
    status = solver.solve(model)
    if status == cp_model.OPTIMAL:
        return str(round(solver.objective_value))
    return "-1" if status == cp_model.INFEASIBLE else "unproved"


def main() -> None:
    solver, branches = cp_model.CpSolver(), 0
    solver.parameters.num_workers = int(sys.argv[1])
    solver.parameters.max_time_in_seconds = float(sys.argv[2])
    for line in sys.stdin:
        puzzle = json.loads(line)
        if puzzle["kind"] == "counters":
            model = counters(puzzle["goal"], puzzle["buttons"])
        else:
            model = switches(puzzle["start"], puzzle["buttons"], puzzle["states"])
        print(fewest(model, solver))
        branches += solver.num_branches
    print(branches, file=sys.stderr)


if __name__ == "__main__":
    main()
