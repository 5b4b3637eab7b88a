"""Puzzles on which a short program for just that puzzle is the one to beat."""

from collections.abc import Iterator
from functools import partial

import dials
import inputs
import measure
from race import Peer, Race, compiled, script


def _machines(count: int) -> Iterator[Race]:
    text, name = inputs.machines(count), f"of {count:,} Advent of Code machines"
    peer = compiled("button sets", "button-sets", text)
    yield Race(f"the lights {name}", measure.solve, text, [peer])
    yield Race(f"the counters {name}", measure.counters, text)


def _nearest(rows: int, cols: int) -> Race:
    text, for_peer = inputs.berlekamp(rows, cols)
    peer = compiled("row choices", "row-choices", for_peer)
    name = f"the nearest ending of Berlekamp's game on {rows}x{cols}"
    return Race(name, measure.nearest, text, [peer])


def _matching(side: int, count: int) -> Race:
    text = inputs.grid_edges(side, count)
    name = f"{count} sets of switches on the edges of a {side}x{side} grid"
    return Race(name, measure.solve, text, [Peer("PyMatching", 1, script("matching.py"), text)])


def races() -> Iterator[Race]:
    yield from _machines(20_000)
    yield _matching(100, 40)
    yield from (_nearest(rows, cols) for rows, cols in [(4, 40), (4, 4000), (20, 200)])
    yield Race(
        "the nearest ending of a random 39x39 panel", measure.nearest, inputs.random_panel(39)
    )
    for count in (20, 20_000):
        yield Race(f"{count:,} free dials with end stops", measure.runs, dials.free(count))
    yield Race("a 5x5 grid of dials with end stops", measure.runs, dials.grid(5))
    yield Race("the fewest runs of 1,000 locks of 6 plates", measure.runs, dials.locks(6, 1000)[0])
    yield Race("the fewest runs of 5 locks of 20 plates", measure.runs, dials.locks(20, 5)[0])
    yield Race(
        "the census of a lock of 8 plates",
        partial(measure.analyze, "--census", "by_length"),
        dials.locks(8, 1)[0],
    )
    yield Race("every shortest solution of 20 sets of three dials", measure.count, dials.mixed(20))
    yield Race(
        "every shortest solution of two counters of 100,000, with three buttons each",
        measure.count,
        inputs.shared_counters(2, 3, 100_000),
    )
    yield Race(
        "an unlit ring of 19,998 with 4 states",
        measure.solve,
        inputs.unlit_shape("ring", [19_998] * 2, 4),
    )
    yield Race("20 buttons on 20,000 lights", measure.solve, inputs.dense_switches(20_000, 20))
    yield Race(
        "a hard start of Alien Tiles",
        partial(measure.analyze, "--hardest", "hardest_upper_bound"),
        inputs.alien_tiles(),
    )
