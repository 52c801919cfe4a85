"""Calling a student's `solve(maze)`."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from types import GeneratorType
from typing import Any

from solvers import Cell, Maze, Plan, Rules
from visualizer.programs.faults import Fault
from visualizer.programs.host.blame import NotACell
from visualizer.programs.host.cells import as_cell, as_path, most_cells
from visualizer.programs.host.siblings import code_of
from visualizer.programs.host.student import Student


class StudentMaze(Maze):
    """A maze that reports each cell that `neighbors` is asked about."""

    def __init__(
        self, plan: Sequence[Any], start: Cell, goals: Sequence[Cell], rules: Sequence[Any]
    ) -> None:
        super().__init__(Plan(*plan), start, goals, Rules(*rules))
        self.on_call: Callable[[int], None] | None = None

    def neighbors(self, cell: Cell) -> list[Cell]:
        # This is most of a solver's time, so the usual kind of cell is not converted.
        usual = type(cell) is tuple and len(cell) == 2 and type(cell[0]) is type(cell[1]) is int
        exact = cell if usual else as_cell(cell)
        if exact is None:
            raise NotACell(repr(cell))
        if self.on_call and 0 <= exact[0] < self.rows and 0 <= exact[1] < self.cols:
            self.on_call(exact[0] * self.cols + exact[1])
        return Maze.neighbors(self, exact)


def solve(
    student: Student, maze: StudentMaze, on_loaded: Callable[[], None], again: bool
) -> list[Cell]:
    """The path that `solve` returns. With `again`, the globals are as the last call left them."""
    most = most_cells(maze.graph.size)
    if not again:
        student.start_afresh()
    with student.running(most, student.file.parent) as module:
        if not again:
            exec(code_of(student.file), module)
        if not callable(module.get("solve")):
            raise Fault("no_solve")
        on_loaded()
        result = module["solve"](maze)
        if isinstance(result, GeneratorType):
            result = exhaust(result, most)
        return as_path(result, most)


def exhaust(search: Generator[object, None, object], most: int) -> object:
    """What a generator returns; or, if it yields nothing but cells, those."""
    cells: list[Cell] | None = []
    while True:
        try:
            state = next(search)
        except StopIteration as stop:
            return cells if stop.value is None else stop.value
        if cells is not None and len(cells) < most and (cell := as_cell(state)):
            cells.append(cell)
        else:
            cells = None
