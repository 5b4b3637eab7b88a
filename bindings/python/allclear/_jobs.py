"""The functions that search."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from numbers import Number
from typing import TYPE_CHECKING, Any

from . import _graph, _json, _native
from ._answer import Answer
from ._errors import PuzzleError, warn
from ._puzzle import Puzzle, as_board, as_puzzle, moves_json, named, read, wrapped
from ._results import Analysis, Finding, Generated, whole_number
from ._watch import Watch

if TYPE_CHECKING:
    from concurrent.futures import Executor
    from datetime import date

    from typing_extensions import Unpack

    from ._types import Array, BoardOptions, Options, Seconds, Source


def solve(
    puzzle: Source | None = None,
    /,
    *,
    time_limit: Seconds = _native.SOLVE_TIME,
    all: bool | int = False,
    no_moves: bool = False,
    nearest: bool = False,
    checkpoint: str | os.PathLike[str] | None = None,
    executor: Executor | None = None,
    **options: Unpack[Options],
) -> Answer:
    """The fewest moves for a `Puzzle`, or for anything that `Puzzle` takes.

    If a limit comes before a proof, the answer has the best solution so far and a proved lower
    bound. `time_limit` is in seconds, or `None`. `all` counts the shortest solutions and lists the
    first 1,000, or as many as it says. `no_moves` leaves out the moves and the witness.
    `nearest` gives an impossible panel its ending with the fewest wrong lights.

    `checkpoint` is a file to save finished work to, and to carry on from if it exists. `executor`
    runs the pieces of a long search, on other machines if it has them.

    Every search also takes the keywords of `Puzzle`, and `memory_limit` in bytes, `threads`,
    `device`, `bar`, and `on_progress`, which gets a `Progress` and may raise `StopIteration` to end
    the search.

    >>> allclear.solve(like="merlin", start="100/000/001").length
    2
    >>> allclear.solve(".##/.#./@##").length
    10
    >>> allclear.solve([[1, 0], [0, 0]], pattern="box")
    <Answer impossible>
    >>> allclear.solve({"kind": "panel", "size": [5, 5]}, all=True).count
    4
    """
    watch, request = _start(options, _solving(time_limit, all, no_moves, nearest), executor)
    puzzle = as_puzzle(puzzle, options)
    answer = Answer(puzzle, _native.run("solve", puzzle._level, request, watch, "null", checkpoint))
    if watch.error:
        watch.finish(answer=answer)
    return answer


def solve_many(
    puzzles: Iterable[Source] | str | os.PathLike[str],
    /,
    *,
    time_limit: Seconds = _native.SOLVE_TIME,
    all: bool | int = False,
    no_moves: bool = False,
    nearest: bool = False,
    checkpoint: str | os.PathLike[str] | None = None,
    executor: Executor | None = None,
    **options: Unpack[Options],
) -> list[Answer]:
    """Like `solve`, for many puzzles on all cores, or for all that `read` finds in a file or text.

    The answers are in order, and `time_limit` is for each puzzle.

    >>> [answer.length for answer in allclear.solve_many(["11", "10", "010/111/010"])]
    [1, None, 1]
    """
    watch, request = _start(options, _solving(time_limit, all, no_moves, nearest), executor)
    batch = _batch(puzzles, options)
    levels = [puzzle._level for puzzle in batch]
    answers = list(map(Answer, batch, _native.run_all("solve", levels, request, watch, checkpoint)))
    watch.finish(answers=answers, answer=answers[-1] if answers else None)
    return answers


def generate(
    like: Source | None = None,
    *,
    count: int | None = None,
    seed: int | str | date | None = None,
    par: int | range | Sequence[int] | str | None = None,
    each: int | None = None,
    distinct: bool = False,
    unique: bool = False,
    impossible: bool = False,
    time_limit: Seconds = _native.GENERATE_TIME,
    **options: Unpack[BoardOptions],
) -> Generated:
    """New puzzles with proved pars: one, or `count`, or `each` of every par. See also `solve`.

    `like` is `"land"` or `"panel"` with the keyword `size`, a game's id, or a puzzle to take all
    but the start from. `seed` is a number, a date or any text.

    `par` is a number, a `range`, or the least and the most. `distinct` allows no rotations or
    reflections of each other, and `unique` only one shortest solution. Finding too few warns.

    >>> [puzzle] = allclear.generate("panel", size=(4, 4), par=6, seed=1)
    >>> puzzle.to_dict()["grid"]
    ['0010', '1010', '0000', '1001']
    """
    wanted = {"count": count, "seed": seed, "par": par, "each": each, "distinct": distinct}
    wanted |= {"unique": unique, "impossible": impossible}
    watch, request = _start(options, {**wanted, "time_limit": time_limit})
    template = as_board(like, options)
    reply = _native.run("generate", template._level, request, watch)
    puzzles = Generated(wrapped(reply.levels(), template.labels))
    puzzles.seed, limit, shortfall = reply.ending()
    puzzles.limit = json.loads(limit)
    watch.finish(puzzles=puzzles)
    if shortfall and not watch.error:
        warn(shortfall)
    return puzzles


def analyze(
    like: Source | None = None,
    *,
    census: bool = False,
    quiet_patterns: bool = False,
    hardest: bool = False,
    time_limit: Seconds = None,
    **options: Unpack[BoardOptions],
) -> Analysis:
    """Studies a board as a whole, whatever its start. `like` is as in `generate`.

    `census` counts how many starts need each number of moves, which is all that a land gets. If the
    time limit comes first, it raises `TimeoutError`. `hardest` finds a start that needs the most
    moves, even of a panel that is too large for a census. If it cannot finish, it gives the hardest
    that it found, and both bounds.

    >>> allclear.analyze("panel", size=17, hardest=True).hardest_length
    199
    >>> board = allclear.analyze("panel", size=(4, 4), census=True)
    >>> board.rank, board.nullity, board.solutions
    (12, 4, 16)
    >>> board.by_length
    [1, 16, 120, 560, 1387, 1440, 540, 32]
    """
    wanted = {"census": census, "quiet_patterns": quiet_patterns, "hardest": hardest}
    watch, request = _start(options, {**wanted, "time_limit": time_limit})
    template = as_board(like, options)
    reply = _native.run("analyze", template._level, request, watch)
    watch.finish()
    found, labels = json.loads(reply.json()), template.labels
    for key in ("solutions", "starts_per_solvable"):
        found[key] = whole_number(found.get(key))
    if ranks := found.get("ranks_by_prime"):
        found["ranks_by_prime"] = {int(prime): rank for prime, rank in ranks.items()}
    if patterns := found.get("quiet_patterns"):
        found["quiet_patterns"] = [named(each, template) for each in patterns]
    if starts := reply.levels():
        [found["hardest"]] = wrapped(starts, labels)
    return Analysis(**found, puzzle=template)


def verify(
    puzzle: Source,
    claim: Answer | Mapping[str, Any] | Sequence[Any] | Array | str,
    /,
    *,
    time_limit: Seconds = _native.VERIFY_TIME,
    **options: Unpack[Options],
) -> Finding:
    """Checks that moves solve the puzzle, or checks all that an answer or its document claims.

    >>> allclear.verify("110/101/011", [1])
    Finding(verdict='wrong', reason='after 1 press, light 6 (row 2, column 3) stays on')
    >>> bool(allclear.verify("110/101/011", allclear.solve("110/101/011")))
    True
    """
    watch, request = _start(options, {"time_limit": time_limit})
    puzzle = as_puzzle(puzzle, options)
    text = claim._reply.json() if isinstance(claim, Answer) else moves_json(claim, puzzle)
    finding = _native.run("verify", puzzle._level, request, watch, text)
    watch.finish()
    return Finding(**json.loads(finding.json()))


def _solving(time_limit: Seconds, all: bool | int, no_moves: bool, nearest: bool) -> dict[str, Any]:
    """Writing out the defaults would take longer than solving a small puzzle does."""
    if time_limit is _native.SOLVE_TIME and all is False and no_moves is False and nearest is False:
        return {}
    return {"time_limit": time_limit, "all": all, "no_moves": no_moves, "nearest": nearest}


def _start(
    keywords: Any, request: dict[str, Any], executor: Executor | None = None
) -> tuple[Watch, str]:
    """The search's watch and options. Only the settings are left in the keywords."""
    if "memory_limit" in keywords:
        request["memory_limit"] = keywords.pop("memory_limit")
    return Watch(keywords, executor), _json.options(request)


def _batch(sources: Any, settings: Any) -> list[Puzzle]:
    if isinstance(sources, str | bytes | os.PathLike) or hasattr(sources, "read"):
        return read(sources, **settings)
    if _is_one_puzzle(sources):
        raise PuzzleError("expected a list of puzzles; `solve` takes a single one")
    if isinstance(settings.get("locked"), Iterator):
        settings = {**settings, "locked": list(settings["locked"])}
    puzzles: list[Puzzle] = []
    for source in sources:
        try:
            puzzles.append(as_puzzle(source, settings))
        except PuzzleError as error:
            raise error._within(f"puzzles[{len(puzzles)}]") from None
    return puzzles


def _is_one_puzzle(value: Any) -> bool:
    """Its rows, keys or vertices might otherwise each be read as a puzzle."""
    if isinstance(value, Mapping) or _graph.is_graph(value) or not isinstance(value, Iterable):
        return True
    if isinstance(value, list | tuple) and value and isinstance(value[0], list | tuple):
        return any(isinstance(cell, Number) for cell in value[0])
    return getattr(value, "ndim", None) in (0, 2)
