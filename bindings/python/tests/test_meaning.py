"""A value is not text, a digit has one meaning, and nothing stands in for a puzzle."""

import networkx as nx
import numpy as np
import pandas as pd
import pytest

from allclear import Puzzle, PuzzleError, solve, solve_many, verify

PETERSEN = nx.petersen_graph()
PATH = nx.path_graph("abc")
BUTTONS = "1 -2, 2 3, 3, 4 -1"


@pytest.mark.parametrize(
    ("source", "form"),
    [
        (list(PETERSEN.edges), "edges"),
        (PETERSEN.edges, "edges"),
        (set(PETERSEN.edges), "edges"),
        (list(PETERSEN.edges(data=True)), "edges"),
        (np.array(PETERSEN.edges), "edges"),
        (nx.to_pandas_edgelist(PETERSEN).assign(id=7)[["id", "target", "source"]], "edges"),
        (nx.to_dict_of_lists(PETERSEN), "adjacency"),
        (nx.to_numpy_array(PETERSEN), "adjacency"),
        (nx.to_numpy_array(PETERSEN).tolist(), "adjacency"),
        (nx.to_pandas_adjacency(PETERSEN).iloc[:, ::-1], "adjacency"),
    ],
)
def test_each_is_the_same_graph(source, form):
    assert Puzzle(source, from_=form) == Puzzle(PETERSEN)


def test_edges_keep_their_own_vertices():
    grid = nx.grid_2d_graph(3, 3)
    assert set(solve(list(grid.edges), from_="edges").moves) == set(solve(grid).moves)


@pytest.mark.parametrize(
    ("source", "form", "message"),
    [
        ([(0, 1, 2), (1, 2, 3)], "edges", "just the two ends"),
        (["ab", "bc"], "edges", "just the two ends"),
        ([{"source": "a", "target": "b"}], "edges", "just the two ends"),
        (pd.DataFrame({"to": ["b"], "from": ["a"]}), "edges", "`source` and `target`"),
        (pd.DataFrame({"source": [1], "target": [None]}, dtype="Int64"), "edges", "lost one"),
        (nx.to_pandas_adjacency(PATH).to_dict(), "adjacency", "as in a matrix"),
        (nx.to_pandas_adjacency(PATH).to_dict("list"), "adjacency", "rows of a matrix"),
        (np.array([[0, np.nan]]), "edges", "lost one of its vertices"),
        ([[1, 2], [0], [0]], "adjacency", "a square matrix"),
        (np.triu(np.ones((3, 3))), "adjacency", "keyword `directed`"),
        (pd.DataFrame([[0, 1], [1, 0]], columns=["a", "b"]), "adjacency", "same vertices"),
    ],
)
def test_what_could_be_another_graph_is_refused(source, form, message):
    with pytest.raises(PuzzleError, match=message):
        solve(source, from_=form)


def test_a_set_as_the_goal_is_the_lit_vertices():
    assert solve(nx.path_graph(3), goal={0, 1}).moves == [0]
    with pytest.raises(PuzzleError, match="only where the puzzle has labels"):
        solve("00", goal={0, 1})
    with pytest.raises(PuzzleError, match="cannot be a set"):
        solve(nx.path_graph(3), goal={0, 1, 2}, marks="123")


@pytest.mark.parametrize("start", ["5261", [5, 2, 6, 1], np.array([5, 2, 6, 1]), list("5261")])
def test_a_games_start_is_in_marks_however_it_comes(start):
    assert Puzzle(start, like="lock", buttons=BUTTONS).lights == [4, 1, 5, 0]
    assert Puzzle(like="lock", start=start, buttons=BUTTONS).lights == [4, 1, 5, 0]


def test_a_puzzle_keeps_its_states_under_other_marks():
    puzzle = Puzzle("12/21", states=3)
    assert Puzzle(puzzle, marks="123").lights == puzzle.lights


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"like": "merlin"}, "no start was given"),
        ({"like": Puzzle("110")}, "no start was given"),
        ({"size": 5}, "no puzzle was given"),
        ({"like": "lock", "start": "5261"}, "keyword `buttons`"),
    ],
)
def test_nothing_stands_in_for_what_is_missing(keywords, message):
    with pytest.raises(PuzzleError, match=message):
        solve(None, **keywords)


def test_every_puzzle_of_a_batch_is_locked_by_an_iterator():
    answers = solve_many([PATH, PATH], locked=iter("b"))
    assert [answer.status for answer in answers] == ["impossible"] * 2


def test_the_keyword_labels_renames_the_vertices():
    for source in [nx.to_scipy_sparse_array(PATH), nx.to_pandas_adjacency(PATH), PATH]:
        assert solve(source, from_="adjacency", labels=[1, 2, 3], start={1, 2}).moves == [1]
    assert Puzzle(PATH, labels=dict.fromkeys("zyx").keys()).labels == ("z", "y", "x")


def test_a_repeated_edge_adds_nothing():
    assert Puzzle([*PATH.edges, *PATH.edges], from_="edges") == Puzzle(PATH)
    assert Puzzle(nx.MultiGraph([*PATH.edges, *PATH.edges])) == Puzzle(PATH)


@pytest.mark.parametrize(
    ("source", "keywords", "message"),
    [
        (PATH, {"states": {5, 3, 2}}, "a set has no order"),
        ({"kind": "panel", "size": {5, 3}}, {}, "a set has no order"),
        (PATH, {"states": pd.Series({"c": 5, "b": 3, "a": 2})}, "to_numpy"),
        (PATH, {"start": pd.DataFrame({"lit": [0, 1, 1]}, index=list("cba"))}, "to_numpy"),
        (PATH, {"start": pd.DataFrame([[0, 1, 1]], columns=list("cba"))}, "to_numpy"),
        ([("from", "to"), ("a", "b")], {"from_": "edges", "header": True}, "only text"),
        ([[-1, 1], [1, 1]], {"lit": -1}, "keyword `marks`"),
    ],
)
def test_no_order_and_no_keyword_is_lost(source, keywords, message):
    with pytest.raises(PuzzleError, match=message):
        solve(source, **keywords)


def test_a_claim_goes_by_the_puzzles_own_labels():
    other, answer = nx.path_graph("bac"), solve(PATH)
    with pytest.raises(PuzzleError, match="another order"):
        verify(other, answer)
    assert not verify(other, answer.moves)
    with pytest.raises(PuzzleError, match="not a mask"):
        verify(nx.path_graph(3), np.array([True, False, False]))
