"""What the functions take. Only a type checker needs this."""

import os
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence, Set
from datetime import timedelta
from typing import IO, Any, Literal, Protocol, TypeAlias, TypedDict

from ._puzzle import Puzzle
from ._watch import Progress


class Array(Protocol):
    def __array__(self) -> Any: ...


class Sparse(Protocol):
    def tocoo(self) -> Any: ...


class Graph(Protocol):
    def is_directed(self) -> bool: ...


File: TypeAlias = os.PathLike[str] | IO[str] | IO[bytes]
Value: TypeAlias = Mapping[Any, Any] | Sequence[Any] | Set[Any] | Array | Sparse | Graph
Source: TypeAlias = Puzzle | str | bytes | File | Value
Picture: TypeAlias = str | os.PathLike[str] | bytes | bytearray | memoryview | IO[bytes] | Array
Seconds: TypeAlias = float | timedelta | None


class Start(TypedDict, total=False):
    start: str | Sequence[Any] | Array | Mapping[Any, Any] | Set[Any] | None


class Settings(Start, total=False):
    """How to read a puzzle, and rules that override its own."""

    from_: str | None
    lit: str | None
    header: bool | str | None
    neighbourhood: str | None
    directed: bool | None
    vehicle: Sequence[int] | str | None
    counters: bool | None
    shape: str | None
    size: Sequence[int] | int | str | None
    rule: str | None
    wrap: bool | None
    pattern: str | Sequence[str] | None
    states: int | Sequence[int] | Array | str | None
    buttons: str | Sequence[Iterable[int]] | None
    goal: str | int | Sequence[Any] | Array | Mapping[Any, int | str] | Set[Any] | None
    locked: Iterable[Hashable] | None
    press: str | None
    turn: str | None
    marks: str | Sequence[str] | None
    values: str | None
    labels: str | Sequence[str | int] | None


class PuzzleSettings(Settings, total=False):
    """Those, and what gives all but the start."""

    like: Source | None


class Running(TypedDict, total=False):
    """How a search runs."""

    memory_limit: float | None
    threads: int | None
    device: Literal["auto", "cpu", "gpu"] | None
    on_progress: Callable[[Progress], object] | None
    bar: bool | None


class Options(PuzzleSettings, Running, total=False):
    """The keywords of a function that takes a puzzle."""


class BoardOptions(Settings, Running, total=False):
    """The keywords of a function whose first argument is `like`."""
