"""The fewest presses by OR-Tools CP-SAT: `cp_sat.py WORKERS SECONDS < switches.jsonl`.

It prints a line for each puzzle, and the branches that it took on standard error.
"""

import json
import sys

from ortools.sat.python import cp_model


def fewest(start: str, buttons: list[list[int]], states: int, solver: cp_model.CpSolver) -> str:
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
        print(fewest(puzzle["start"], puzzle["buttons"], puzzle["states"], solver))
        branches += solver.num_branches
    print(branches, file=sys.stderr)


if __name__ == "__main__":
    main()
