"""One step of a search, as a view over its record."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import repeat
from typing import TYPE_CHECKING, Any

from solvers.plan import Cell
from solvers.record.diary import NONE
from solvers.record.events import EVENTS, Event
from solvers.record.lazy import Lazy

if TYPE_CHECKING:
    from solvers.record.record import Record


class Snapshot:
    """The state of a search after `step`. It holds no data, so it is cheap and never changes."""

    __slots__ = ("record", "step")
    record: Record
    step: int

    def __repr__(self) -> str:
        return f"<Snapshot {self.step}: {self.event.name} {self.cell}>"

    @property
    def event(self) -> Event:
        return EVENTS[self.record.events[self.step]]

    @property
    def cell(self) -> Cell:
        """The cell that the event concerns: the one added, taken or backed out of."""
        return self.record.maze.cell(self.record.cells[self.step])

    @property
    def current(self) -> Cell | None:
        """Where the search stands: the cell being expanded, or the top of the call stack."""
        history, event = self.record.history, self.event
        entry = history.subject[self.step]
        if event in (Event.ADD, Event.IMPROVE, Event.BACK, Event.UNMARK):
            entry = history.link[entry]
        if entry == NONE or event in (Event.START, Event.SEED) or event.ends:
            return None
        return self.record.maze.cell(history.cell[entry])

    @property
    def frontier(self) -> Sequence[Cell]:
        """A queue front first, a stack bottom first, a heap best first."""
        history, cell = self.record.history, self.record.maze.cell
        return Lazy(history.frontier.at(self.step), lambda entry: cell(history.cell[entry]))

    @property
    def visited(self) -> Set[Cell]:
        """The marked cells."""
        return _Visited(self.record, self.step)

    @property
    def parents(self) -> Mapping[Cell, Cell | None]:
        """The cell that each cell was reached from; None for the start."""
        return _Parents(self.record, self.step)

    @property
    def ever_visited(self) -> int:
        """How many different cells were visited, counting those that were unmarked again."""
        if self.record.count(self.step, Event.UNMARK, Event.DEEPEN):
            return self.record.history.seen(self.step)
        return len(self.visited)

    @property
    def expanded(self) -> int:
        """How many times a cell was taken from the frontier or entered, the goal included."""
        return self.record.count(self.step, Event.TAKE, Event.ENTER, Event.REENTER)

    @property
    def path(self) -> list[Cell]:
        """Start to goal in the last snapshot of a search that found a path; otherwise empty."""
        if self.event != Event.FOUND:
            return []
        return list(map(divmod, self.record.path, repeat(self.record.maze.cols)))

    @property
    def best(self) -> list[Cell]:
        """The shortest path so far of a search that goes on after finding one."""
        history = self.record.history
        return list(map(self.record.maze.cell, history.route(history.best(self.step))))


class _Reached:
    """The cells that have an entry as of a step."""

    def __init__(self, record: Record, step: int) -> None:
        self._record, self._step = record, step

    def _index(self, cell: Any) -> int:
        maze = self._record.maze
        inside = isinstance(cell, tuple) and len(cell) == 2 and maze.plan.contains(cell)
        return maze.index(cell) if inside else NONE

    def _entry(self, index: int) -> int:
        return NONE if index == NONE else self._record.history.finder(self._step)(index)

    def _indexes(self) -> Iterator[int]:
        history = self._record.history
        find = history.finder(self._step)
        made = history.cell[: bisect_right(history.born, self._step)]
        return (cell for entry, cell in enumerate(made) if find(cell) == entry)


class _Visited(_Reached, Set[Cell]):
    @classmethod
    def _from_iterable(cls, cells: Any) -> set[Any]:
        return set(cells)

    def __contains__(self, cell: object) -> bool:
        if marks := self._record.marks:
            return marks.at(self._index(cell), self._step) is not None
        return self._entry(self._index(cell)) != NONE

    def __iter__(self) -> Iterator[Cell]:
        marks = self._record.marks
        return map(self._record.maze.cell, marks.keys_at(self._step) if marks else self._indexes())

    def __len__(self) -> int:
        record = self._record
        return record.marks.size_at(self._step) if record.marks else record.reached(self._step)

    def __repr__(self) -> str:
        return repr(set(self))


class _Parents(_Reached, Mapping[Cell, Cell | None]):
    def __getitem__(self, cell: Cell) -> Cell | None:
        record, index = self._record, self._index(cell)
        if record.links:
            parent = record.links.at(index, self._step)
        elif (entry := self._entry(index)) == NONE:
            parent = None
        else:
            link = record.history.link[entry]
            parent = NONE if link == NONE else record.history.cell[link]
        if parent is None:
            raise KeyError(cell)
        return None if parent == NONE else record.maze.cell(parent)

    def __iter__(self) -> Iterator[Cell]:
        links = self._record.links
        return map(self._record.maze.cell, links.keys_at(self._step) if links else self._indexes())

    def __len__(self) -> int:
        record = self._record
        return record.links.size_at(self._step) if record.links else sum(1 for _ in self._indexes())

    def __repr__(self) -> str:
        return repr(dict(self))
