"""One algorithm on one maze, recorded a slice of time at a time."""

from __future__ import annotations

import re
from array import array
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate, islice
from math import inf
from time import perf_counter

from solvers import Algorithm, Event, Maze, Snapshot

_CHUNK = 400


def _any_of(*events: Event) -> bytes:
    return b"[" + re.escape(bytes(events)) + b"]"


_IN, _OUT = _any_of(Event.ENTER, Event.REENTER), _any_of(Event.BACK, Event.UNMARK)
_EXPANSION = re.compile(_any_of(Event.TAKE, Event.ENTER, Event.REENTER))
# A dead end, a new branch, a path, a new depth limit, or the goal before the trace back.
_TURN = re.compile(
    b"%s(?=%s)|(?<=%s)%s|%s|%s(?=%s)"
    % (
        *(_IN, _any_of(Event.BACK, Event.UNMARK, Event.CUT), _OUT, _IN),
        _any_of(Event.BEST, Event.LONGER, Event.DEEPEN, Event.MEET),
        *(_any_of(Event.TAKE), _any_of(Event.TRACE)),
    )
)
_JOINS = (Event.START, Event.SEED, Event.ADD, Event.ENTER, Event.REENTER)
_LEAVES = (Event.TAKE, Event.BACK, Event.UNMARK)
_GROWTH = bytes(1 if code in _JOINS else 255 if code in _LEAVES else 0 for code in range(256))


class Run:
    """Keeps step numbers only. `record[step]` makes a snapshot when one is needed."""

    def __init__(self, algorithm: Algorithm, maze: Maze, max_steps: int | None = None) -> None:
        self.algorithm, self.maze = algorithm, maze
        # A student's solver runs in a process that has limits of its own.
        self._search = algorithm.run(maze, None if algorithm.promise == "none" else max_steps)
        self.record = next(self._search).record
        self.finished = False
        self.expansions = array("i")
        """The steps at which a cell is taken or entered."""
        self.milestones = array("i")
        """The steps that complete a layer, or at which a depth-first search turns."""
        self.largest = 0
        """The size of the largest frontier."""
        self._noted, self._size, self._level = 0, 0, inf
        self._pull()

    @property
    def last(self) -> int:
        """The last step recorded so far."""
        return len(self.record) - 1

    def work(self, deadline: float = inf, until: float = inf) -> Run:
        """Record more steps, up to step `until`, for as long as `perf_counter() < deadline`."""
        while not self.finished and self.last < until and perf_counter() < deadline:
            if not self._pull() and deadline < inf:
                break
        return self

    def _pull(self) -> bool:
        """Record a chunk. False if the solver, being another process, has nothing yet."""
        snapshot: Snapshot | None = None
        for snapshot in islice(self._search, _CHUNK):
            if snapshot is None:
                break
        self.finished = self.record[-1].event.ends
        self._note()
        return snapshot is not None

    def _note(self) -> None:
        events, first = self.record.events, self._noted
        self._noted = len(events)
        sizes = list(accumulate(array("b", events[first:].translate(_GROWTH)), initial=self._size))
        self._size, self.largest = sizes[-1], max(self.largest, *sizes)
        expansions = [match.start() for match in _EXPANSION.finditer(events, first)]
        self.expansions.extend(expansions)
        # One step of overlap, because a dead end shows only in the step after it.
        turns = [match.start() for match in _TURN.finditer(events, max(first - 1, 0))]
        newest = self.milestones[-1] if self.milestones else 0
        found = {*turns, *self._layer_ends(expansions)}
        self.milestones.extend(sorted(step for step in found if step > newest))

    def _layer_ends(self, expansions: list[int]) -> list[int]:
        """The steps after which the next cell taken belongs to another layer."""
        history, kind = self.record.history, self.algorithm.frontier
        if kind == "calls":
            return []
        entries = [history.subject[step] for step in expansions]
        depth, far = history.depth, history.far
        levels: list[float]
        if kind == "heap":
            levels = [int(self.priority(entry)) for entry in entries]
        else:
            levels = [2 * depth[entry] + far[entry] for entry in entries]
        befores = [self._level, *levels]
        self._level = befores[-1]
        pairs = zip(expansions, befores, levels, strict=False)
        if kind == "stack":
            return [step - 1 for step, before, level in pairs if level <= before]
        return [step - 1 for step, before, level in pairs if level != before]

    def priority(self, entry: int) -> float:
        """What a heap orders this entry by: g, h or their sum."""
        history, numeral = self.record.history, self.algorithm.numeral
        g = history.cost[entry] if "g" in numeral else 0
        return g + self.maze.graph.estimate(history.cell[entry]) if "h" in numeral else g

    def after(self, expanded: int) -> int:
        """The step at which `expanded` cells are done; the last step if there are fewer."""
        count = len(self.expansions)
        if expanded == 0 or expanded > count:
            return self.last if expanded else 0
        if self.algorithm.frontier == "calls" or expanded == count:
            return self.expansions[expanded - 1]
        return self.expansions[expanded] - 1

    def expanded_by(self, step: int) -> int:
        return bisect_right(self.expansions, step)

    @property
    def moves(self) -> int | None:
        """The length of the path, once one is found."""
        return len(self.record.path) - 1 if self.record.path else None

    @cached_property
    def cost(self) -> float:
        """What the path costs. Ask only once it is found."""
        if not self.maze.priced:
            return len(self.record.path) - 1
        return self.maze.cost(self.record[-1].path)
