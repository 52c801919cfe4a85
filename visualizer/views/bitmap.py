"""A search at a small cell size: a palette image, scaled to the viewport."""

from __future__ import annotations

from functools import lru_cache
from math import ceil

import numpy as np

from solvers import Plan
from solvers.plan import FENCE_BELOW, FENCE_RIGHT
from visualizer.system.memo import Memo
from visualizer.views import cell_image
from visualizer.views.camera import Frame
from visualizer.views.canvas import Canvas
from visualizer.views.cell_image import Image
from visualizer.views.figures import Tile
from visualizer.views.geometry import Rect
from visualizer.views.painter import Picture
from visualizer.views.scene import Pane
from visualizer.views.theme import Color, Theme, mix
from visualizer.views.trails import Trail, trails

_SHADING: Memo[Image] = Memo()
_FENCES: Memo[Picture] = Memo()
_HATCHING: Memo[Picture] = Memo()
_SHADE = 32
_PIECE = 32_768
_LONGEST_LINE, _MOST_SPARKS = 6000, 400


@lru_cache(maxsize=4)
def _palette(theme: Theme) -> list[Color]:
    """Each color, mixed with more and more wall."""
    waiting = cell_image.color_table(0)[cell_image.WAITING]
    colors = (cell_image.colors(theme) + [theme.path] * _SHADE)[:_SHADE]
    return [
        mix(color, theme.wall, walls / 4 * (0.25 if at >= waiting else 0.62))
        for walls in range(4)
        for at, color in enumerate(colors)
    ] + [theme.wall] * _SHADE


def draw_bitmap(canvas: Canvas, frame: Frame, plan: Plan, pane: Pane | None, phase: float) -> None:
    (rows, cols), stride = frame.visible(), ceil(1 / frame.size)
    if not rows or not cols:
        return
    image = cell_image.of_run(pane.run).at(pane.snapshot.step) if pane else cell_image.blank(plan)
    window = np.s_[rows.start : rows.stop, cols.start : cols.stop]
    picture = _sample(image.reshape(plan.rows, plan.cols)[window], stride, np.maximum)
    lines = trails(pane.snapshot, phase) if pane else []
    if pane and (layer := pane.run.layer_at(pane.snapshot.step)):
        _mark(picture, np.asarray(layer), cell_image.TAKING, frame, stride)
    for trail in lines:
        if trail.reach > _LONGEST_LINE:
            cells = np.asarray(trail.cells)[: int(trail.reach) + 1]
            _mark(picture, cells, cell_image.PATH, frame, stride)
    table = cell_image.color_table(pane.run.farthest if pane else 0)
    colored = np.frombuffer(bytearray(picture.data).translate(table), np.uint8)
    if stride > 1:
        walls = np.frombuffer(plan.walls, np.uint8).reshape(plan.rows, plan.cols)[window]
        colored += _SHADING.get(
            plan, frame, lambda: _sample(walls, stride, np.add).ravel() * np.uint8(_SHADE)
        )
    first, last = frame.rect((rows.start, cols.start)), frame.rect((rows[-1], cols[-1]))
    area = Rect(first.x, first.y, last.right - first.x, last.bottom - first.y)
    size = picture.shape[1], len(picture)
    canvas.painter.image(Picture(colored.data, size, _palette(canvas.theme)), area)
    if pane and plan.costs and frame.shown:
        hatching = _HATCHING.get(
            plan, (frame, canvas.theme), lambda: _hatching(frame, plan, canvas.theme)
        )
        canvas.painter.image(hatching, frame.shown)
    if plan.fences and frame.shown.w > 0 and frame.shown.h > 0:
        fences = _FENCES.get(
            plan, (frame, canvas.theme), lambda: _fences(frame, plan, canvas.theme)
        )
        canvas.painter.image(fences, frame.shown)
    if pane and not pane.run.algorithm.frontier.is_calls:
        _sparks(canvas, area, picture, max(canvas.px(7), int(frame.size * 0.9)))
    for trail in lines:
        if 1 <= trail.reach <= _LONGEST_LINE:
            _line(canvas, frame, trail)


def _mark(picture: Image, cells: np.ndarray, index: int, frame: Frame, stride: int) -> None:
    """Raise the pixels of those `cells` that are in view to the palette's `index`."""
    (rows, cols), (high, wide) = frame.visible(), picture.shape
    marked = np.zeros(high * wide, np.uint8)
    # A path can have millions of cells. In pieces, the arrays below stay in the cache.
    for first in range(0, len(cells), _PIECE):
        piece = cells[first : first + _PIECE].astype(np.int32)
        row = piece // frame.cols
        down, across = (
            (row - rows.start) // stride,
            (piece - row * frame.cols - cols.start) // stride,
        )
        seen = (down >= 0) & (down < high) & (across >= 0) & (across < wide)
        marked[(down * wide + across)[seen].astype(np.intp)] = index
    np.maximum(picture, marked.reshape(high, wide), out=picture)


def _sample(cells: Image, stride: int, join: np.ufunc) -> Image:
    """Every `stride`th 2x2 block, joined into a pixel. Single cells would hit only the posts,
    or only the rooms, of a regular maze.
    """
    if stride == 1:
        return cells.copy()
    for _ in range(2):
        first, second = cells[::stride], cells[1::stride]
        cells = join(first[: len(second)], second).T if len(second) else join(first, first).T
    return np.ascontiguousarray(cells)


def _sparks(canvas: Canvas, area: Rect, picture: Image, side: int) -> None:
    """A sparse frontier would be lost among tiny cells, so it gets dots of a size that shows."""
    waiting = np.flatnonzero(picture == cell_image.WAITING)
    if len(waiting) <= _MOST_SPARKS:
        (high, wide), theme = picture.shape, canvas.theme
        spark = Tile(theme.waiting, theme.rope, side // 2, 1)
        places = (np.c_[waiting % wide, waiting // wide] + 0.5) * (area.w / wide, area.h / high)
        corners = (places + np.array([area.x, area.y]) - side / 2).astype(int).tolist()
        centers = [(x + side // 2, y + side // 2) for x, y in corners]
        canvas.painter.glow(centers, side * 3 // 2, theme.waiting, 0.7)
        canvas.painter.stamp(spark, (side, side), corners)


def _line(canvas: Canvas, frame: Frame, trail: Trail) -> None:
    down, across = np.divmod(np.asarray(trail.cells)[: int(trail.reach) + 1], frame.cols)
    turns = np.r_[True, (np.diff(down, 2) != 0) | (np.diff(across, 2) != 0), True]
    points = (np.c_[across, down][turns] + 0.5) * frame.size + (frame.x, frame.y)
    width = max(round(frame.size * (0.25 if trail.kind == "best" else 0.5)), canvas.px(2.5))
    canvas.painter.line(points.astype(int).tolist(), canvas.theme.path, width)


def _cells_under(start: int, count: int, size: float, cells: int) -> np.ndarray:
    """For each pixel of a row or a column, its cell."""
    under: np.ndarray = np.minimum((np.arange(start, start + count) + 0.5) // size, cells - 1)
    return under.astype(int)


def _hatching(frame: Frame, plan: Plan, theme: Theme) -> Picture:
    """Stripes over rough ground, which the search's colors would hide: the dearer, the wider."""
    shown, ground = frame.shown, cell_image.blank(plan)
    row = _cells_under(shown.y - frame.y, shown.h, frame.size, plan.rows)
    col = _cells_under(shown.x - frame.x, shown.w, frame.size, plan.cols)
    down, across = (np.arange(length).astype(np.uint8) for length in (shown.h, shown.w))
    stripe = ((down[:, None] + across) & 7) + cell_image.TERRAIN
    mask = (ground.reshape(plan.rows, plan.cols)[row][:, col] >= stripe).tobytes()
    palette = [theme.card, mix(theme.terrain[-1], theme.ink, 0.4)]
    return Picture(mask, (shown.w, shown.h), palette, zero_is_clear=True)


def _fences(frame: Frame, plan: Plan, theme: Theme) -> Picture:
    """Thin walls, on a clear ground. They fade when cells are too small to tell apart."""
    shown, size = frame.shown, frame.size
    fences = np.frombuffer(plan.fences or b"", np.uint8).reshape(plan.rows, plan.cols)
    width = max(size // 7, 1)

    def along(start: int, count: int, cells: int) -> tuple[np.ndarray, np.ndarray]:
        """For each pixel, its cell and whether it lies on that cell's far edge."""
        cell = _cells_under(start, count, size, cells)
        return cell, (np.arange(start, start + count) + 0.5 + width) // size > cell

    row, bottom = along(shown.y - frame.y, shown.h, plan.rows)
    col, right = along(shown.x - frame.x, shown.w, plan.cols)
    edges = bottom[:, None] * np.uint8(FENCE_BELOW) | right * np.uint8(FENCE_RIGHT)
    mask = (fences[row][:, col] & edges).tobytes()
    palette = [theme.card, theme.wall, theme.wall, theme.wall]
    opacity = max(size / 3.5, 0.25) if size < 3 else 1
    return Picture(mask, (shown.w, shown.h), palette, zero_is_clear=True, opacity=opacity)
