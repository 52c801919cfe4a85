"""Mazes whose walls fill whole cells."""

import numpy as np

from solvers.plan import Plan
from visualizer.mazes.formats.pictures.lattice import (
    ROUNDING,
    Grid,
    Places,
    band_edges,
    middles,
    sizes,
)
from visualizer.mazes.formats.pictures.margins import is_enclosed
from visualizer.mazes.formats.pictures.palette import Pixels

# Smoothing and a plot's frame spread an edge over bands of at most this many pixels.
_BLUR = 2
# Cells must account for the ink to within this share.
_INK_ERROR = 0.3
_FINER = 1.5
# A grid is rough if its cells are small and many, and few differ from the next.
_SMALL_CELL, _MANY_CELLS, _FEW_CHANGES = 4, 32, 0.15


def block_grids(walls: Pixels) -> list[Grid]:
    """Each grid that fits: exactly, or else inside a thick border, or else with soft edges."""
    edges = band_edges(walls)
    exact = _fitted(walls, edges, ROUNDING)
    if exact and not exact[0].rough:
        # An outer wall is one cell thick, so grids with half the cell or less are no rivals.
        most = _FINER * exact[0].plan.rows if is_enclosed(walls) else len(walls)
        return [grid for grid in exact if grid.plan.rows <= most]
    loose = _loose_grids(walls, [_sharpened(axis) for axis in edges])
    return [grid for grid in loose if not grid.rough] or exact or [pixel_grid(walls, rough=True)]


def _loose_grids(walls: Pixels, edges: list[Places]) -> list[Grid]:
    if min(np.diff(axis).min() for axis in edges) <= _BLUR or min(walls.shape) <= 2 * _BLUR:
        return []
    # Redrawn from the middle of each band, the picture loses soft edges and stray lines.
    down, across = (middles(axis).repeat(np.diff(axis)) for axis in edges)
    redrawn, inside = walls[np.ix_(down, across)], walls[_BLUR:-_BLUR, _BLUR:-_BLUR]
    edges, grids = band_edges(redrawn), []
    if min(map(len, edges)) > 3 and is_enclosed(inside):
        cell = min(np.diff(axis[1:-1]).min() for axis in edges)
        trimmed = [np.r_[axis[1] - cell, axis[1:-1], axis[-2] + cell] for axis in edges]
        grids = _fitted(redrawn, trimmed, ROUNDING)
    return grids or [grid for grid in _fitted(redrawn, edges, _BLUR) if _has_ink(grid, inside)]


def _has_ink(grid: Grid, walls: Pixels) -> bool:
    """Whether the cells account for the walls. Thin lines between the cells would be lost."""
    share, ink = grid.plan.walls.count(1) / len(grid.plan.walls), walls.mean()
    return bool(abs(share - ink) < _INK_ERROR * min(ink, 1 - ink))


def pixel_grid(walls: Pixels, rough: bool = False) -> Grid:
    rows, cols = walls.shape
    plan = Plan(rows, cols, walls.tobytes())
    return Grid(plan, np.arange(rows + 1.0), np.arange(cols + 1.0), rough=rough)


def _fitted(walls: Pixels, edges: list[Places], slack: float) -> list[Grid]:
    down, across = edges
    grids = []
    for rows, cols in sizes(down.astype(float), across.astype(float), slack):
        ys = np.linspace(float(down[0]), float(down[-1]), rows + 1)
        xs = np.linspace(float(across[0]), float(across[-1]), cols + 1)
        cells = walls.take(middles(ys), 0, mode="clip").take(middles(xs), 1, mode="clip")
        fine = ys[1] - ys[0] <= _SMALL_CELL and max(rows, cols) > _MANY_CELLS
        rough = fine and np.count_nonzero(np.diff(cells)) < _FEW_CHANGES * cells.size
        grids.append(Grid(Plan(rows, cols, cells.tobytes()), ys, xs, rough=bool(rough)))
    return grids


def _sharpened(edges: Places) -> Places:
    """One edge for each cluster of edges, if the clusters are well apart."""
    apart = np.flatnonzero(np.diff(edges) > _BLUR)
    firsts, lasts = edges[np.r_[0, apart + 1]], edges[np.r_[apart, -1]]
    if len(apart) == 0 or (firsts[1:] - lasts[:-1]).min() <= (lasts - firsts).max():
        return edges
    return np.concatenate([edges[:1], (firsts + lasts)[1:-1] // 2, edges[-1:]])
