"""The lines drawn over the cells: the path, the trace back and the best path so far."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from typing import Literal, NamedTuple

from solvers import Event, Snapshot
from visualizer.system.memo import Memo
from visualizer.views.camera import Frame

_BEST: Memo[array[int]] = Memo()
_SHORT = 1000


class Trail(NamedTuple):
    kind: Literal["path", "trace", "best"]
    cells: Sequence[int]
    reach: float
    """How many moves of it are drawn so far."""

    def in_view(self, frame: Frame) -> Sequence[int]:
        """The places in `cells` that are worth drawing."""
        count = int(self.reach) + 1
        if count <= _SHORT:
            return range(count)
        import numpy as np

        rows, cols = frame.visible()
        cells = np.asarray(self.cells)[:count]
        near = np.flatnonzero(
            (cells >= (rows.start - 1) * frame.cols) & (cells < (rows.stop + 1) * frame.cols)
        )
        col = cells[near] % frame.cols
        places: list[int] = near[(col >= cols.start - 1) & (col <= cols.stop)].tolist()
        return places

    def among(self, wanted: set[int]) -> set[int]:
        """Those of its cells that are `wanted`."""
        if len(self.cells) <= _SHORT or not wanted:
            return wanted.intersection(self.cells)
        import numpy as np

        cells = np.asarray(self.cells)
        near = cells[(cells >= min(wanted)) & (cells <= max(wanted))]
        return set(near[np.isin(near, list(wanted))].tolist())


def trails(snapshot: Snapshot, phase: float) -> list[Trail]:
    """Lowest first. `phase` is how far the line that this step draws has got."""
    record, event = snapshot.record, snapshot.event
    found = []
    if (goal := snapshot.best_node) and event != Event.FOUND:
        best = _BEST.get(record, goal.number, lambda: array("i", snapshot.best_indexes))
        found.append(Trail("best", best, (len(best) - 1) * (phase if event == Event.BEST else 1)))
    if (event != Event.FOUND or phase < 1) and (cells := snapshot.traced):
        growing = 1 - phase if event == Event.TRACE else 0
        found.append(Trail("trace", cells, max(len(cells) - 1 - growing, 0)))
    if event == Event.FOUND:
        found.append(Trail("path", record.path, (len(record.path) - 1) * phase))
    return found
