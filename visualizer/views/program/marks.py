"""A program's tables, lists, rope and path on the maze."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from solvers import Cell
from visualizer.playback.lines import Entry
from visualizer.playback.variables import ProgramState
from visualizer.views.camera import Frame
from visualizer.views.canvas import Canvas
from visualizer.views.figures import Arrow
from visualizer.views.floor_plan import gap
from visualizer.views.geometry import between
from visualizer.views.labels import Label, draw_labels
from visualizer.views.tiles import tile

_DONE_BAND = 1


def draw_marks(canvas: Canvas, frame: Frame, state: ProgramState, phase: float) -> dict[int, Label]:
    """Returns the labels, by the index of their cell."""
    theme, plan, size = canvas.theme, state.maze.plan, int(frame.size)
    side = size - 2 * gap(plan, size)
    rows, cols = frame.visible()

    def in_view(cell: Cell) -> bool:
        return cell[0] in rows and cell[1] in cols

    waiting, alike = set(filter(in_view, state.waiting)), defaultdict(list)
    for cell in filter(in_view, state.marked | waiting):
        # On a wall a tile is small, so that the wall still shows.
        length = side if plan.is_floor(cell) else side * 2 // 3
        x, y = frame.center(cell)
        look = "waiting" if cell in waiting else "done"
        alike[look, length].append((x - length // 2, y - length // 2))
    for (look, length), corners in alike.items():
        canvas.painter.stamp(tile(theme, length, look, _DONE_BAND), (length, length), corners)

    labels: dict[Cell, Label] = {}
    for cell, entry in state.entries.items():
        if in_view(cell) and (entry.is_set or (plan.is_floor(cell) and _is_worth_showing(entry))):
            ink = theme.on_waiting if cell in waiting else theme.ink if entry.is_set else theme.soft
            labels[cell] = ("" if entry.target else entry.text, ink, None, None)
    _line(canvas, frame, state.rope, theme.rope, max(size // 7, 3))
    _line(canvas, frame, state.rope, theme.waiting, max(size // 9, 1))
    for cell in filter(in_view, state.rope):
        labels[cell] = (labels.get(cell, ("",))[0], theme.on_waiting, theme.waiting, theme.rope)
    path = state.path[: 1 + int(phase * (len(state.path) - 1))]
    _line(canvas, frame, path, theme.path, max(size // 7, 2))
    for at, cell in enumerate(path):
        if in_view(cell):
            labels[cell] = (str(at), theme.on_path, theme.path, None)
    on_path = set(path)
    for cell, entry in state.entries.items():
        if entry.target and in_view(cell) and cell not in on_path:
            _arrow(canvas, frame, cell, entry.target, cell in waiting)
    by_index = {state.maze.index(cell): label for cell, label in labels.items()}
    draw_labels(canvas, frame, by_index, side)
    return by_index


def _is_worth_showing(filling: Entry) -> bool:
    """-1 or ∞ says how the table works. A 0 or a symbol for floor would only fill the maze."""
    return type(filling.value) in (int, float) and filling.value != 0


def _line(
    canvas: Canvas, frame: Frame, cells: Sequence[Cell], color: tuple[int, int, int], width: int
) -> None:
    """A jump that no one could make is thin, and in the color of a mistake."""
    for a, b in pairwise(cells):
        if frame.shown.holds(frame.center(a)) or frame.shown.holds(frame.center(b)):
            is_move = max(abs(a[0] - b[0]), abs(a[1] - b[1])) <= 1
            ink, thickness = (color, width) if is_move else (canvas.theme.bad, max(width // 3, 1))
            canvas.painter.line([frame.center(a), frame.center(b)], ink, thickness)


def _arrow(canvas: Canvas, frame: Frame, cell: Cell, target: Cell, waits: bool) -> None:
    side, ink = (
        max(int(frame.size * 0.42), 6),
        canvas.theme.on_waiting if waits else canvas.theme.ink,
    )
    center = between(frame.center(cell), frame.center(target), 0.12)
    arrow = Arrow(target[0] - cell[0], target[1] - cell[1], ink)
    canvas.painter.stamp(arrow, (side, side), [(center[0] - side // 2, center[1] - side // 2)])
