"""Takes a search's pieces to an executor, and brings back their results."""

from __future__ import annotations

import os
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from . import _native
from ._errors import PuzzleError, warn

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future


class Piece:
    """Dask names a task by a hash of its arguments, unless they have a token.

    That is slow for large ones, and a piece that is sent again would be taken for a cancelled one.
    """

    def __init__(self, content: bytes) -> None:
        self.content, self._token = content, os.urandom(16)

    def __dask_tokenize__(self) -> bytes:
        return self._token


def run_piece(piece: Piece, device: str) -> bytes:
    return _native.run_piece(piece.content, device)


class Workers:
    """Rust calls these, and stops the search if one raises."""

    def __init__(self, executor: Executor, device: str) -> None:
        if not callable(getattr(executor, "submit", None)):
            raise PuzzleError(
                "the keyword `executor` is bad: expected a `concurrent.futures.Executor`"
            )
        self._executor, self._device = executor, device
        self._pending: dict[int, Future[bytes]] = {}
        self._done: SimpleQueue[int] = SimpleQueue()

    def submit(self, ticket: int, piece: bytes) -> None:
        self._pending[ticket] = self._executor.submit(run_piece, Piece(piece), self._device)
        self._pending[ticket].add_done_callback(lambda _: self._done.put(ticket))

    def receive(self, seconds: float) -> tuple[int, bytes] | None:
        try:
            ticket = self._done.get(timeout=seconds)
        except Empty:
            return None
        future = self._pending.pop(ticket, None)
        # Rust refuses what is not a result, but only if that comes as bytes.
        return (ticket, bytes(future.result())) if future else None

    def cancel(self) -> None:
        # The last first, or each would let the next one start.
        while self._pending:
            self._pending.popitem()[1].cancel()

    def refuse(self, reason: str) -> None:
        warn(f"{reason}, so that piece is run here")
