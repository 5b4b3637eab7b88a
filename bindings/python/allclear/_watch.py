"""How a search is run and watched: its threads and device, the callback, the bar and Ctrl-C."""

from __future__ import annotations

import atexit
import os
import shutil
import sys
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from . import _native
from ._errors import Interrupted, PuzzleError
from ._workers import Workers

if TYPE_CHECKING:
    from concurrent.futures import Executor

# A search that ends sooner shows no bar.
BAR_DELAY = 0.5
BAR_WIDTH = 24


@dataclass(frozen=True)
class Progress:
    """How far a call has come."""

    seconds: float
    lower_bound: int
    """No solution of the current puzzle is shorter."""
    best: int | None
    """The length of its shortest solution so far."""
    fraction: float | None
    """The share of the current stage of its search that is done, if that has a known size."""
    done: int
    """How many puzzles `solve_many` or `generate` has finished."""
    total: int | None
    """How many it was asked for."""


class Watch:
    """Rust calls `look` 20 times a second, and stops the search if that raises."""

    # A forked process has lost the threads of the shared pool, and would wait for them forever.
    default_threads: int | None = None

    error: BaseException | None = None
    """What stopped the search. Rust sets it."""
    workers: Workers | None = None
    device = "auto"
    _bar_length = 0

    def __init__(self, keywords: dict[str, Any], executor: Executor | None = None) -> None:
        """Takes its own out of the keywords."""
        self.threads = self.default_threads
        self._on_progress = self._has_bar = None
        if (device := keywords.pop("device", None)) is not None:
            self.device = str(device)
        if executor is not None:
            self.workers = Workers(executor, self.device)
        if not keywords:
            return
        self._on_progress = keywords.pop("on_progress", None)
        self._has_bar = keywords.pop("bar", None)
        if not (self._on_progress is None or callable(self._on_progress)):
            raise PuzzleError("the keyword `on_progress` is bad: expected a function")
        if (threads := keywords.pop("threads", None)) is not None:
            if not (hasattr(threads, "__index__") and 1 <= threads <= 1024):
                raise PuzzleError("the keyword `threads` is bad: expected a number from 1 to 1024")
            self.threads = threads

    def look(self, fields: tuple[Any, ...], share: float, words: str) -> None:
        progress = Progress(*fields)
        if self._on_progress:
            self._on_progress(progress)
        if self._has_bar is None:
            self._has_bar = "ipykernel" in sys.modules or bool(sys.stderr and sys.stderr.isatty())
        if self._has_bar and progress.seconds > BAR_DELAY:
            bar = "=" * round(share * BAR_WIDTH)
            self._show(f"[{bar:{BAR_WIDTH}}] {progress.seconds:.0f} s  {words}")

    def wipe(self) -> None:
        """Rust calls it at the end, if it has called `look`."""
        if self._bar_length:
            self._show("")

    def _show(self, line: str) -> None:
        line = line[: shutil.get_terminal_size().columns - 1]
        sys.stderr.write(f"\r{line:{self._bar_length}}" + ("" if line else "\r"))
        sys.stderr.flush()
        self._bar_length = len(line)

    def finish(self, **found: object) -> None:
        """Raises what stopped the search, unless that was the callback's `StopIteration`."""
        if isinstance(self.error, KeyboardInterrupt):
            interrupted = Interrupted()
            vars(interrupted).update(found)
            raise interrupted from None
        if self.error and not isinstance(self.error, StopIteration):
            raise self.error


atexit.register(_native.close_devices)
if sys.platform != "win32":
    os.register_at_fork(after_in_child=lambda: setattr(Watch, "default_threads", 1))
