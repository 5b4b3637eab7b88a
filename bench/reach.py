"""How many hard lands are proved in the default time, and how near the rest come."""

import json
import random
from collections.abc import Iterator

import inputs
import measure


def _documents(grids: list[list[str]], rule: str = "B3/S23") -> str:
    return "".join(json.dumps({"kind": "land", "grid": g, "rule": rule}) + "\n" for g in grids)


def _random(rows: int, cols: int, count: int) -> list[list[str]]:
    chance = random.Random(rows * cols)
    return [inputs.land(rows, cols, chance) for _ in range(count)]


def _sets() -> Iterator[tuple[str, str]]:
    for side, count in (24, 12), (28, 12), (32, 6), (64, 3):
        yield f"random {side}x{side}", inputs.lands(side, count)
    yield "random 4x64", _documents(_random(4, 64, 6))
    for rows, cols in (6, 6), (5, 7):
        name = f"random {rows}x{cols} under `B1357/S1357`"
        yield name, _documents(_random(rows, cols, 6), "B1357/S1357")
    yield "14x14, with a block in each corner", _documents([inputs.corner_blocks(14)])


def _span(numbers: list[int]) -> str:
    ends = sorted({min(numbers), max(numbers)}) if numbers else []
    return " to ".join(map(str, ends))


def table() -> None:
    print("| lands | tried | proved | plans of the rest | their lower bounds | with no plan |")
    print("|---|--:|--:|---|---|--:|")
    for name, text in _sets():
        run = measure.once([measure.ALLCLEAR, "solve", "--json", "--no-moves"], text)
        answers = [json.loads(line) for line in run.answers]
        rest = [answer for answer in answers if answer["status"] not in ("optimal", "impossible")]
        plans = [answer["length"] for answer in rest if "length" in answer]
        bounds = [answer["lower_bound"] for answer in rest]
        counts = f"{len(answers)} | {len(answers) - len(rest)}"
        spans = f"{_span(plans)} | {_span(bounds)}"
        print(f"| {name} | {counts} | {spans} | {len(rest) - len(plans)} |", flush=True)
