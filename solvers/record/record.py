"""The append-only log that a solver writes: an event and a cell for each step."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence

from solvers.maze import Maze
from solvers.record.diary import NONE, Diary
from solvers.record.events import Event
from solvers.record.frontiers import Frontier
from solvers.record.history import History
from solvers.record.snapshot import Snapshot

Search = Iterator[Snapshot]
_BLOCK = 2048


def _logger(event: Event) -> Callable[[Record, int], Snapshot]:
    code = int(event)

    def log(record: Record, cell: int) -> Snapshot:
        # This runs at every step of every search. Snapshot has no __init__, to save a call.
        snapshot = Snapshot()
        snapshot.record = record
        snapshot.step = len(record.events)
        record.events.append(code)
        record.cells.append(cell)
        return snapshot

    return log


class Record:
    """`record.add(cell)` logs an ADD and returns its snapshot, and so on for each `Event`.

    Marks and parents follow from the events. A solver that keeps them in some other way
    writes them to the diaries from `own_marks` and `own_parents`, which are then shown instead.
    """

    marks: Diary | None = None
    links: Diary | None = None
    scratch: Diary | None = None
    path: Sequence[int] = ()
    _history: History | None = None

    def __init__(self, maze: Maze, frontier: Callable[[History], Frontier]) -> None:
        self.maze, self._frontier = maze, frontier
        self.events = bytearray()
        self.cells = array("I")  # Appending to a signed array is markedly slower.
        self._totals: dict[Event, list[int]] = {}

    start = _logger(Event.START)
    seed = _logger(Event.SEED)
    add = _logger(Event.ADD)
    improve = _logger(Event.IMPROVE)
    enter = _logger(Event.ENTER)
    reenter = _logger(Event.REENTER)
    take = _logger(Event.TAKE)
    back = _logger(Event.BACK)
    unmark = _logger(Event.UNMARK)
    cut = _logger(Event.CUT)
    best = _logger(Event.BEST)
    longer = _logger(Event.LONGER)
    deepen = _logger(Event.DEEPEN)
    meet = _logger(Event.MEET)
    write = _logger(Event.WRITE)
    trace = _logger(Event.TRACE)
    lost = _logger(Event.LOST)
    limit = _logger(Event.LIMIT)
    _found = _logger(Event.FOUND)
    _no_path = _logger(Event.NO_PATH)

    def finish(self, path: Iterable[int] = ()) -> Snapshot:
        """End the search with `path`, start first, or with no path if it is empty."""
        self.path = array("I", path)
        return self._found(self.path[-1]) if self.path else self._no_path(self.maze.graph.start)

    def trace_back(self, cell: int, parents: Sequence[int]) -> Search:
        """Follow parents from the goal, a step each, then flip the list and finish."""
        first = len(self)
        while cell != NONE:
            yield self.trace(cell)
            cell = parents[cell]
        yield self.finish(self.cells[first:][::-1])

    def own_marks(self) -> Diary:
        self.marks = Diary(self.events)
        return self.marks

    def own_parents(self) -> Diary:
        """Write NONE for a cell whose parent is None."""
        self.links = Diary(self.events)
        return self.links

    def own_scratch(self) -> Diary:
        self.scratch = Diary(self.events)
        return self.scratch

    def __len__(self) -> int:
        return len(self.events)

    def __getitem__(self, step: int) -> Snapshot:
        snapshot = Snapshot()
        snapshot.record, snapshot.step = self, range(len(self.events))[step]
        return snapshot

    @property
    def history(self) -> History:
        """The index, built when first asked for and extended as the record grows."""
        if self._history is None:
            self._history = History(self.maze, self.events, self.cells, self._frontier)
        if len(self._history.subject) < len(self.events):
            self._history.catch_up()
        return self._history

    def count(self, step: int, *events: Event) -> int:
        """How many of the steps up to and including `step` are one of `events`."""
        block, total = (step + 1) // _BLOCK, 0
        for event in events:
            sums = self._totals.setdefault(event, [0])
            for at in range((len(sums) - 1) * _BLOCK, block * _BLOCK, _BLOCK):
                sums.append(sums[-1] + self.events.count(event, at, at + _BLOCK))
            total += sums[block] + self.events.count(event, block * _BLOCK, step + 1)
        return total

    def reached(self, step: int) -> int:
        """How many cells the events up to `step` leave marked."""

        def net(step: int) -> int:
            marked = self.count(step, Event.START, Event.SEED, Event.ADD, Event.ENTER)
            return marked - self.count(step, Event.UNMARK)

        wiped = self.history.restart_before(step) if self.count(step, Event.DEEPEN) else -1
        return net(step) - net(wiped)
