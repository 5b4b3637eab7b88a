"""One input, given to allclear at each vector level and to its peers."""

import itertools
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import measure
from measure import UNPROVED, Measurement

TOOLS = measure.TARGET / "bench"
THREADS = sorted({1, len(measure.CORES)})
# A narrower vector level is worth a row only where it takes at least this long.
TELLING_SECONDS = 0.05


@dataclass(frozen=True)
class Peer:
    name: str
    threads: int
    command: list[str]
    text: str


@dataclass(frozen=True)
class Race:
    name: str
    ours: Callable[..., Measurement]
    text: str
    peers: list[Peer] = field(default_factory=list)


# Each solver's runs, by its number of cores. allclear's name is that of its vector level.
Results = dict[str, dict[int, Measurement]]


def compiled(name: str, program: str, text: str) -> Peer:
    return Peer(name, 1, [str(TOOLS / "release" / program)], text)


def script(name: str) -> list[str]:
    return [sys.executable, str(Path(__file__).parent / "peers" / name)]


def _runs(race: Race) -> Iterator[tuple[str, int, Measurement]]:
    for level, threads in itertools.product(measure.vector_levels(), THREADS):
        with measure.on_cores(threads):
            run = race.ours(race.text, f"--vectors={level}", f"--threads={threads}")
        yield level, threads, run
    for peer in race.peers:
        with measure.on_cores(peer.threads):
            run = measure.program(peer.command, peer.text)
        yield peer.name, peer.threads, run


def _results(race: Race) -> Results:
    runs = list(_runs(race))
    proved = [run for _, _, run in runs if UNPROVED not in run.answers]
    if any(run.answers != proved[0].answers for run in proved):
        sys.exit(f"the answers differ on {race.name}")
    results: Results = {}
    for name, threads, run in runs:
        results.setdefault(name, {})[threads] = run
    return results


def _times(runs: dict[int, Measurement]) -> list[str]:
    def seconds(run: Measurement) -> str:
        return UNPROVED if UNPROVED in run.answers else f"{run.seconds:.3f}"

    return [seconds(runs[threads]) if threads in runs else "" for threads in THREADS]


def _work(work: int | None) -> str:
    if work is None:
        return ""
    for unit, suffix, places in [(10**9, "G", 1), (10**6, "M", 1), (10**3, "k", 0)]:
        if work >= unit:
            return f"{work / unit:.{places}f} {suffix}"
    return str(work)


def _row(*cells: str) -> None:
    print("|" + "".join(f" {cell} |" if cell else " |" for cell in cells), flush=True)


def tables(races: Iterator[Race]) -> None:
    """Prints the table beside the peers as it goes, and then that of the narrower vector levels."""
    best, *narrower = measure.vector_levels()
    cores = [f"{threads} core{'s' * (threads > 1)}" for threads in THREADS]
    _row("set", "solver", *cores, "peak MB", "work")
    print("|---|---|" + "--:|" * (len(cores) + 2))
    by_level = []
    for race in races:
        results = _results(race)
        by_level.append((race.name, [results.pop(level) for level in narrower]))
        for name, runs in results.items():
            megabytes = max(run.peak_bytes for run in runs.values()) / 1e6
            names = (race.name, "**allclear**") if name == best else ("", name)
            _row(*names, *_times(runs), f"{megabytes:.0f}", _work(runs[1].work))

    print()
    _row("set", *(f"{level}, {count}" for level in narrower for count in cores))
    print("|---|" + "--:|" * (len(narrower) * len(cores)))
    for name, levels in by_level:
        if any(runs[1].seconds >= TELLING_SECONDS for runs in levels):
            _row(name, *(time for runs in levels for time in _times(runs)))
