"""Graphs and labels. Rust numbers the buttons from 1, and the user knows them by their labels."""

import ast
import re
import warnings
from collections.abc import Hashable, Iterable, Mapping, Sequence, Set
from numbers import Integral, Real
from typing import Any

from . import _matrix
from ._errors import PuzzleError
from ._json import plain

MAX_TURNED = 100_000
# A longer label is left as text.
MAX_LITERAL = 200
TEXT = (str, bytes, bytearray)


def is_graph(value: object) -> bool:
    return hasattr(value, "is_directed") and hasattr(value, "nodes")


def as_neighbours(
    source: Any, settings: Mapping[str, Any]
) -> tuple[Any, tuple[Hashable, ...] | None, Mapping[str, Any]]:
    """A graph as each vertex's neighbours by their numbers, with its labels and how to read it.

    Its vertices may be any objects, which Rust could not hand back. Other sources pass unchanged.
    """
    form, directed = settings.get("from_"), settings.get("directed")
    if is_graph(source):
        if directed not in (None, source.is_directed()):
            message = "the graph says whether it is directed; leave out the keyword `directed`"
            raise PuzzleError(message)
        labels, edges, directed = tuple(source.nodes), source.edges(), source.is_directed()
    elif _matrix.is_sparse(source) and form in ("matrix", "grid"):
        return _matrix.sparse_rows(source), None, settings
    elif _matrix.is_sparse(source) and form == "adjacency":
        edges, labels = _matrix.sparse_edges(source), tuple(range(source.shape[0]))
        directed = True if directed is None else directed
    elif _matrix.is_sparse(source):
        raise PuzzleError(
            "a sparse matrix could be a graph, the lights of each button, or a board; say which "
            'with "adjacency", "matrix" or "grid" for the keyword `from_`',
            "ambiguous",
        )
    elif form == "edges" and isinstance(source, Iterable) and not isinstance(source, TEXT):
        edges = _pairs(source)
        labels = _vertices(vertex for edge in edges for vertex in edge)
    elif form == "adjacency" and isinstance(source, Mapping):
        edges = [(vertex, other) for vertex in source for other in _neighbours(source[vertex])]
        labels = _vertices([*source, *(other for _, other in edges)])
    elif form == "adjacency" and hasattr(source, "columns"):
        labels = tuple(source.index.tolist())
        if len(labels) != len(source.columns) or set(labels) != set(source.columns):
            raise PuzzleError("an adjacency table needs the same vertices as its index and columns")
        return _labelled(source[list(labels)], labels, settings)
    else:
        return source, None, settings

    number = {label: index for index, label in enumerate(labels)}
    neighbours: dict[int, list[int]] = {index: [] for index in range(len(labels))}
    # Edges may repeat, but Rust must see a neighbour that does, as that is the sign of a matrix.
    for one, other in edges if form == "adjacency" and not is_graph(source) else set(edges):
        neighbours[number[one]].append(number[other])
    return _labelled(neighbours, labels, {**settings, "from_": "adjacency", "directed": directed})


def _labelled(
    graph: Any, vertices: tuple[Hashable, ...], settings: Mapping[str, Any]
) -> tuple[Any, tuple[Hashable, ...] | None, Mapping[str, Any]]:
    """The vertices are the labels, unless a keyword gives others."""
    if settings.get("labels") is not None:
        return graph, None, settings
    return graph, vertices, {**settings, "labels": as_text(vertices) or None}


def _pairs(edges: Any) -> list[tuple[Any, Any]]:
    """A third item could be a weight or follow an id, so only a dict of attributes is ignored."""
    if hasattr(edges, "columns") and {"source", "target"} <= set(edges.columns):
        edges = edges[["source", "target"]]
    elif any(isinstance(column, str) for column in getattr(edges, "columns", ())):
        raise PuzzleError("a table of edges needs the columns `source` and `target`")
    pairs = []
    for index, edge in enumerate(plain(edges)):
        ends = plain(edge)
        is_list = isinstance(ends, Iterable) and not isinstance(ends, (*TEXT, Mapping))
        ends = list(ends) if is_list else []
        if len(ends) != 2 and not (len(ends) == 3 and isinstance(ends[2], Mapping)):
            raise PuzzleError(f"at [{index}]: expected just the two ends of an edge", "syntax")
        pairs.append((plain(ends[0]), plain(ends[1])))
    return pairs


def _neighbours(others: Any) -> Iterable[Any]:
    if isinstance(others, TEXT) or not isinstance(others, Iterable):
        raise PuzzleError(f"expected a list of neighbours, found {others!r}", "syntax")
    if hasattr(others, "items") and any(isinstance(v, Real) and v == 0 for _, v in others.items()):
        raise PuzzleError("a neighbour has the value 0, as in a matrix; list only the neighbours")
    return map(plain, others)


def _vertices(named: Iterable[Any]) -> tuple[Hashable, ...]:
    """In the order that a file's would have: rising if all are numbers, and else as they occur."""
    try:
        vertices = list(dict.fromkeys(named))
    except TypeError as error:
        raise PuzzleError(f"a vertex must be hashable: {error}") from None
    if any(map(_is_missing, vertices)):
        raise PuzzleError("an edge has lost one of its vertices")
    return tuple(sorted(vertices) if all(isinstance(v, Real) for v in vertices) else vertices)


def _is_missing(vertex: Any) -> bool:
    try:
        return vertex is None or bool(vertex != vertex)
    except TypeError:
        # The missing value of pandas is neither equal nor unequal to itself.
        return True


def as_text(labels: Sequence[Hashable]) -> list[str] | None:
    """Names that all differ, for Rust's documents and sentences, if there are such.

    Those from which `from_text` gives the same labels back come first.
    """
    choices = [[write(label) for label in labels] for write in (str, repr)]
    usable = [names for names in choices if all(names) and len(set(names)) == len(names)]
    exact = (names for names in usable if from_text(names) == tuple(labels))
    return next(exact, usable[0] if usable else None)


def from_text(names: Sequence[str]) -> tuple[Hashable, ...]:
    """Rust's labels. If all are values as Python prints them, such as `(0, 1)`, they are so."""
    if all(re.fullmatch("0|[1-9][0-9]{0,99}", name) for name in names):
        return tuple(map(int, names))
    if not all(re.match(r"[-('\"0-9]", name) and len(name) <= MAX_LITERAL for name in names):
        return tuple(names)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            values = tuple(map(ast.literal_eval, names))
        is_exact = list(map(repr, values)) == list(names) and len(set(values)) == len(names)
    except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        is_exact = False
    return values if is_exact else tuple(names)


def names_lights(value: object) -> bool:
    """Whether it is a set of lit lights, or a mapping or a pandas series whose keys are lights."""
    if value is None or isinstance(value, TEXT):
        return False
    is_series = hasattr(value, "items") and getattr(value, "ndim", 0) == 1
    return is_series or isinstance(value, Mapping | Set)


def locked(buttons: object, labels: Sequence[Hashable] | None) -> object:
    """The buttons to lock. A mask is refused, as it would pass for the buttons 0 and 1."""
    items = plain(buttons)
    if isinstance(items, Iterable) and not isinstance(items, TEXT):
        items = [plain(item) for item in items]
        cells = [cell for item in items for cell in (item if isinstance(item, list) else [item])]
        are_bits = len(cells) > 2 and all(isinstance(c, Real) and c in (0, 1) for c in cells)
        if are_bits or isinstance(buttons, Mapping) or any(isinstance(c, bool) for c in cells):
            message = "the keyword `locked` takes the buttons or vertices to lock, not a mask"
            raise PuzzleError(message)
    if labels:
        return numbers(items, labels, "the keyword `locked`")
    # Rust takes text for a label, or else for a button's number.
    return [str(button) for button in items] if isinstance(items, list) else items


def numbers(vertices: object, labels: Sequence[Hashable], what: str) -> list[int]:
    vertices = plain(vertices)
    if isinstance(vertices, str | bytes) or not isinstance(vertices, Iterable):
        raise PuzzleError(f"{what} must be a list of labels, such as a graph's vertices")
    number = {label: index for index, label in enumerate(labels, 1)}
    found = []
    for vertex in vertices:
        try:
            found.append(number[vertex])
        except (KeyError, TypeError):
            raise PuzzleError(f"{what} has {vertex!r}, which labels no vertex or button") from None
        if isinstance(vertex, bool) and not isinstance(labels[found[-1] - 1], bool):
            raise PuzzleError(f"{what} takes labels, such as a graph's vertices, and not a mask")
    return found


def presses(moves: object, labels: Sequence[Hashable]) -> list[int]:
    """Signed numbers for moves that are each a label, or a label and how far it is turned."""
    moves = plain(moves)
    if not isinstance(moves, Iterable):
        raise PuzzleError("the claim must be a list of labels, such as a graph's vertices")
    known, turns = set(labels), []
    for move in moves:
        is_pair = (
            isinstance(move, tuple | list) and len(move) == 2 and isinstance(move[1], Integral)
        )
        is_turn = is_pair and isinstance(move[0], Hashable) and tuple(move) not in known
        turns.append(tuple(move) if is_turn and move[0] in known else (move, 1))
    if any(abs(amount) > MAX_TURNED for _, amount in turns):
        raise PuzzleError(f"the claim has a turn of more than {MAX_TURNED} presses")
    buttons = numbers([label for label, _ in turns], labels, "the claim")
    return [
        button if amount > 0 else -button
        for button, (_, amount) in zip(buttons, turns, strict=True)
        for _ in range(abs(amount))
    ]


def in_order(
    given: Any, labels: Sequence[Hashable] | None, keyword: str, has_marks: bool
) -> list[list[Any]]:
    """A start or a goal that goes by labels, as one row in the order of the lights."""
    what = f"the keyword `{keyword}`"
    if labels is None:
        raise PuzzleError(f"{what} can name lights only where the puzzle has labels")
    is_set = isinstance(given, Set)
    if is_set and has_marks:
        raise PuzzleError(f"{what} needs a mark for each vertex, so it cannot be a set")
    states = dict.fromkeys(given, 1) if is_set else dict(given.items())
    if len(states) < len(given):
        raise PuzzleError(f"{what} names a vertex twice")
    numbers(states.keys(), labels, what)
    if has_marks or (keyword == "goal" and not is_set):
        for label in labels:
            if label not in states:
                raise PuzzleError(f"{what} needs a state for vertex {label!r}")
    return [[states.get(label, 0) for label in labels]]
