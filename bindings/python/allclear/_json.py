"""Python's values as JSON, which is what Rust reads. What JSON would change is refused."""

import json
import math
from collections.abc import KeysView, Mapping, Set
from datetime import date, datetime, timedelta
from typing import Any

from ._errors import PuzzleError

# The order of these lists matters, and a set has none.
ORDERED = ("size", "states", "marks", "labels", "pattern", "buttons", "vehicle")


def plain(value: Any) -> Any:
    """An array as lists, a NumPy scalar as Python's own, and anything else as it is."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return value.__array__().tolist() if hasattr(value, "__array__") else value


def _substitute(value: Any) -> Any:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, range | KeysView):
        return list(value)
    if isinstance(value, Set):
        return sorted(value)
    if hasattr(value, "axes") and _goes_by_labels(value):
        raise TypeError("the labels of this pandas object would be lost, so give its `to_numpy()`")
    substitute = plain(value)
    if type(substitute) is type(value):
        raise TypeError(f"found a value of type {type(value).__name__}")
    return substitute


def _goes_by_labels(table: Any) -> bool:
    """Whether a pandas series or frame has labels that could mean another order than its own."""
    labels = table.axes[-1 if len(table) == 1 else 0]
    return not (labels.dtype.kind in "iu" and labels.is_monotonic_increasing)


def check_order(values: Mapping[str, object]) -> None:
    for key in ORDERED:
        if isinstance(values.get(key), set | frozenset):
            raise PuzzleError(f"a set has no order, so give `{key}` as a list")


_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=_substitute).encode


def written(value: object) -> str:
    try:
        return _encode(value)
    except (TypeError, ValueError, RecursionError) as error:
        cause = "it holds itself" if isinstance(error, RecursionError) else error
        raise PuzzleError(f"expected only numbers, strings, lists and dicts: {cause}") from None


def check_meta(value: object) -> None:
    """It is echoed, so it must come back as it was given. Call this after `written`."""
    value = plain(value)
    if isinstance(value, Mapping):
        if not all(isinstance(key, str) for key in value):
            raise PuzzleError("at meta: every key must be a string")
        value = list(value.values())
    if isinstance(value, list | tuple):
        for item in value:
            check_meta(item)


def _option(key: str, value: Any) -> str:
    if key == "par" and isinstance(value, range) and value.step == 1:
        value = [value.start, value.stop - 1]
    elif key == "seed" and isinstance(value, date) and not isinstance(value, datetime):
        value = value.isoformat()
    elif key == "time_limit" and isinstance(value, timedelta):
        value = value.total_seconds()
    elif isinstance(value, float) and not math.isfinite(value):
        value = None if key == "time_limit" and value > 0 else str(value)
    try:
        return f"{_encode(key.removesuffix('_'))}:{written(value)}"
    except PuzzleError as error:
        raise error._within(f"the keyword `{key}` is bad") from None


def options(keywords: Mapping[str, object]) -> str:
    """`None` leaves a keyword out, except that it lifts the time limit."""
    if not keywords:
        return "{}"
    check_order(keywords)
    given = [
        _option(key, value)
        for key, value in keywords.items()
        if value is not None or key == "time_limit"
    ]
    return "{" + ",".join(given) + "}"
