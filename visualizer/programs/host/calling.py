"""Calling a student's own function, with none of the file's demonstration run."""

import __future__

import ast
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from operator import itemgetter
from pathlib import Path
from types import CodeType, GeneratorType
from typing import Any

from visualizer.programs.host.cells import most_cells
from visualizer.programs.host.reads import watched
from visualizer.programs.host.results import described
from visualizer.programs.host.siblings import source_of
from visualizer.programs.host.solving import exhaust
from visualizer.programs.host.student import Student
from visualizer.programs.outline import Outline, bound


def call(
    student: Student,
    order: dict[str, Any],
    reads: dict[int, None] | None,
    on_loaded: Callable[[], None],
    again: bool,
) -> dict[str, Any]:
    """Its result, described. In `order`, `...` stands for the grid wherever that is to go.

    With `again`, the file's globals are as the last call left them.
    """
    grid = order["grid"]
    most = most_cells(len(grid) * len(grid[0]))
    if order["numpy"]:
        import numpy

        grid = numpy.array(grid)
    elif reads is not None:
        grid = watched(grid, reads)
    given, for_class, arguments = (
        {name: _argument(value, grid) for name, value in order[part].items()}
        for part in ("globals", "for_class", "arguments")
    )
    if not again:
        student.start_afresh()
    with student.running(most, student.file.parent) as module, _without_pauses():
        module.update(given)
        for statement, code in [] if again else _needed(student.file, order["function"]):
            if not _is_replaced(statement, given):
                exec(code, module)
                module.update(given)
        on_loaded()
        owner, _, method = order["function"].partition(".")
        function = getattr(module[owner](**for_class), method) if method else module[owner]
        result = function(**arguments)
        if isinstance(result, GeneratorType):
            result = exhaust(result, most)
        return described(result, most)


_bound = cache(bound)


class _Point(tuple[int, int]):
    """A cell that also passes for the `Point` of many tutorials."""

    x = row = property(itemgetter(0))
    y = col = property(itemgetter(1))


def _is_replaced(statement: ast.stmt, given: dict[str, Any]) -> bool:
    """An assignment may set other names too. A loop that fills their grid must not fill ours."""
    names = _bound(statement)
    return (
        names <= given.keys() if isinstance(statement, ast.Assign) else bool(names & given.keys())
    )


def _argument(value: Any, grid: Any) -> Any:
    return grid if value is ... else _Point(value) if isinstance(value, tuple) else value


@contextmanager
def _without_pauses() -> Iterator[None]:
    """A function that shows its search pauses at every step."""
    sleep = time.sleep
    vars(time)["sleep"] = lambda seconds: None
    try:
        yield
    finally:
        vars(time)["sleep"] = sleep


@cache
def outline_of(file: Path) -> Outline:
    return Outline(source_of(file), str(file))


def compiled(statement: ast.stmt, file: Path) -> CodeType:
    # A statement stands alone here, and so has lost any `from __future__` above it.
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(ast.Module([statement], []), file, "exec", flags, dont_inherit=True)
    return code


@cache
def _needed(file: Path, function: str) -> list[tuple[ast.stmt, CodeType]]:
    return [(each, compiled(each, file)) for each in outline_of(file).needed(function)]
