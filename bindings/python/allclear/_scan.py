"""Puzzles from pictures."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import _json, _native
from ._errors import PuzzleError, warn
from ._puzzle import Puzzle, as_board, wrapped

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._types import Picture, PuzzleSettings


def scan(
    picture: Picture,
    /,
    *,
    order: str | Sequence[int | str] | None = None,
    **settings: Unpack[PuzzleSettings],
) -> Puzzle:
    """The grid in a screenshot or a photograph. Any doubt about it is a `PuzzleError`.

    The picture is a PNG, JPEG or WebP file, as a path, bytes or an open file, or else an array of
    bytes by row, column and channel, with RGB or RGBA. `size`, `states` and `like` say what to look
    for. `order` lists the state of each look as they first appear from the top left. Without it, a
    `PuzzleWarning` tells which colour was taken for which state.

    >>> allclear.scan("examples/screenshot.png", order="01")
    <Puzzle 5x5 panel, goal off>
    """
    keywords: dict[str, Any] = {**settings, "order": order}
    if order is not None and not isinstance(order, str):
        keywords["order"] = " ".join(map(str, order))
    like = settings.get("like")
    if like is not None and not isinstance(like, str):
        keywords["like"] = as_board(like, {})._level.json()
    level, legend = _native.scan(*_bytes_and_size(picture), _json.options(keywords))
    if order is None:
        warn(legend)
    return wrapped([level], None)[0]


def _bytes_and_size(picture: Any) -> tuple[bytes, tuple[int, int] | None]:
    """A file's bytes, or else RGBA pixels with their width and height."""
    if isinstance(picture, str | os.PathLike):
        return Path(picture).read_bytes(), None
    try:
        view = memoryview(picture.read() if hasattr(picture, "read") else picture)
    except TypeError:
        found = type(picture).__name__
        raise PuzzleError(f"expected a picture's file or an array, found {found}") from None
    match view.format, view.shape:
        case "B", (_,):
            return view.tobytes(), None
        case "B", (height, width, 4):
            return view.tobytes(), (width, height)
        case "B", (height, width, 3):
            rgb, rgba = view.tobytes(), bytearray(b"\xff" * (4 * width * height))
            for channel in range(3):
                rgba[channel::4] = rgb[channel::3]
            return bytes(rgba), (width, height)
    raise PuzzleError("expected an array of uint8 by row, column and channel, with RGB or RGBA")
