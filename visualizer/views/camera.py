"""Zoom and pan: which part of the maze falls where on the screen."""

from __future__ import annotations

from dataclasses import dataclass
from math import ceil, floor
from typing import NamedTuple

from solvers import Cell, Plan
from visualizer.playback.motion import STEP_SECONDS, eased
from visualizer.views.geometry import Rect

WHOLE_PIXELS = 8
"""From this size up, a cell is a whole number of pixels."""
FEWEST_CELLS = 2.5
"""A viewport has room for this many each way, however small the maze."""


class Frame(NamedTuple):
    """A maze placed in a viewport: `x, y` is its top left corner and `size` one cell, in pixels."""

    view: tuple[int, int, int, int]
    x: int
    y: int
    size: float
    rows: int
    cols: int

    @property
    def shown(self) -> Rect:
        """The part of the viewport that the maze covers."""
        whole = Rect(self.x, self.y, ceil(self.cols * self.size), ceil(self.rows * self.size))
        return whole.clip(Rect(*self.view))

    def visible(self) -> tuple[range, range]:
        """The rows and columns in view."""
        shown, size = self.shown, self.size
        top, left = floor((shown.y - self.y) / size), floor((shown.x - self.x) / size)
        bottom, right = ceil((shown.bottom - self.y) / size), ceil((shown.right - self.x) / size)
        return range(top, min(bottom, self.rows)), range(left, min(right, self.cols))

    def rect(self, cell: Cell) -> Rect:
        size = self.size
        return Rect(
            self.x + int(cell[1] * size), self.y + int(cell[0] * size), ceil(size), ceil(size)
        )

    def center(self, cell: Cell) -> tuple[int, int]:
        size = self.size
        return self.x + int((cell[1] + 0.5) * size), self.y + int((cell[0] + 0.5) * size)

    def place(self, point: tuple[float, float]) -> tuple[float, float]:
        """A point of the screen as a fractional row and column."""
        return (point[1] - self.y) / self.size, (point[0] - self.x) / self.size

    def cell_at(self, point: tuple[int, int]) -> Cell | None:
        row, col = map(floor, self.place(point))
        inside = self.shown.holds(point) and row < self.rows and col < self.cols
        return (row, col) if inside else None


class Glide(NamedTuple):
    """Mazes on their way from where they stood to where a new layout puts them."""

    origins: tuple[Frame, ...]
    phase: float = 0

    def after(self, seconds: float) -> Glide | None:
        """None once it is over."""
        phase = self.phase + seconds / STEP_SECONDS
        return self._replace(phase=phase) if phase < 1 else None

    def frame(self, number: int, target: Frame) -> Frame:
        """Where that maze is now. A second one that was not there before parts from the first."""
        origin = self.origins[min(number, len(self.origins) - 1)] if self.origins else target
        if (origin.rows, origin.cols) != (target.rows, target.cols):
            return target
        share = eased(self.phase)

        def now(first: int, last: int) -> int:
            return round(first + (last - first) * share)

        size = origin.size + (target.size - origin.size) * share
        left, top, wide, high = map(now, origin.view, target.view)
        return target._replace(
            view=(left, top, wide, high),
            x=now(origin.x, target.x),
            y=now(origin.y, target.y),
            size=floor(size) if size >= WHOLE_PIXELS else size,
        )


@dataclass
class Camera:
    zoom: float = 1
    """1 fits the whole maze."""
    down: float = 0.5
    across: float = 0.5
    """The point of the maze at the middle of the viewport, as shares of its height and width."""

    def frame(self, view: Rect, plan: Plan) -> Frame:
        size = _fit(view, plan.rows, plan.cols) * self.zoom
        size = floor(size) if size >= WHOLE_PIXELS else size

        def corner(start: int, room: int, length: float, middle: float) -> int:
            if length <= room:
                return start + round((room - length) / 2)
            return start + round(min(0, max(room - length, room / 2 - middle * length)))

        x = corner(view.x, view.w, plan.cols * size, self.across)
        y = corner(view.y, view.h, plan.rows * size, self.down)
        return Frame((view.x, view.y, view.w, view.h), x, y, size, plan.rows, plan.cols)

    def pan(self, frame: Frame, right: float, down: float) -> None:
        x, y = Rect(*frame.view).center
        row, col = frame.place((x - right, y - down))
        self.down, self.across = row / frame.rows, col / frame.cols

    def zoom_at(self, frame: Frame, point: tuple[int, int], factor: float) -> None:
        """Zoom, keeping the place under `point` where it is."""
        view = Rect(*frame.view)
        fit = _fit(view, frame.rows, frame.cols)
        self.zoom = max(1, min(self.zoom * factor, min(view.w, view.h) / 3 / fit))
        (row, col), size = frame.place(point), fit * self.zoom
        self.down = (row + (view.center[1] - point[1]) / size) / frame.rows
        self.across = (col + (view.center[0] - point[0]) / size) / frame.cols


def _fit(view: Rect, rows: int, cols: int) -> float:
    return min(
        max(view.w, 1) / cols, max(view.h, 1) / rows, max(min(view.w, view.h), 1) / FEWEST_CELLS
    )
