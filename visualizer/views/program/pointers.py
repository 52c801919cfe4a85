"""A program's named pointers on the maze, or beside it."""

from __future__ import annotations

from collections import defaultdict

from solvers import Cell
from visualizer.playback.variables import ProgramState
from visualizer.views.camera import Frame
from visualizer.views.canvas import SMALLEST_TEXT, Canvas
from visualizer.views.geometry import Rect

OUTSIDE = 26
"""The room that a pointer needs beside the maze."""


def draw_pointers(canvas: Canvas, frame: Frame, state: ProgramState) -> None:
    """The one that moved last has the accent color, and the first choice of room for its name."""
    theme, names = canvas.theme, defaultdict(list)
    for name, cell in state.step.pointers:
        names[cell].append(name)
    plan, shown = state.maze.plan, []
    for age, (cell, together) in enumerate(names.items()):
        ring = _ring(canvas, frame, cell)
        if frame.shown.holds(ring.center) or not plan.contains(cell):
            color = theme.ink if age else theme.accent if plan.is_floor(cell) else theme.bad
            shown.append((ring, color, " ".join(together)))
    for ring, color, _ in reversed(shown):
        line = max(ring.w // 16, canvas.px(2))
        # The light line keeps the ring apart from a wall.
        canvas.painter.box(ring, None, theme.card, ring.w // 8, line + canvas.px(2))
        canvas.painter.box(ring, None, color, ring.w // 8, line)
    # No name may cover a cell that has a pointer, or another name.
    taken = [ring.inflate(-4, -4) for ring, _, _ in shown]
    for ring, color, text in shown:
        places = _places_for_tag(canvas, frame, ring, text)
        if tag := next((each for each in places if not any(map(each.clip, taken))), None):
            taken.append(tag)
            canvas.box(tag, color, theme.card, 6)
            canvas.text(text, tag, SMALLEST_TEXT, theme.card, "bold", "center")


def _places_for_tag(canvas: Canvas, frame: Frame, ring: Rect, text: str) -> list[Rect]:
    """Below, above, and then beside the ring, each clear of it."""
    width, height = canvas.px(canvas.width(text, SMALLEST_TEXT, "bold") + 12), canvas.px(22)
    right = frame.view[0] + frame.view[2] + canvas.px(OUTSIDE)
    left = max(min(ring.center[0] - width // 2, right - width), 0)
    places = [Rect(left, top, width, height) for top in (ring.bottom, ring.y - height)]
    if ring.y >= frame.shown.bottom:
        places.reverse()
    beside = [x for x in (ring.right, ring.x - width) if 0 <= x <= right - width]
    places += [Rect(x, ring.center[1] - height // 2, width, height) for x in beside]
    return [place for place in places if place.clip(canvas.rect) == place]


def _ring(canvas: Canvas, frame: Frame, cell: Cell) -> Rect:
    """A cell outside is squeezed against the edge."""
    side, thin = max(int(frame.size), canvas.px(12)), canvas.px(OUTSIDE)
    ring, whole = Rect.around(frame.center(cell), side, side), frame.shown
    if not 0 <= cell[0] < frame.rows:
        ring.y, ring.h = whole.y - thin if cell[0] < 0 else whole.bottom, thin
    if not 0 <= cell[1] < frame.cols:
        ring.x, ring.w = whole.x - thin if cell[1] < 0 else whole.right, thin
    return ring
