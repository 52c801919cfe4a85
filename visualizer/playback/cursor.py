"""A place in one run, or in two that keep pace."""

from __future__ import annotations

from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from operator import attrgetter
from typing import Literal, get_args

from solvers import Snapshot
from solvers.record.lazy import Lazy
from visualizer.playback.lines import ProgramRecord
from visualizer.playback.looks import Look, looks_after
from visualizer.playback.merged import Merged
from visualizer.playback.run import Run
from visualizer.playback.summary import Leap

Stride = Literal["step", "cell", "milestone", "look"]
STRIDES: tuple[Stride, ...] = get_args(Stride)
END = 2**40
# Enough to know the whole timeline of a million-cell maze. Beyond it, a paused window rests.
_LOOKAHEAD = 3_000_000
_BLOCK = 4096


class Cursor(ABC):
    """It can be sent to a place that is not recorded yet, and arrives when that is."""

    def __init__(self, *runs: Run) -> None:
        self.runs = runs
        self.wanted = 0
        self.looked = 0
        """How many looks it has gone past its place."""
        self._came: tuple[int, Stride] | None = None
        """The place that the last press started from, and its stride."""

    @property
    @abstractmethod
    def last(self) -> int: ...

    @abstractmethod
    def step_of(self, run: Run, place: int) -> int: ...

    @abstractmethod
    def stops(self, stride: Stride) -> Sequence[int]:
        """The places, in order, at which a stride ends."""

    def place_of(self, step: int) -> int:
        """Where a run that is shown alone has come to `step`."""
        return step

    def ahead(self, count: int, stride: Stride) -> int:
        """Where playing comes to after `count` beats."""
        return self.place + count

    @property
    def place(self) -> int:
        return min(self.wanted, self.last)

    @property
    def finished(self) -> bool:
        return all(run.finished for run in self.runs)

    @property
    def at_end(self) -> bool:
        return self.finished and self.place == self.last

    def snapshots(self) -> list[Snapshot]:
        return [run.at(self.step_of(run, self.place)) for run in self.runs]

    def looks(self) -> list[Look]:
        """Those between this place and the next."""
        return []

    @property
    def look(self) -> Look | None:
        return self.looks()[self.looked - 1] if self.looked else None

    def leap(self, run: Run) -> Leap | None:
        """The steps of `run` that the last press went over, unless it went by single steps."""
        if not self._came or self.wanted > self.last:
            return None
        since, stride = self._came
        return Leap(self.step_of(run, since), stride == "milestone")

    @property
    def came_from(self) -> int:
        """The place at which the last press began, or would have if it had gone forwards."""
        return self._came[0] if self._came else self.place - 1

    def seek(self, place: int) -> None:
        self.wanted, self.looked, self._came = max(place, 0), 0, None

    def arrive(self, place: int, stride: Stride, since: int | None = None) -> None:
        """Go to `place` as one stride does: from `since`, or else from the stop before it."""
        self.seek(place)
        if stride in ("cell", "milestone") or len(self.runs) > 1:
            self._came = self._stop_before(place, stride) if since is None else since, stride

    def forward(self, stride: Stride, until: int = END) -> None:
        if stride == "look" and self.looked < len(self.looks()):
            self.wanted, self.looked, self._came = self.place, self.looked + 1, None
            return
        stops = self.stops(stride)
        at = bisect_right(stops, self.place)
        place = stops[at] if at < len(stops) else max(self.last, self.place + 1)
        self.arrive(min(place, until), stride, self.place)

    def back(self, stride: Stride) -> None:
        if stride == "look" and self.looked:
            self.looked -= 1
            return
        before = self.place + bool(self.looked)
        self.arrive(self._stop_before(before, stride), stride)
        if stride == "look" and before:
            self.looked = len(self.looks())

    def _stop_before(self, place: int, stride: Stride) -> int:
        stops = self.stops(stride)
        at = bisect_left(stops, place)
        return stops[at - 1] if at else 0

    def work(self, deadline: float) -> bool:
        """Record ahead. True if there was anything to wait for."""
        ahead = zip(self.runs, self.snapshots(), strict=True)
        behind = [run for run, at in ahead if not run.finished and run.last < at.step + _LOOKAHEAD]
        if behind:
            min(behind, key=lambda run: len(run.expansions)).work(deadline)
        if self.finished:
            self.wanted = self.place
        return bool(behind)


class Solo(Cursor):
    """Its place is a step."""

    @property
    def last(self) -> int:
        return self.runs[0].last

    def step_of(self, run: Run, place: int) -> int:
        return place

    def looks(self) -> list[Look]:
        return looks_after(self.runs[0], self.place)

    def stops(self, stride: Stride) -> Sequence[int]:
        run = self.runs[0]
        if stride == "cell":
            return Lazy(range(len(run.expansions) + 1), run.after)
        return run.milestones if stride == "milestone" else range(self.last + 1)


class ByLine(Cursor):
    """Its place is a line that a student's program has run."""

    def __init__(self, run: Run, record: ProgramRecord) -> None:
        super().__init__(run)
        self.record, self.lines = record, record.lines

    @property
    def last(self) -> int:
        return len(self.lines.steps) - 1

    def step_of(self, run: Run, place: int) -> int:
        return self.lines.steps[place].searched

    def place_of(self, step: int) -> int:
        return min(bisect_left(self.lines.steps, step, key=attrgetter("searched")), self.last)

    def ahead(self, count: int, stride: Stride) -> int:
        stops = self.stops("look" if stride == "look" else "step")
        return stops[min(bisect_right(stops, self.place) + count - 1, len(stops) - 1)]

    def stops(self, stride: Stride) -> Sequence[int]:
        if stride in ("cell", "milestone"):
            run = self.runs[0]
            return Lazy(run.expansions, self.place_of)
        return self.lines.stops if stride == "step" else range(self.last + 1)


class Pair(Cursor):
    """Its place is a number of expanded cells, the same for both runs. One more is the end."""

    @property
    def last(self) -> int:
        unfinished = [len(run.expansions) for run in self.runs if not run.finished]
        return min(unfinished, default=max(len(run.expansions) for run in self.runs) + 1)

    def step_of(self, run: Run, place: int) -> int:
        return run.after(place)

    def stops(self, stride: Stride) -> Sequence[int]:
        if stride != "milestone":
            return range(self.last + 1)
        left, right = (Lazy(run.milestones, run.expanded_by) for run in self.runs)
        # Beyond what both have recorded, a nearer milestone may still turn up.
        return Merged(*(side[: bisect_right(side, self.last)] for side in (left, right)))

    def first_difference(self) -> int | None:
        """The first place at which the two expand different cells, or only one goes on."""
        left, right = (run.expanded_cells for run in self.runs)
        for first in range(0, min(len(left), len(right)), _BLOCK):
            blocks = left[first : first + _BLOCK], right[first : first + _BLOCK]
            if blocks[0] != blocks[1]:
                for place, (a, b) in enumerate(zip(*blocks, strict=False), first + 1):
                    if a != b:
                        return place
        counts = [len(run.expansions) for run in self.runs]
        return min(counts) + 1 if self.finished and counts[0] != counts[1] else None


def cursor_over(runs: Sequence[Run]) -> Cursor:
    if len(runs) == 1 and isinstance(runs[0].record, ProgramRecord):
        return ByLine(runs[0], runs[0].record)
    return Solo(*runs) if len(runs) == 1 else Pair(*runs)
