"""Runs allclear and its peers on the same inputs, checks that they agree, and prints Markdown."""

import argparse
import itertools
from collections.abc import Iterator
from pathlib import Path

import cliffs
import dials
import inputs
import measure
import methods
import oeis
import reach
import scaling
import sweep
from race import THREADS, TOOLS, Peer, Race, compiled, script, tables


def land_race(side: int, count: int) -> Race:
    text = inputs.lands(side, count)
    programs = {"bitboard BFS": "bitboard-bfs", "`pathfinding`": "pathfinding-bfs"}
    peers = [compiled(name, program, text) for name, program in programs.items() if side <= 10]
    # It cannot prove a land impossible, and many of the smallest are.
    if side >= 10:
        command = [*script("cadical.py"), measure.ALLCLEAR, str(measure.LIMIT_SECONDS)]
        peers.append(Peer("CaDiCaL", 1, command, text))
    return Race(f"{count:,} lands of {side}x{side}", measure.judge, text, peers)


def fewest_race(name: str, text: str, as_switches: str) -> Race:
    command = script("cp_sat.py")
    peers = [
        Peer("CP-SAT", count, [*command, str(count), str(measure.LIMIT_SECONDS)], as_switches)
        for count in THREADS
    ]
    return Race(name, measure.solve, text, peers)


def contest_panel_race(copies: int) -> Race:
    text = inputs.contest_panels(copies)
    peer = compiled("word elimination", "word-elimination", text)
    return Race(f"{12_800 * copies:,} contest panels", measure.judge, text, [peer])


def switches_race(name: str, text: str) -> Race:
    return fewest_race(name, text, text)


def lock_race(plates: int, count: int) -> Race:
    text, for_peer = dials.locks(plates, count)
    peer = compiled("lock BFS", "lock-bfs", for_peer)
    return Race(f"{count:,} locks of {plates} plates", measure.solve, text, [peer])


def m4ri_race(name: str, text: str, for_m4ri: str) -> Race:
    return Race(name, measure.solve, text, [Peer("M4RI", 1, [str(TOOLS / "m4ri")], for_m4ri)])


def races() -> Iterator[Race]:
    yield land_race(5, 100_000)
    yield land_race(10, 20)
    yield land_race(20, 10)
    yield contest_panel_race(40)
    yield fewest_race("200 scrambled 5x5 panels", *inputs.scrambled_panels(5, 200))
    yield fewest_race("a scrambled 39x39 panel", *inputs.scrambled_panels(39, 1))
    yield fewest_race(
        "a 79x79 panel with 3% of its buttons pressed", *inputs.scrambled_panels(79, 1, 0.03)
    )
    yield switches_race(
        "900 switches on 300 lights, two lights each", inputs.sparse_switches(300, 900, [2], 1)
    )
    yield switches_race(
        "10 sets of 240 switches on 120 lights, two or three each",
        inputs.sparse_switches(120, 240, [2, 3], 10),
    )
    yield switches_race(
        "10 sets of 120 switches on 60 lights, two or three each, 3 states",
        inputs.sparse_switches(60, 120, [2, 3], 10, states=3),
    )
    yield switches_race(
        "10 sets of 25 switches on 4 lights, 9 states",
        inputs.sparse_switches(4, 25, [1, 2, 3], 10, states=9),
    )
    yield fewest_race(
        "a 19x19 `row-column` panel with 1% of its buttons pressed, 4 states",
        *inputs.scrambled_panels(19, 1, 0.01, 4, "row-column"),
    )
    yield switches_race("200 machines of counters", inputs.counters(200))
    yield lock_race(6, 1000)
    for plates in (10, 20):
        yield Race(f"5 locks of {plates} plates", measure.solve, dials.locks(plates, 5)[0])
    yield switches_race("a position of Rubik's Clock", dials.clocks(1))
    for name, text in [
        ("a scrambled 79x79 panel, with 2^64 solutions", inputs.scrambled_panels(79, 1)[0]),
        (
            "a scrambled 35x35 `box` panel, with 2^69",
            inputs.scrambled_panels(35, 1, pattern="box")[0],
        ),
        (
            "a scrambled 38x38 panel with 3 states, and 3^19",
            inputs.scrambled_panels(38, 1, 2 / 3, 3)[0],
        ),
        ("100 positions of Rubik's Clock", dials.clocks(100)),
        ("an unlit 31x31 torus, with 2^40", inputs.unlit_torus(31, 2)),
        ("an unlit 12x12 torus with 4 states, and 4^16", inputs.unlit_torus(12, 4)),
    ]:
        yield Race(name, measure.solve, text)
    yield m4ri_race("an unlit 3000x3000 panel", *inputs.unlit_panel(3000))
    candidates = (inputs.square_switches(10_000, seed) for seed in itertools.count())
    regular = next(
        texts
        for texts in candidates
        if measure.program([str(TOOLS / "m4ri")], texts[1]).answers != ["singular"]
    )
    yield m4ri_race("10,000 switches on 10,000 lights", *regular)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="run the sets whose names hold this text")
    parser.add_argument(
        "--plot",
        type=Path,
        help="draw time against size to this file, relative to bench/, and run no sets",
    )
    parser.add_argument(
        "--oeis", action="store_true", help="prove OEIS A075464 up to 130, and run no sets"
    )
    parser.add_argument(
        "--reach", action="store_true", help="count the hard lands proved, and run no sets"
    )
    parser.add_argument(
        "--methods", action="store_true", help="switch each special method off, and run no sets"
    )
    parser.add_argument(
        "--sweep", action="store_true", help="look for losses to CP-SAT and HiGHS, and run no sets"
    )
    parser.add_argument(
        "--cliffs", action="store_true", help="race the specialists, in place of the usual sets"
    )
    options = parser.parse_args()
    if options.sweep:
        sweep.table(options.only)
        return
    if options.methods:
        methods.table()
        return
    if options.reach:
        reach.table()
        return
    if options.oeis:
        oeis.table(130)
        return
    if options.plot:
        scaling.plot(options.plot)
        return
    chosen = cliffs.races() if options.cliffs else races()
    tables(race for race in chosen if options.only in race.name)


if __name__ == "__main__":
    main()
