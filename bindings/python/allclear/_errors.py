"""What is raised, and what is warned of."""

from __future__ import annotations

import sys
import warnings
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from ._answer import Answer
    from ._puzzle import Puzzle


class PuzzleError(ValueError):
    """A puzzle or a keyword is bad. The message has the place, the cause and any remedy.

    `line` and `column` count from 1, and only a fault in text has them.

    >>> try:
    ...     allclear.solve("0100/111/0101")
    ... except allclear.PuzzleError as error:
    ...     print(error.kind, error, sep=": ")
    syntax: line 1, column 9: expected a row of 4 cells, found 3
    """

    def __init__(
        self,
        message: str,
        kind: Literal[
            "syntax", "ambiguous", "invalid", "too_large", "empty", "unreadable"
        ] = "invalid",
        line: int | None = None,
        column: int | None = None,
    ) -> None:
        super().__init__(message)
        self.kind = kind
        self.line = line
        self.column = column

    def _within(self, source: object) -> PuzzleError:
        return PuzzleError(f"{source}: {self}", self.kind, self.line, self.column)


class PuzzleWarning(UserWarning):
    """A choice had to be made in reading a puzzle, or fewer were generated than were asked for."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C came during a search. It holds what had been found."""

    answer: Answer | None = None
    """The best so far of the puzzle that was being solved."""
    answers: Sequence[Answer] = ()
    """Those of `solve_many` so far, in order."""
    puzzles: Sequence[Puzzle] = ()
    """Those of `generate` so far."""


def warn(message: str) -> None:
    """Blames the first line that is outside this package."""
    level, frame = 1, sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(message, PuzzleWarning, stacklevel=level)
