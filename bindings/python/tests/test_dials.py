"""Turns back, mixed states, shapes and the nearest ending."""

import pickle
from pathlib import Path

import numpy as np
import pytest

import allclear

KNOBS = {"kind": "switches", "states": [12, 5], "start": [3, 3], "buttons": [[1], [2]]}


def test_moves_and_presses_have_signs() -> None:
    answer = allclear.solve(KNOBS, turn="any-amount")
    assert (answer.length, answer.moves, answer.presses) == (2, [-1, -1, -1, 2, 2], [-3, 2])
    assert allclear.verify(answer.puzzle, [-1, -1, -1, 2, 2]).reason == "it is solved in 2 moves"
    assert pickle.loads(pickle.dumps(answer)) == answer


def test_a_label_is_paired_with_its_sign() -> None:
    knobs = allclear.Puzzle(KNOBS, turn="both-ways", labels=["hours", "days"])
    moves = allclear.solve(knobs).moves
    assert moves == [("hours", -1)] * 3 + [("days", 1)] * 2
    assert allclear.verify(knobs, moves)
    assert allclear.verify(knobs, [("hours", -3), "days", "days"])
    assert allclear.verify(knobs, "hours back 3, days forward 2")
    assert not allclear.verify(knobs, [("hours", 3), ("days", 2)])


def test_keywords_describe_dials() -> None:
    matrix = np.array([[1, -1], [0, 14]])
    gears = allclear.Puzzle(matrix, from_="matrix", states=(4, 6), goal=[1, 1])
    assert gears.to_dict()["buttons"] == [[1, -2], [2, 2]]
    assert allclear.solve(gears).presses == [1, 1]
    assert allclear.solve([[1], [1, 1]], shape="triangle").length == 1
    assert allclear.analyze("panel", shape="lines", size=(3, 4)).rank == 6
    assert "plate 3 back" in (allclear.solve(Path("examples/lock.json"))._repr_svg_() or "")


def test_the_nearest_ending() -> None:
    stuck = {"kind": "switches", "start": "11111", "buttons": [[1, 2, 3]]}
    answer = allclear.solve(stuck, nearest=True)
    assert answer.nearest == allclear.Nearest(wrong=2, moves=[1], proved=True)
    assert allclear.verify(stuck, answer)
    assert "2 wrong" in (allclear.Answer.from_dict(answer.to_dict(), stuck)._repr_svg_() or "")
    assert allclear.solve(stuck).nearest is None
    with pytest.raises(allclear.PuzzleError, match="nearest"):
        allclear.solve("@#", nearest=True)
