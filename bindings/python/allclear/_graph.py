"""NetworkX graphs. Rust numbers the vertices from 1, and the user knows them by their labels."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any

from ._errors import PuzzleError
from ._json import plain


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


def numbers(vertices: object, labels: Sequence[Hashable], what: str) -> list[int]:
    vertices = plain(vertices)
    if isinstance(vertices, str | bytes) or not isinstance(vertices, Iterable):
        raise PuzzleError(f"{what} must be a list of the graph's vertices")
    number = {label: index for index, label in enumerate(labels, 1)}
    found = []
    for vertex in vertices:
        try:
            found.append(number[vertex])
        except (KeyError, TypeError):
            raise PuzzleError(f"{what} has {vertex!r}, which is no vertex of the graph") from None
    return found


def numbered(settings: Mapping[str, Any], labels: Sequence[Hashable]) -> dict[str, Any]:
    """The settings, with no labels left in them."""
    settings = dict(settings)
    if settings.get("locked") is not None:
        settings["locked"] = numbers(settings["locked"], labels, "the keyword `locked`")
    if isinstance(goal := settings.get("goal"), Mapping):
        numbers(goal.keys(), labels, "the keyword `goal`")
        for label in labels:
            if label not in goal:
                raise PuzzleError(f'the keyword `goal` needs a state or "?" for vertex {label!r}')
        settings["goal"] = [[goal[label] for label in labels]]
    return settings
