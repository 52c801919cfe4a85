"""The pictures of a track, in each layout, and the places in them that stand for cells."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import ceil, isqrt
from typing import Any, NamedTuple

from solvers import Cell, Plan
from visualizer.painters.letters import Letters
from visualizer.painters.series import SeriesPainter
from visualizer.views.board import draw_board
from visualizer.views.canvas import Canvas
from visualizer.views.geometry import Rect
from visualizer.views.scene import Scene
from visualizer.views.stage import draw_panes
from visualizer.views.theme import Theme

MOST_STEPS, LEAST_STEPS = 1000, 25
_STEPS_TIMES_SIDE = 20_000


class Shape(NamedTuple):
    width: int
    height: int
    scale: float
    card_side: int
    """Of the square for the maze of a lesson's card."""


# The tall one fills a phone of 390x844, where its smallest text is 14 pixels.
LAYOUTS = Shape(1160, 540, 1, 540), Shape(378, 540, 0.875, 300)


def most_steps(plan: Plan) -> int:
    """How many steps of one search a page holds. A larger maze makes heavier pictures."""
    return min(max(_STEPS_TIMES_SIDE // isqrt(len(plan.walls)), LEAST_STEPS), MOST_STEPS)


class Pictures:
    def __init__(self, theme: Theme, letters: Letters) -> None:
        self._theme = theme
        self._painters = [SeriesPainter(layout[:2], letters) for layout in LAYOUTS]
        self._sizes: list[list[tuple[int, int]]] = [[] for _ in LAYOUTS]
        self._canvases: list[Canvas] = []

    def stage(self, scene: Scene) -> int:
        """Paint the maze and its panels, and return the picture's number."""

        def draw(canvas: Canvas, layout: Shape) -> Rect:
            draw_panes(canvas, canvas.rect, scene)
            return canvas.rect

        return self._paint(draw)

    def maze(self, scene: Scene) -> int:
        def draw(canvas: Canvas, layout: Shape) -> Rect:
            plan, side = scene.layout.plan, layout.card_side
            height = min(ceil(side * plan.rows / plan.cols) + canvas.px(24), side)
            area = Rect(0, 0, side, height)
            draw_board(canvas, canvas.inset(area, 6, 6), Scene("", scene.layout), None)
            return area

        return self._paint(draw)

    def _paint(self, draw: Callable[[Canvas, Shape], Rect]) -> int:
        self._canvases = []
        for layout, painter, sizes in zip(LAYOUTS, self._painters, self._sizes, strict=True):
            self._canvases.append(canvas := Canvas(painter, self._theme, scale=layout.scale))
            area = draw(canvas, layout)
            sizes.append((area.w, area.h))
            number = painter.end_picture()
        return number

    def regions(self, cells: Sequence[Cell]) -> list[list[list[int]]]:
        """For each layout, where the last picture shows `cells`: the maze first, then panels."""
        index = {cell: at for at, cell in enumerate(cells)}
        return [
            [[at, *canvas.frames[0].rect(cell)] for cell, at in index.items()]
            + [[index[cell], *rect] for rect, cell in canvas.cells if cell in index]
            for canvas in self._canvases
        ]

    def data(self) -> list[dict[str, Any]]:
        return [
            {"parts": list(painter.numbers), "runs": painter.pictures, "sizes": sizes}
            for painter, sizes in zip(self._painters, self._sizes, strict=True)
        ]
