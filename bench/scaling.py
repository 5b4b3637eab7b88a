"""Plots time against size."""

from pathlib import Path
from statistics import median

import matplotlib.pyplot as plt

import inputs
import measure

LANDS_PER_SIZE = 9


def _land_seconds(command: list[str], side: int) -> float:
    lines = inputs.lands(side, LANDS_PER_SIZE).splitlines(keepends=True)
    cases = (
        "".join(lines[case * (side + 1) : (case + 1) * (side + 1)])
        for case in range(LANDS_PER_SIZE)
    )
    return median(measure.program(command, case).seconds for case in cases)


def plot(path: Path) -> None:
    plt.rcParams["svg.fonttype"] = "none"
    figure, (lands, panels) = plt.subplots(1, 2, figsize=(9, 3.6), layout="constrained")

    ours = [measure.ALLCLEAR, "solve", "--json", "--time-limit", "3s"]
    plain = [str(measure.TARGET / "bench" / "release" / "bitboard-bfs")]
    for name, command, sides, style in (
        ("allclear", ours, range(6, 25, 2), "o-"),
        ("bitboard BFS", plain, range(6, 11), "s--"),
    ):
        lands.semilogy(sides, [_land_seconds(command, side) for side in sides], style, label=name)
    lands.set_title(f"Random lands, median of {LANDS_PER_SIZE}")
    lands.set_xticks(range(6, 25, 2))

    panel_sides = [300, 1000, 3000, 10_000, 30_000]
    texts = [inputs.unlit_panel(side) for side in panel_sides]
    panels.loglog(
        panel_sides, [measure.solve(text).seconds for text, _ in texts], "o-", label="allclear"
    )
    m4ri = [str(measure.TARGET / "bench" / "m4ri")]
    panels.loglog(
        panel_sides[:3],
        [measure.program(m4ri, text).seconds for _, text in texts[:3]],
        "s--",
        label="chasing and M4RI",
    )
    panels.set_title("Cross panels, from unlit to lit")

    for axes in lands, panels:
        axes.set(xlabel="side", ylabel="seconds, whole process")
        axes.grid(alpha=0.3)
        axes.legend()
    figure.savefig(path, metadata={"Date": None})
