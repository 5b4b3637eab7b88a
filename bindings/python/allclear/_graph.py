"""Graphs and labels. Rust numbers the buttons from 1, and the user knows them by their labels."""

import re
from collections.abc import Hashable, Iterable, Mapping, Sequence
from numbers import Real
from typing import Any

from ._errors import PuzzleError
from ._json import plain

MAX_TURNED = 100_000


def is_graph(value: object) -> bool:
    return hasattr(value, "is_directed") and hasattr(value, "nodes")


def edge_list(graph: Any) -> tuple[bytes, tuple[Hashable, ...]]:
    """The graph in the format `edges`, and its labels."""
    if graph.is_directed():
        raise PuzzleError("expected an undirected graph; `to_undirected()` makes one")
    labels = tuple(graph.nodes)
    if not labels:
        raise PuzzleError("the graph has no vertices", "empty")
    number = {label: index for index, label in enumerate(labels, 1)}
    edges = [f"{number[one]} {number[other]}\n" for one, other in graph.edges()]
    return f"{len(labels)} {len(edges)}\n{''.join(edges)}".encode(), labels


def as_text(labels: Sequence[Hashable]) -> list[str] | None:
    """Names that all differ, for Rust's pictures and sentences, if there are such."""
    for write in (str, repr):
        names = [write(label) for label in labels]
        if all(names) and len(set(names)) == len(names):
            return names
    return None


def from_text(names: Sequence[str]) -> tuple[Hashable, ...]:
    """Rust's labels. If they are all whole numbers, as an edge list's often are, they become so."""
    if all(re.fullmatch("0|[1-9][0-9]{0,99}", name) for name in names):
        return tuple(map(int, names))
    return tuple(names)


def is_by_label(value: object) -> bool:
    """Whether it is a mapping, or a pandas series, whose index says what each value is for."""
    return isinstance(value, Mapping) or (
        hasattr(value, "items") and getattr(value, "ndim", 0) == 1
    )


def locked_list(locked: object) -> object:
    """The buttons to lock. A mask is refused, as it would pass for the buttons 0 and 1."""
    items = plain(locked)
    if isinstance(items, str | bytes) or not isinstance(items, Iterable):
        return items
    items = [plain(item) for item in items]
    cells = [cell for item in items for cell in (item if isinstance(item, list) else [item])]
    are_bits = len(cells) > 2 and all(isinstance(cell, Real) and cell in (0, 1) for cell in cells)
    if are_bits or isinstance(locked, Mapping) or any(isinstance(cell, bool) for cell in cells):
        raise PuzzleError("the keyword `locked` takes the buttons or vertices to lock, not a mask")
    return items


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
    return found


def presses(moves: object, labels: Sequence[Hashable]) -> list[int]:
    """Signed numbers for moves that are each a label, or a label and how far it is turned."""
    moves = plain(moves)
    if not isinstance(moves, Iterable):
        raise PuzzleError("the claim must be a list of labels, such as a graph's vertices")
    known, turns = set(labels), []
    for move in moves:
        is_pair = isinstance(move, tuple | list) and len(move) == 2 and isinstance(move[1], int)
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


def numbered(settings: Mapping[str, Any], labels: Sequence[Hashable]) -> dict[str, Any]:
    """The settings, with no labels left in them."""
    settings = dict(settings)
    if settings.get("locked") is not None:
        settings["locked"] = numbers(settings["locked"], labels, "the keyword `locked`")
    if is_by_label(settings.get("goal")):
        given = settings["goal"]
        goal = dict(given.items())
        if len(goal) < len(given):
            raise PuzzleError("the keyword `goal` names a vertex twice")
        numbers(goal.keys(), labels, "the keyword `goal`")
        for label in labels:
            if label not in goal:
                raise PuzzleError(f'the keyword `goal` needs a state or "?" for vertex {label!r}')
        settings["goal"] = [[goal[label] for label in labels]]
    return settings
