"""The fewest moves by CaDiCaL: `cadical.py ALLCLEAR SECONDS < contest input of square lands`.

It asks for 0, 1, 2... moves, each time on the clauses of `allclear export`.
"""

import itertools
import subprocess
import sys
import time

SATISFIABLE, UNSATISFIABLE = 10, 20


def fewest(allclear: str, land: str, deadline: float) -> str:
    for moves in itertools.count():
        export = [allclear, "export", "--format=cnf", f"--moves={moves}"]
        clauses = subprocess.check_output(export, input=land.encode())
        solve = ["cadical", "--quiet", "-n", "-t", str(max(0, round(deadline - time.monotonic())))]
        code = subprocess.run(solve, input=clauses, capture_output=True, check=False).returncode
        if code == SATISFIABLE:
            return str(moves)
        if code != UNSATISFIABLE or time.monotonic() > deadline:
            break
    return "unproved"


def main() -> None:
    tokens, deadline = iter(sys.stdin.read().split()), time.monotonic() + float(sys.argv[2])
    while side := int(next(tokens)):
        print(fewest(sys.argv[1], "\n".join(itertools.islice(tokens, side)), deadline))


if __name__ == "__main__":
    main()
