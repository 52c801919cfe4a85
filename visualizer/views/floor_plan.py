"""The maze itself at a large cell size: floor, walls, terrain and thin walls."""

from itertools import groupby, product

from solvers import Plan
from solvers.plan import FENCE_BELOW, FENCE_RIGHT
from visualizer.views.camera import Frame
from visualizer.views.canvas import Canvas
from visualizer.views.geometry import Rect
from visualizer.views.theme import terrain_level


def gap(plan: Plan, size: int) -> int:
    """The margin around a cell's tile. Thin walls stand in it."""
    return max(size // 11, 2) if plan.fences else max(size // 28, 1)


def draw_floor_plan(canvas: Canvas, frame: Frame, plan: Plan) -> None:
    key = frame, canvas.theme, canvas.scale
    canvas.painter.kept(frame.shown, plan, key, lambda: _draw(canvas, frame, plan))


def _draw(canvas: Canvas, frame: Frame, plan: Plan) -> None:
    theme, painter, shown = canvas.theme, canvas.painter, frame.shown
    rows, cols = frame.visible()
    painter.box(shown, theme.card)
    if plan.costs:
        for cell in product(rows, cols):
            if (cost := plan.costs[cell[0] * plan.cols + cell[1]]) > 1:
                painter.box(frame.rect(cell), theme.terrain[terrain_level(cost)])
    line = canvas.px(1)
    for row in rows[1:]:
        painter.box(Rect(shown.x, frame.rect((row, 0)).y, shown.w, line), theme.well)
    for col in cols[1:]:
        painter.box(Rect(frame.rect((0, col)).x, shown.y, line, shown.h), theme.well)
    _walls(canvas, frame, plan)
    if plan.fences:
        _fences(canvas, frame, plan.fences)


def _walls(canvas: Canvas, frame: Frame, plan: Plan) -> None:
    """Each run of wall, across or down, is one box. Where runs cross, the corners are filled."""
    rows, cols = frame.visible()
    across = [[(row, col) for col in cols] for row in rows]
    down = [[(row, col) for row in rows] for col in cols]
    runs = [
        [*run]
        for line in across + down
        for is_wall, run in groupby(line, key=lambda cell: not plan.is_floor(cell))
        if is_wall
    ]
    joined = {cell for run in runs if len(run) > 1 for cell in run}
    for ends in dict.fromkeys((run[0], run[-1]) for run in runs):
        if ends[0] != ends[1] or ends[0] not in joined:
            first, last = map(frame.rect, ends)
            whole = Rect(first.x, first.y, last.right - first.x, last.bottom - first.y)
            canvas.painter.box(whole, canvas.theme.wall, radius=int(frame.size) // 10)


def _fences(canvas: Canvas, frame: Frame, fences: bytes) -> None:
    color, width = canvas.theme.wall, max(int(frame.size) // 7, 2)
    for row, col in product(*frame.visible()):
        place, sides = frame.rect((row, col)), fences[row * frame.cols + col]
        if sides & FENCE_RIGHT:
            canvas.painter.line([(place.right, place.y), (place.right, place.bottom)], color, width)
        if sides & FENCE_BELOW:
            canvas.painter.line(
                [(place.x, place.bottom), (place.right, place.bottom)], color, width
            )
