"""Seeded puzzles, written for allclear and for each peer."""

import json
import random

CROSS = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)]


def lands(side: int, count: int) -> str:
    """Contest input: each land is from a quarter to half infected."""
    chance, cases = random.Random(side), []
    for _ in range(count):
        density = chance.uniform(0.25, 0.5)
        cells = ["#" if chance.random() < density else "." for _ in range(side * side)]
        cells[chance.randrange(side * side)] = "@"
        rows = ("".join(cells[row * side : (row + 1) * side]) for row in range(side))
        cases.append(f"{side}\n" + "\n".join(rows) + "\n")
    return "".join(cases) + "0\n"


def _scramble(lights: int, buttons: list[list[int]], share: float, chance: random.Random) -> str:
    states = [0] * lights
    for button in buttons:
        if chance.random() < share:
            for light in button:
                states[light - 1] ^= 1
    return "".join(map(str, states))


def _switches(start: str, buttons: list[list[int]]) -> str:
    return json.dumps({"kind": "switches", "start": start, "buttons": buttons}) + "\n"


def scrambled_panels(side: int, count: int, share: float = 0.5) -> tuple[str, str]:
    """Cross panels after pressing a share of their buttons: as grids, and as switches."""
    buttons = [
        [
            (y + down) * side + x + right + 1
            for down, right in CROSS
            if 0 <= y + down < side and 0 <= x + right < side
        ]
        for y in range(side)
        for x in range(side)
    ]
    chance = random.Random(side)
    starts = [_scramble(side * side, buttons, share, chance) for _ in range(count)]
    grids = ([start[row * side : (row + 1) * side] for row in range(side)] for start in starts)
    panels = "".join(json.dumps({"kind": "panel", "grid": grid}) + "\n" for grid in grids)
    return panels, "".join(_switches(start, buttons) for start in starts)


def sparse_switches(lights: int, count: int, each: int, share: float) -> str:
    """Far more buttons than lights, each on a few at random."""
    chance = random.Random(lights)
    buttons = [chance.sample(range(1, lights + 1), each) for _ in range(count)]
    return _switches(_scramble(lights, buttons, share, chance), buttons)


def unlit_panel(side: int) -> tuple[str, str]:
    """For allclear, and for M4RI."""
    return json.dumps({"kind": "panel", "size": [side, side]}) + "\n", f"cross {side}\n"


def square_switches(count: int, seed: int) -> tuple[str, str]:
    """As many buttons as lights, each on 21 at random: for allclear, and for M4RI."""
    chance = random.Random(seed)
    buttons = [chance.sample(range(1, count + 1), 21) for _ in range(count)]
    lines = (" ".join(map(str, [len(button), *button])) for button in buttons)
    return _switches("1" * count, buttons), f"switches {count}\n" + "\n".join(lines) + "\n"
