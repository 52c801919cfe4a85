"""How a wide stage shares its room between the maze, its panels and the legend.

It is decided from the maze's shape and from the run, never from the step, so the maze holds still.
"""

from __future__ import annotations

from typing import NamedTuple

from visualizer.text.narration import pseudocode
from visualizer.views.board import board_size, cell_size
from visualizer.views.canvas import Canvas
from visualizer.views.code import code_width
from visualizer.views.geometry import Rect
from visualizer.views.legend import legend_height
from visualizer.views.scene import Pane, Scene

GAP = 8
_GOOD_HEIGHT = 0.65
"""A maze that has this share of the screen's height reads from the back row."""
_LEAST_COLUMN, _MOST_SHARE = 300, 0.44
_LEAST_STRIP, _HIGHEST_STRIP = 64, 88
_LEAST_CHIP = 150
"""About the width of an entry of the heap with its rank, in a strip."""


class Parts(NamedTuple):
    card: Rect
    """The maze's."""
    panels: Rect
    legend: Rect
    is_strip: bool = False


def padded(canvas: Canvas, card: Rect) -> Rect:
    """The board's room in its card. The rulers keep the maze from the top and left edges."""
    if canvas.tall:
        return canvas.inset(card, 8, 4)
    inner = canvas.inset(card, 2, 2)
    for side in ("right", "bottom"):
        canvas.cut(inner, side, 6)
    return inner


def arrange(canvas: Canvas, area: Rect, scene: Scene, pane: Pane) -> Parts:
    """The panels stand beside the maze, unless a strip under it leaves the maze larger."""
    area, plan = area.copy(), scene.layout.plan
    legend = Rect(area.x, area.bottom, area.w, 0)
    if not scene.program:
        legend = canvas.cut(
            area, "bottom", legend_height(canvas, area.w, scene, pane) / canvas.scale
        )
    beside = _with_column(canvas, area.copy(), scene, pane, legend)
    if scene.tree or scene.program or scene.has_listing:
        return beside
    under = _with_strip(canvas, area.copy(), scene, legend)
    small, large = (cell_size(canvas, padded(canvas, each.card), plan) for each in (beside, under))
    # To predict from a heap, the class must see all of it.
    is_asked = scene.quiz and pane.run.algorithm.frontier.is_ranked
    overflows = is_asked and canvas.px(_LEAST_CHIP * (pane.run.largest + 1)) > area.w
    is_good = small * plan.rows >= _GOOD_HEIGHT * canvas.rect.h
    return beside if is_good or overflows or small >= large else under


def _with_column(canvas: Canvas, area: Rect, scene: Scene, pane: Pane, legend: Rect) -> Parts:
    """The column has what it needs, and then what the maze cannot use."""
    room = area.w / canvas.scale
    least, most = float(_LEAST_COLUMN), room * _MOST_SHARE
    if scene.tree:
        least, most = room * 0.42, room * 0.55
    elif scene.has_listing or scene.program:
        least = most = min(570, room * 0.58)
    elif scene.code and pseudocode(pane.run.algorithm, pane.run.maze.rules):
        least = max(least, code_width(canvas, pane))
    if scene.quiz and pane.run.algorithm.frontier.is_ranked:
        least = max(least, 330)
    inner = padded(canvas, area)
    unused = (inner.w - board_size(canvas, inner, scene.layout.plan)[0]) / canvas.scale - GAP - 1
    column = canvas.cut(area, "right", max(least, min(unused, most)))
    canvas.cut(area, "right", GAP)
    return Parts(area, column, legend)


def _with_strip(canvas: Canvas, area: Rect, scene: Scene, legend: Rect) -> Parts:
    inner = padded(canvas, area)
    unused = (inner.h - board_size(canvas, inner, scene.layout.plan)[1]) / canvas.scale - GAP
    strip = canvas.cut(area, "bottom", min(max(unused, _LEAST_STRIP), _HIGHEST_STRIP))
    canvas.cut(area, "bottom", GAP / 2)
    return Parts(area, strip, legend, is_strip=True)
