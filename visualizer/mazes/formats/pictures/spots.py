"""What the colors other than wall and floor mean: the ends, a drawn path, or something else."""

from typing import NamedTuple

import numpy as np

from solvers.plan import Cell
from visualizer.mazes.formats.pictures.lattice import Grid, Places, middles
from visualizer.mazes.formats.pictures.palette import CONTRAST, Colors, Pixels, distance, hue, vivid
from visualizer.mazes.formats.pictures.shades import Shades

_MOST_COLORS = 8
# A dot covers at least this share of a cell. Less is the fringe of something else.
_LEAST_DOT = 0.02
# Hues, in degrees.
_GREEN, _NOT_RED = range(75, 170), range(20, 340)


class Spots(NamedTuple):
    green: list[Cell]
    red: list[Cell]
    other: list[Cell]


def find_spots(shades: Shades, grid: Grid) -> Spots:
    """The floor cells that have a color to themselves, or share it with one other cell."""
    spots, plan = Spots([], [], []), grid.plan
    colors, cells = shades.colors[shades.paint], _cell_indexes(shades.paint, grid)
    left = vivid(colors) & (cells >= 0)
    for _ in range(_MOST_COLORS):
        if not left.any():
            break
        codes, counts = np.unique(colors[left] @ [1 << 16, 1 << 8, 1], return_counts=True)
        color = np.array(list(int(codes[counts.argmax()]).to_bytes(3)))
        alike = left & (distance(colors, color) < CONTRAST)
        places = _covered(cells[alike], grid)
        left &= ~alike
        if len(places) <= 2:
            found = [divmod(at, plan.cols) for at in places.tolist() if not plan.walls[at]]
            _kind(spots, color).extend(found)
            left &= ~np.isin(cells, places)
    return spots


def cells_with(pixels: Pixels, grid: Grid) -> list[Cell]:
    """The floor cells that these pixels fill, or make a dot in."""
    cells, plan = _cell_indexes(pixels, grid), grid.plan
    places = _covered(cells[cells >= 0], grid).tolist()
    return [divmod(at, plan.cols) for at in places if not plan.walls[at]]


def _cell_indexes(pixels: Pixels, grid: Grid) -> Places:
    """The cell that each of these pixels lies in, or -1."""
    plan = grid.plan
    ys, xs = np.divmod(np.flatnonzero(pixels), pixels.shape[1])
    rows, cols = np.searchsorted(grid.ys, ys + 0.5) - 1, np.searchsorted(grid.xs, xs + 0.5) - 1
    inside = (rows >= 0) & (rows < plan.rows) & (cols >= 0) & (cols < plan.cols)
    return np.where(inside, rows * plan.cols + cols, -1)


def _covered(cells: Places, grid: Grid) -> Places:
    """Those that enough of the pixels lie in. A dot may spill over into the cells beside it."""
    places, areas = np.unique(cells, return_counts=True)
    least = _LEAST_DOT * np.diff(grid.ys).mean() * np.diff(grid.xs).mean()
    return np.asarray(places[areas >= max(least, areas.max(initial=0) / 2)])


def _kind(spots: Spots, color: Colors) -> list[Cell]:
    degrees = hue(color)
    return spots.green if degrees in _GREEN else spots.other if degrees in _NOT_RED else spots.red


def is_explained(shades: Shades, grid: Grid, ends: list[Cell]) -> bool:
    """Whether the cells in other colors are just the ends, or one line such as a drawn path."""
    other = shades.paint | (shades.blends & ~shades.walls)
    if not other.any():
        return True
    cells = other.take(middles(grid.ys), 0, mode="clip").take(middles(grid.xs), 1, mode="clip")
    for end in ends:
        cells[end] = True
    if cells.sum() == len(ends):
        # What lies between the cells could be thin walls.
        return grid.plan.fences is None
    wide = np.pad(cells, 1).astype(np.uint8)
    neighbors = (wide[:-2, 1:-1] + wide[2:, 1:-1] + wide[1:-1, :-2] + wide[1:-1, 2:])[cells]
    return bool(neighbors.all() and (neighbors == 1).sum() <= 2)
