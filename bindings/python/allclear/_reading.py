"""Python's many kinds of source, as the text or the value that Rust reads."""

import json
import os
from collections.abc import Hashable, Mapping, Set
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias

from . import _graph, _json, _matrix, _native
from ._errors import PuzzleError, warn

Labels: TypeAlias = tuple[Hashable, ...] | None

# These formats say what the buttons change, and give no start and no goal.
WIRINGS = ("edges", "adjacency", "graph6", "matrix")
# Where a board comes apart from its starts, these keywords are about the starts.
FOR_STARTS = ("start", "lit", "vehicle", "values", "buttons")


class Known(NamedTuple):
    """A puzzle that has been read already."""

    level: _native.Level
    labels: Labels

    def document(self) -> dict[str, Any]:
        """It holds numbers, whichever marks it is given next."""
        document: dict[str, Any] = json.loads(self.level.json())
        return document | {"values": "numbers"}


def read(
    source: Any, settings: Mapping[str, Any], wanted: Literal["all", "one", "board"]
) -> tuple[list[_native.Level], Labels]:
    """The puzzles, and a graph's labels."""
    if not settings:
        return _read_source(source, settings, wanted)
    like = settings.get("like")
    if like is not None and not isinstance(like, str):
        return _read_like(source, settings, wanted)

    # The labels are not known until the source has been read, so what goes by them must wait.
    later = {
        key: settings[key] for key in ("start", "goal") if _graph.names_lights(settings.get(key))
    }
    if not later:
        return _read_source(source, settings, wanted)
    first = {key: value for key, value in settings.items() if key not in later}
    levels, labels = _read_source(
        source, _with_default_goal(source, first, "start" in later), wanted
    )
    known = [Known(level, labels) for level in levels]
    return [_read_source(each, _by_position(later, each), "one")[0][0] for each in known], labels


def _read_like(
    source: Any, settings: Mapping[str, Any], wanted: Literal["all", "one", "board"]
) -> tuple[list[_native.Level], Labels]:
    like = settings["like"]
    for_board = {key: value for key, value in settings.items() if key not in ("like", "start")}
    [level], labels = read(like, _with_default_goal(like, for_board, True), "one")
    board = Known(level, labels)
    for_starts = _by_position({key: settings.get(key) for key in FOR_STARTS}, board)
    if _graph.names_lights(source) and not (isinstance(source, Mapping) and "kind" in source):
        source = _by_position({"start": source}, board)["start"]
    # Marks are the default for starts, and must not be taken for a word about the board.
    if for_starts["values"] == "marks":
        del for_starts["values"]
    levels, _ = _read_source(source, {**for_starts, "like": board.document()}, wanted)
    return levels, labels


def _with_default_goal(source: Any, settings: dict[str, Any], gets_start: bool) -> dict[str, Any]:
    """A graph that is given a start is to be cleared, as a drawn board is."""
    is_wiring = _graph.is_graph(source) or settings.get("from_") in WIRINGS
    is_cleared = gets_start and is_wiring and settings.get("goal") is None
    return {**settings, "goal": "off"} if is_cleared else settings


def _by_position(settings: Mapping[str, Any], puzzle: Known) -> dict[str, Any]:
    """The settings, with a start or a goal that goes by labels put in the order of the lights."""
    names = puzzle.level.labels
    labels = puzzle.labels or (_graph.from_text(names) if names else None)
    has_marks = "marks" in puzzle.document()
    return {
        key: _graph.in_order(value, labels, key, has_marks) if _graph.names_lights(value) else value
        for key, value in settings.items()
    }


def _read_source(
    source: Any, settings: Mapping[str, Any], wanted: Literal["all", "one", "board"]
) -> tuple[list[_native.Level], Labels]:
    if isinstance(source, os.PathLike):
        try:
            return _read_source(Path(source).read_bytes(), settings, wanted)
        except PuzzleError as error:
            raise error._within(os.fspath(source)) from None
    if hasattr(source, "read"):
        source = source.read()

    labels: Labels = None
    if isinstance(source, Known):
        labels = source.labels if settings.get("labels") is None else None
        source, settings = source.document(), {**settings, "values": None, "from_": None}
    elif settings or _graph.is_graph(source) or _matrix.is_sparse(source):
        source, labels, settings = _graph.as_neighbours(source, settings)
    if settings.get("locked") is not None:
        settings = {**settings, "locked": _graph.locked(settings["locked"], labels)}

    is_text = isinstance(source, str | bytes | bytearray)
    payload = _text(source) if is_text else _value(source)
    try:
        levels, notes = _native.read(payload, not is_text, _json.options(settings), wanted)
    except PuzzleError as error:
        if isinstance(source, str) and os.path.isfile(source):
            raise PuzzleError(f"{source!r} was read as text; give a file as a `Path`") from error
        raise
    for note in notes:
        warn(note)
    return levels, labels


def _text(text: str | bytes | bytearray) -> bytes:
    try:
        return text.encode() if isinstance(text, str) else bytes(text)
    except UnicodeEncodeError as error:
        raise PuzzleError(f"character {error.start + 1} is half a surrogate pair") from None


def _value(source: Any) -> bytes:
    if hasattr(source, "__array__"):
        source = _json.plain(source)
        if not isinstance(source, list):
            raise PuzzleError("expected an array of rows, found a single value")
    elif isinstance(source, Mapping):
        for key in ("grid", "start", "goal"):
            _check_order(source.get(key))
        _json.check_order(source)
    elif source is None or isinstance(source, list | tuple):
        _check_order(source)
    else:
        found = type(source).__name__
        raise PuzzleError(f"expected text, a document, rows, a graph or a file, found {found}")
    text = _json.written(source)
    if '"meta":' in text:
        for document in [source] if isinstance(source, Mapping) else source:
            if isinstance(document, Mapping):
                _json.check_meta(document.get("meta"))
    return text.encode()


def _check_order(lights: object) -> None:
    rows = lights if isinstance(lights, list | tuple) else [lights]
    if any(type(row) is not list and isinstance(row, Set) for row in rows):
        raise PuzzleError("a set has no order, so it cannot list the states of lights")
