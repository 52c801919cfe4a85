"""Where the things on the maze are that one step changes, at any moment of that step.

A step concerns one cell. All else stands as it did before the step, until a certain share of it,
and from then on as it does after.
"""

from __future__ import annotations

from solvers import Event, Snapshot
from visualizer.playback.motion import Beat
from visualizer.views.camera import Frame
from visualizer.views.geometry import Point, Rect, between, rect_between

GROWN = 0.42
"""The share of a step at which a new cell has its full size."""
LANDED = 0.6
"""The share at which the chip of a cell that is taken has arrived on it."""
_REELED = 0.8
_SEED = 0.3
"""The size of a tile as it leaves its parent."""


class Change:
    def __init__(self, frame: Frame, snapshot: Snapshot, beat: Beat) -> None:
        """`snapshot` is of the step that `beat` leads to."""
        self._frame, self._beat, self._event = frame, beat, snapshot.event
        node = snapshot.subject if beat.share < 1 else None
        self.cell = node.index if node else None
        """The cell that is changing, as an index. None at rest."""
        self.standing = snapshot
        """The step as at which everything else is drawn."""
        if beat.share < self._turn():
            self.standing = snapshot.at(snapshot.step - 1)
        self._center = frame.center(snapshot.cell)
        source = node and node.source
        self._parent = frame.center(source.cell) if source else self._center

    def _turn(self) -> float:
        if self._event.returns or self._event in (Event.TRACE, Event.FOUND):
            return 0
        return LANDED if self._event == Event.TAKE else GROWN

    def tile(self, side: int) -> Rect | None:
        """The place of the changing cell's tile, if it is not as in `standing`."""
        beat, whole = self._beat, Rect.around(self._center, side, side)
        if self.cell is None:
            return None
        if self._event.joins and beat.share < GROWN:
            seed = Rect.around(self._parent, int(side * _SEED), int(side * _SEED))
            return rect_between(seed, whole, beat.part(0, GROWN))
        if self._event == Event.TAKE and beat.share >= LANDED:
            return rect_between(whole, Rect(*self._center, 0, 0), beat.part(LANDED, 1)) or None
        return whole if self.unwiped() else None

    def unwiped(self) -> Rect | None:
        """What is left of a cell that is backed out of. It is wiped towards its parent."""
        if self.cell is None or not self._event.returns or self._beat.share >= _REELED:
            return None
        side, share = int(self._frame.size), self._reeled()
        if self._parent == self._center:
            return Rect.around(self._center, side, max(round(side * (1 - share)), 1))
        return Rect.around(between(self._center, self._parent, share), side, side)

    def _reeled(self) -> float:
        return self._beat.part(0, _REELED)

    def loose_end(self) -> tuple[Point, Point] | None:
        """The last piece of the rope, while it runs on or is reeled in."""
        if self.cell is not None and self._event.calls and self._beat.share < GROWN:
            return self._parent, between(self._parent, self._center, self._beat.part(0, GROWN))
        if self.unwiped():
            return self._parent, between(self._center, self._parent, self._reeled())
        return None

    def ring(self, side: int) -> Rect | None:
        """Around the current cell. It goes with the rope's end, and closes on a taken cell."""
        if loose := self.loose_end():
            return Rect.around(loose[1], side, side)
        if not (current := self.standing.current):
            return None
        if self._event == Event.TAKE and LANDED <= self._beat.share < 1:
            side += round(side * 0.3 * (1 - self._beat.part(LANDED, 1)))
        return Rect.around(self._frame.center(current), side, side)
