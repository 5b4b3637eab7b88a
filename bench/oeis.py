"""OEIS A075464: the fewest presses that turn every light of an n x n cross panel.

Each solution is replayed here. Where there are few enough, every other solution is tried too, by
code that shares nothing with allclear. A row is an integer with a bit for each column.
"""

import json
import subprocess
import sys
import time

import measure

MAX_ENUMERATED_NULLITY = 20


def _chase(side: int, first: int, needed: int) -> tuple[int, int]:
    """Presses each row to fix the one above. Returns all the presses, and what the last lacks."""
    presses, above, row = 0, 0, first
    for index in range(side):
        presses |= row << (index * side)
        above, row = row, (needed ^ above ^ row ^ row << 1 ^ row >> 1) % (1 << side)
    return presses, row


def _quiet_patterns(side: int) -> list[int]:
    quiet, by_top_bit = [], dict[int, tuple[int, int]]()
    for col in range(side):
        presses, left = _chase(side, 1 << col, 0)
        while left.bit_length() in by_top_bit:
            other_presses, other_left = by_top_bit[left.bit_length()]
            presses, left = presses ^ other_presses, left ^ other_left
        if left:
            by_top_bit[left.bit_length()] = presses, left
        else:
            quiet.append(presses)
    return quiet


def _fewest(presses: int, quiet: list[int]) -> int:
    fewest = presses.bit_count()
    for step in range(1, 1 << len(quiet)):
        presses ^= quiet[(step & -step).bit_length() - 1]
        fewest = min(fewest, presses.bit_count())
    return fewest


def table(last: int) -> None:
    print("| n | fewest | nullity | seconds | checked by |\n|--:|--:|--:|--:|---|")
    for side in range(1, last + 1):
        command = [measure.ALLCLEAR, "solve", "--json", "--time-limit=none", f"--size={side}"]
        started = time.perf_counter()
        answer = json.loads(subprocess.check_output(command))
        seconds = time.perf_counter() - started

        presses, full_row = sum(1 << (button - 1) for button in answer["moves"]), (1 << side) - 1
        if answer["status"] != "optimal" or _chase(side, presses & full_row, full_row) != (
            presses,
            0,
        ):
            sys.exit(f"the answer for {side} is no proved solution")
        fewest, quiet = presses.bit_count(), _quiet_patterns(side)
        is_small = len(quiet) <= MAX_ENUMERATED_NULLITY
        if is_small and _fewest(presses, quiet) != fewest:
            sys.exit(f"the answer for {side} is not the fewest")
        check = "enumeration" if is_small else "replay"
        print(f"| {side} | {fewest} | {len(quiet)} | {seconds:.2f} | {check} |", flush=True)
