"""Seeded dials, locks of linked plates, and positions of Rubik's Clock."""

import itertools
import json
import random

HOLES = 7
HOURS = 12
STOPS = {"states": HOLES, "goal": HOLES // 2, "turn": "both-ways", "press": "in-range"}


def _lock(plates: int, chance: random.Random) -> tuple[list[int], list[list[int]]]:
    """Each plate drags a few others, with it or against it. A random walk gives the start."""
    numbers = range(1, plates + 1)
    buttons = []
    for plate in numbers:
        others = chance.sample([other for other in numbers if other != plate], chance.randint(0, 3))
        buttons.append([plate, *(other * chance.choice([1, -1]) for other in others)])
    pins = [HOLES // 2] * plates
    for _ in range(100 * plates):
        moved, way = list(pins), chance.choice([1, -1])
        for light in chance.choice(buttons):
            moved[abs(light) - 1] += way if light > 0 else -way
        if all(0 <= pin < HOLES for pin in moved):
            pins = moved
    return pins, buttons


def locks(plates: int, count: int) -> tuple[str, str]:
    """Locks whose pins must all reach the middle hole: for allclear, and for `lock-bfs`."""
    chance, documents, lines = random.Random(plates), [], []
    for _ in range(count):
        pins, buttons = _lock(plates, chance)
        documents.append(
            json.dumps({"kind": "switches", **STOPS, "start": pins, "buttons": buttons}) + "\n"
        )
        lines.append(";".join(" ".join(map(str, part)) for part in [pins, *buttons]) + "\n")
    return "".join(documents), "".join(lines)


def _near_goal(count: int) -> list[int]:
    chance = random.Random(count)
    return [HOLES // 2 + chance.choice([1, -1]) for _ in range(count)]


def free(count: int) -> str:
    """Dials with end stops and a button each, all one step from the goal."""
    buttons = [[dial] for dial in range(1, count + 1)]
    return json.dumps({"kind": "switches", **STOPS, "start": _near_goal(count), "buttons": buttons})


def grid(side: int) -> str:
    """The same as a panel, whose pattern is only the button's own light."""
    start = "".join(map(str, _near_goal(side * side)))
    rows = [start[row * side : (row + 1) * side] for row in range(side)]
    return json.dumps({"kind": "panel", **STOPS, "grid": rows, "pattern": "*"})


def mixed(count: int) -> str:
    """Three dials with 4,536 positions in all, and twelve buttons."""
    chance, states, documents = random.Random(count), [6, 12, 63], []
    rules = {"kind": "switches", "states": states, "turn": "both-ways"}
    for _ in range(count):
        signs = ([chance.choice([0, 0, 1, -1]) for _ in states] for _ in range(12))
        buttons = [[dial * sign for dial, sign in enumerate(own, 1) if sign] for own in signs]
        start = [chance.randrange(own) for own in states]
        documents.append(json.dumps({**rules, "start": start, "buttons": buttons}) + "\n")
    return "".join(documents)


def _clock_buttons() -> list[list[int]]:
    """A button for each set of pins that is up on one face.

    Lights 1 to 9 are the front's dials. The back has five of its own, and sees each corner dial
    from behind, where it turns the other way.
    """
    faces = [[1, 2, 3, 4, 5, 6, 7, 8, 9], [-3, 10, -1, 11, 12, 13, -9, 14, -7]]
    around_pins = [{corner, corner + 1, corner + 3, corner + 4} for corner in (0, 1, 3, 4)]
    return [
        [face[dial] for dial in sorted(set().union(*pins))]
        for face in faces
        for count in range(1, 5)
        for pins in itertools.combinations(around_pins, count)
    ]


def clocks(count: int) -> str:
    """Random positions, all of which can be solved."""
    chance = random.Random(count)
    rules = {"kind": "switches", "states": HOURS, "turn": "any-amount", "buttons": _clock_buttons()}
    starts = ([chance.randrange(HOURS) for _ in range(14)] for _ in range(count))
    return "".join(json.dumps({**rules, "start": start}) + "\n" for start in starts)
