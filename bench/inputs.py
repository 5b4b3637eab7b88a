"""Seeded puzzles, written for allclear and for each peer."""

import itertools
import json
import random

CROSS = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)]


def land(rows: int, cols: int, chance: random.Random) -> list[str]:
    """The rows of a land that is from a quarter to half infected."""
    density = chance.uniform(0.25, 0.5)
    cells = ["#" if chance.random() < density else "." for _ in range(rows * cols)]
    cells[chance.randrange(rows * cols)] = "@"
    return ["".join(cells[row * cols : (row + 1) * cols]) for row in range(rows)]


def corner_blocks(side: int) -> list[str]:
    """The rows of a land with a block in each corner, and the vehicle in the middle."""
    ends = ["##" + "." * (side - 4) + "##"] * 2
    middle = ["." * side] * (side - 4)
    middle[side // 2 - 2] = ("." * (side // 2) + "@").ljust(side, ".")
    return ends + middle + ends


def lands(side: int, count: int) -> str:
    """Square lands, as contest input."""
    chance = random.Random(side)
    cases = ("\n".join([str(side), *land(side, side, chance), ""]) for _ in range(count))
    return "".join(cases) + "0\n"


def contest_panels(copies: int) -> str:
    """Contest input: every legal case so many times, in a random order."""
    patterns = ("".join(marks) for marks in itertools.product(".*", repeat=9))
    cases = [
        f"{rows} {cols}\n{marks[:3]}\n{marks[3:6]}\n{marks[6:]}\n"
        for marks, rows, cols in itertools.product(patterns, range(1, 6), range(1, 6))
    ] * copies
    random.Random(copies).shuffle(cases)
    return "".join(cases) + "0 0\n"


def _scramble(
    lights: int, buttons: list[list[int]], share: float, chance: random.Random, states: int = 2
) -> str:
    """Presses a share of the buttons, each a random number of times."""
    start = [0] * lights
    for button in buttons:
        if chance.random() < share:
            times = chance.randrange(1, states) if states > 2 else 1
            for light in button:
                start[light - 1] = (start[light - 1] + times) % states
    return "".join(map(str, start))


def _switches(start: str, buttons: list[list[int]], states: int = 2) -> str:
    document = {"kind": "switches", "start": start, "buttons": buttons, "states": states}
    return json.dumps(document) + "\n"


def scrambled_panels(
    side: int, count: int, share: float = 0.5, states: int = 2, pattern: str = "cross"
) -> tuple[str, str]:
    """Panels after pressing a share of their buttons: as grids, and as switches."""
    line = range(1 - side, side)
    offsets: list[tuple[int, int]] = {
        "cross": CROSS,
        "box": [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)],
        "row-column": [(0, right) for right in line] + [(down, 0) for down in line if down],
    }[pattern]
    buttons = [
        [
            (y + down) * side + x + right + 1
            for down, right in offsets
            if 0 <= y + down < side and 0 <= x + right < side
        ]
        for y in range(side)
        for x in range(side)
    ]
    chance = random.Random(side)
    starts = [_scramble(side * side, buttons, share, chance, states) for _ in range(count)]
    grids = ([start[row * side : (row + 1) * side] for row in range(side)] for start in starts)
    rules = {"kind": "panel", "states": states, "pattern": pattern}
    panels = "".join(json.dumps({**rules, "grid": grid}) + "\n" for grid in grids)
    return panels, "".join(_switches(start, buttons, states) for start in starts)


def scrambled_box(rows: int, cols: int) -> str:
    """A `box` panel of any shape, after pressing half of its buttons."""
    buttons = [
        [
            row * cols + col + 1
            for row in range(max(y - 1, 0), min(y + 2, rows))
            for col in range(max(x - 1, 0), min(x + 2, cols))
        ]
        for y in range(rows)
        for x in range(cols)
    ]
    start = _scramble(rows * cols, buttons, 0.5, random.Random(cols))
    grid = [start[row * cols : (row + 1) * cols] for row in range(rows)]
    return json.dumps({"kind": "panel", "grid": grid, "pattern": "box"}) + "\n"


def sparse_switches(lights: int, buttons: int, each: list[int], count: int, states: int = 2) -> str:
    """Scrambles with far more buttons than lights, each on one of `each` many at random."""
    chance, puzzles = random.Random(lights), []
    for _ in range(count):
        wiring = [chance.sample(range(1, lights + 1), chance.choice(each)) for _ in range(buttons)]
        puzzles.append(_switches(_scramble(lights, wiring, 0.5, chance, states), wiring, states))
    return "".join(puzzles)


def grid_edges(side: int, count: int) -> str:
    """A button on each edge of a square grid of lights, of which 5% to 50% have been pressed."""
    lights, chance = range(1, side * side + 1), random.Random(side)
    edges = [[light, light + 1] for light in lights if light % side]
    edges += [[light, light + side] for light in lights[:-side]]
    shares = (chance.uniform(0.05, 0.5) for _ in range(count))
    return "".join(_switches(_scramble(len(lights), edges, one, chance), edges) for one in shares)


def dense_switches(lights: int, buttons: int) -> str:
    """A scramble of buttons that each change about half of the lights."""
    return sparse_switches(lights, buttons, [lights // 2, lights // 2 + 1], 1)


def unlit_shape(shape: str, size: list[int], states: int) -> str:
    return json.dumps({"kind": "switches", "shape": shape, "size": size, "states": states})


def _random_rows(rows: int, cols: int) -> list[str]:
    chance = random.Random(cols)
    return ["".join(chance.choice("01") for _ in range(cols)) for _ in range(rows)]


def random_panel(side: int) -> str:
    return json.dumps({"kind": "panel", "grid": _random_rows(side, side)})


def berlekamp(rows: int, cols: int) -> tuple[str, str]:
    """A random start of Berlekamp's game: for allclear, and for `row-choices`."""
    start = _random_rows(rows, cols)
    rules = {"kind": "switches", "shape": "lines", "size": [rows, cols]}
    return json.dumps({**rules, "start": "".join(start)}), "\n".join(start) + "\n"


def alien_tiles() -> str:
    rules = {"kind": "panel", "size": [7, 7], "pattern": "row-column"}
    return json.dumps({**rules, "states": 4, "goal": 2})


def shared_counters(count: int, buttons: int, goal: int) -> str:
    """Counters that each have so many buttons to themselves."""
    own = [[counter] for counter in range(1, count + 1)] * buttons
    return json.dumps({"kind": "counters", "goal": [goal] * count, "buttons": own})


def _machine(chance: random.Random) -> tuple[list[list[int]], list[int]]:
    """Buttons as Advent of Code has them, and goals that some presses reach."""
    size = chance.randint(4, 10)
    buttons = [
        chance.sample(range(1, size + 1), chance.randint(1, size - 1))
        for _ in range(size + chance.randint(-2, 3))
    ]
    presses = [chance.randint(0, 40) for _ in buttons]
    return buttons, [
        sum(times for times, button in zip(presses, buttons, strict=True) if counter in button)
        for counter in range(1, size + 1)
    ]


def counters(count: int) -> str:
    chance = random.Random(count)
    return "".join(
        json.dumps({"kind": "counters", "goal": goal, "buttons": buttons}) + "\n"
        for buttons, goal in (_machine(chance) for _ in range(count))
    )


def machines(count: int) -> str:
    """Advent of Code's own lines. The same presses solve the lights and the counters."""
    chance, lines = random.Random(count), []
    for buttons, goal in (_machine(chance) for _ in range(count)):
        lights = "".join(".#"[value % 2] for value in goal)
        wiring = ") (".join(",".join(str(light - 1) for light in sorted(one)) for one in buttons)
        lines.append(f"[{lights}] ({wiring}) {{{','.join(map(str, goal))}}}\n")
    return "".join(lines)


def unlit_torus(side: int, states: int) -> str:
    return json.dumps({"kind": "panel", "size": [side, side], "wrap": True, "states": states})


def unlit_panel(side: int) -> tuple[str, str]:
    """For allclear, and for M4RI."""
    return json.dumps({"kind": "panel", "size": [side, side]}) + "\n", f"cross {side}\n"


def square_switches(count: int, seed: int) -> tuple[str, str]:
    """As many buttons as lights, each on 21 at random: for allclear, and for M4RI."""
    chance = random.Random(seed)
    buttons = [chance.sample(range(1, count + 1), 21) for _ in range(count)]
    lines = (" ".join(map(str, [len(button), *button])) for button in buttons)
    return _switches("1" * count, buttons), f"switches {count}\n" + "\n".join(lines) + "\n"
