"""Reading a yielded `(frontier, visited, parents)`, in the many shapes that students give it."""

from collections.abc import Iterable, Iterator, Mapping, Sized
from contextlib import suppress
from typing import Any, NamedTuple

from solvers import Maze
from solvers.record import NONE
from visualizer.checking.host.cells import as_cell


class State(NamedTuple):
    """A copy, in cell indexes."""

    frontier: list[int]
    visited: set[int]
    parents: dict[int, int]


class StateReader:
    """What is not a cell of the maze is left out: a picture is no reason to fail a search."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._index = _Indexes(maze)

    def read(self, state: Any) -> State | None:
        """None if it is not three containers."""
        try:
            frontier, visited, parents = state
            return State(self._frontier(frontier), self._visited(visited), self._parents(parents))
        except (TypeError, ValueError):
            return None

    def _frontier(self, frontier: Any) -> list[int]:
        # queue.Queue and its kin keep their items in `queue`.
        items = _sized(getattr(frontier, "queue", frontier))
        with suppress(TypeError):
            if NONE not in (cells := list(map(self._index.__getitem__, items))):
                return cells
        return [cell for cell in map(self._inside, items) if cell != NONE]

    def _inside(self, item: Any) -> int:
        """The cell in `cell`, `(cost, cell)`, `(cell, path)`, `(row, col, moves)` or a path."""
        if isinstance(item, list):
            parts = [item, *item[-1:], *item]
        elif isinstance(item, tuple):
            parts = [item, *item, item[:2]]
        else:
            parts = [item, *getattr(item, "__dict__", {}).values()]
        return next((cell for cell in map(self._index.of, parts) if cell != NONE), NONE)

    def _visited(self, visited: Any) -> set[int]:
        if self._is_grid(visited):
            visited = [cell for cell, mark in _cells(visited) if mark]
        return set(self._indexes(_sized(visited))) - {NONE}

    def _parents(self, parents: Any) -> dict[int, int]:
        if self._is_grid(parents):
            parents = {cell: parent for cell, parent in _cells(parents) if as_cell(parent)}
        if not isinstance(parents, Mapping):
            return {}
        links = dict(zip(self._indexes(parents), self._indexes(parents.values()), strict=True))
        links.pop(NONE, None)
        return links

    def _indexes(self, cells: Iterable[Any]) -> list[int]:
        try:
            return list(map(self._index.__getitem__, cells))
        except TypeError:
            return list(map(self._index.of, cells))

    def _is_grid(self, table: Any) -> bool:
        if not (isinstance(table, list) or hasattr(table, "shape")):
            return False
        return len(table) == self._maze.rows and all(
            isinstance(row, Sized) and not isinstance(row, tuple) and len(row) == self._maze.cols
            for row in table
        )


class _Indexes(dict[Any, int]):
    """From a cell to its index, or NONE. Cells that were met before cost one look-up."""

    def __init__(self, maze: Maze) -> None:
        super().__init__({None: NONE})
        self._maze = maze

    def of(self, value: Any) -> int:
        cell = as_cell(value)
        return self._maze.index(cell) if cell and self._maze.plan.contains(cell) else NONE

    def __missing__(self, value: Any) -> int:
        index = self.of(value)
        if index != NONE:
            self[value] = index
        return index


def _sized(items: Any) -> Any:
    """An iterator is not read, because that would use it up."""
    return items if isinstance(items, Sized) else ()


def _cells(grid: Any) -> Iterator[tuple[tuple[int, int], Any]]:
    return (((r, c), value) for r, row in enumerate(grid) for c, value in enumerate(row))
