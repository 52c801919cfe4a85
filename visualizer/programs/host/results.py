"""What a student's own function returns, in terms that can be sent to the parent.

A result is a list of parts: the items of a tuple or dict, or else the one value. A part is
`[kind, value]`, where the kind is `cells`, `table`, `number`, `truth`, `text`, `nothing` or
`other`. A list of paths, or of texts, is also sent as `routes`: the shortest few, each as a part.
"""

import reprlib
from collections.abc import Iterable, Mapping, Set
from heapq import nsmallest
from itertools import islice
from math import isfinite
from numbers import Real
from typing import Any

from solvers import Cell
from visualizer.programs.faults import printable
from visualizer.programs.host.cells import as_cell

_MOST_PARTS, _MOST_ROUTES = 8, 50
_COORDINATES = [("row", "col"), ("r", "c"), ("x", "y"), ("i", "j")]


def described(result: Any, most: int) -> dict[str, Any]:
    """Its parts, with up to `most` cells in each, and how it is written."""
    whole = _part(result, most)
    parts = [whole]
    if isinstance(result, Mapping):
        parts = [_part(item, most) for item in islice(result.values(), _MOST_PARTS)]
    elif isinstance(result, tuple | list) and whole[0] == "other":
        parts = [_part(item, most) for item in result[:_MOST_PARTS]]
    written = printable(reprlib.repr(result), 120)
    return {"parts": parts, "routes": _routes(result, most), "written": written}


def _routes(result: Any, most: int) -> list[list[Any]] | None:
    if not isinstance(result, list | set):
        return None
    if not all(isinstance(each, str | list | tuple) and not as_cell(each) for each in result):
        return None
    routes = [_part(each, most) for each in nsmallest(_MOST_ROUTES, result, key=len)]
    return routes if all(kind in ("cells", "text") for kind, _ in routes) else None


def _part(value: Any, most: int) -> list[Any]:
    if value is None:
        return ["nothing", None]
    if type(value).__name__ in ("bool", "bool_"):
        return ["truth", bool(value)]
    if isinstance(value, Real):
        return ["number", float(value)] if isfinite(value) else ["nothing", None]
    if isinstance(value, str):
        return ["text", value[: 16 * most]]
    if isinstance(value, Iterable) and not isinstance(value, Set | Mapping):
        items = list(islice(value, most))
        if None not in (cells := list(map(_cell, items))):
            return ["cells", cells]
        if all(map(_is_marks, items)):
            return ["table", [list(map(int, row)) for row in items]]
        if all(isinstance(item, str) for item in items):
            return ["text", " ".join(items)]
    return ["other", None]


def _is_marks(row: Any) -> bool:
    return isinstance(row, list) and {*map(type, row)} in ({int}, {bool}) and {*row} <= {0, 1}


def _cell(value: Any) -> Cell | None:
    """A pair, or an object such as a `Node` that holds one."""
    if cell := as_cell(value):
        return cell
    fields = getattr(value, "__dict__", {})
    pairs = [(fields.get(row), fields.get(col)) for row, col in _COORDINATES]
    return next(filter(None, map(as_cell, [*pairs, *fields.values()])), None)
