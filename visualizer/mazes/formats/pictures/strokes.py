"""Mazes whose walls are thin lines between the cells."""

from collections.abc import Iterator

import numpy as np

from solvers.plan import Plan
from visualizer.mazes.formats.fences import fences_and_gaps
from visualizer.mazes.formats.pictures import lattice
from visualizer.mazes.formats.pictures.lattice import ROUNDING, Grid, Places, Reals
from visualizer.mazes.formats.pictures.palette import Pixels

_SAMPLED_ROWS = 64
# Of the runs of wall along a row, at least this share are lines that it crosses.
_CROSSINGS = 0.3
# Unless so many lines show, and this share of all, they could be blocks that happen to line up.
_ENOUGH_LINES, _MOST_LINES = 12, 0.75
# A line may be off its place by at most this share of a cell.
_MOST_SLACK = 0.25
# The end of a stroke may reach a pixel into an open side that is at least this long.
_LONG_SIDE = 6


def stroke_grids(walls: Pixels) -> Iterator[Grid]:
    """Each grid on whose lines all the walls lie. The outer wall may be thicker, or missing."""
    thickness = _thickness(walls)
    row_edges, col_edges = lattice.band_edges(walls)
    down, across = _lines(walls, row_edges, thickness), _lines(walls.T, col_edges, thickness)
    if down is None or across is None:
        return
    least = min(np.diff(down[0]).min(), np.diff(across[0]).min())
    slack = min(ROUNDING + max(down[1], across[1]), max(ROUNDING, _MOST_SLACK * least))
    for rows, cols in lattice.sizes(down[0], across[0], slack):
        ys, xs = _all_lines(down[0], rows, len(walls)), _all_lines(across[0], cols, len(walls.T))
        level, upright = _sides(walls, ys, xs, thickness), _sides(walls.T, xs, ys, thickness)
        if level is None or upright is None or _cross(walls, ys, xs):
            continue
        inner = np.r_[level[1:-1].ravel(), upright[1:-1].ravel()]
        if inner.any() and not inner.all():
            fences, gaps = fences_and_gaps(list(map(bytes, upright.T)), list(map(bytes, level)))
            certain = len(down[0]) + len(across[0]) >= max(
                _ENOUGH_LINES, _MOST_LINES * (rows + cols + 2)
            )
            yield Grid(Plan(rows, cols, bytes(rows * cols), fences), ys, xs, gaps, certain)


def _thickness(walls: Pixels) -> int:
    """The width of an inner wall. The outer wall may be wider, or cut by the picture's edge."""
    runs: list[int] = []
    for pixels in (walls, walls.T):
        for row in pixels[:: len(pixels) // _SAMPLED_ROWS + 1]:
            runs += np.diff(np.flatnonzero(np.diff(row)))[int(row[0]) :: 2].tolist()
    return int(np.quantile(runs or [1], _CROSSINGS, method="lower"))


def _lines(walls: Pixels, edges: Places, thickness: int) -> tuple[Reals, float] | None:
    """The middle of each level line that shows, and how far one may be from its true place."""
    widths = np.diff(edges)
    # A corridor is clearly wider than a line, and not mostly wall as a thick border is.
    wide = widths >= min(2 * thickness, thickness * 5 // 4 + 2)
    wide[[0, -1]] &= walls[lattice.middles(edges)[[0, -1]]].mean(1) < 0.5
    if not wide.any():
        return None
    # A line is the narrow bands between two corridors: the ends of strokes can add a band.
    # Where only such ends show it, it has no band at all.
    begins, ends = np.r_[0, edges[1:][wide]], np.r_[edges[:-1][wide], edges[-1]]
    heavy = ends - begins >= min(widths[wide].min(), 2 * thickness + 2)
    if heavy[1:-1].any() or (walls[(begins + ends)[heavy] // 2].mean(1) < 0.5).any():
        return None
    places = (begins + ends) / 2
    places[[0, -1]] = ends[0] - thickness / 2, begins[-1] + thickness / 2
    return places.clip(0, edges[-1]), float(np.abs(ends - begins - thickness).max())


def _all_lines(shown: Reals, count: int, length: int) -> Reals:
    """A line that shows stays where it is, since it may be one pixel wide."""
    places = np.interp(range(count + 1), lattice.nearest_sides(shown, count), shown)
    return np.asarray(places.clip(0, length - 1))


def _cross(walls: Pixels, ys: Reals, xs: Reals) -> bool:
    """Whether there is wall in the middle of any cell."""
    return bool(walls[np.ix_(lattice.middles(ys), lattice.middles(xs))].any())


def _sides(walls: Pixels, ys: Reals, xs: Reals, thickness: int) -> Pixels | None:
    """Which sides on the level lines are wall, if each is all wall or all open, corners apart."""
    rows, cols = ys.astype(np.intp), xs.astype(np.intp)
    lines = walls[rows]
    lines[0], lines[-1] = walls[: rows[0] + 1].any(0), walls[rows[-1] :].any(0)
    sides = lines[:, lattice.middles(xs)]
    ink = np.pad(lines, ((0, 0), (1, 0))).cumsum(1, dtype=np.int32)
    corner = thickness // 2 + 1
    first, end = cols[:-1] + corner, cols[1:] + 1 - corner
    if (first >= end).any():
        return None
    solid = ink[:, end] - ink[:, first] == end - first
    spare = end - first >= _LONG_SIDE
    clear = ink[:, end - spare] == ink[:, first + spare]
    return sides if np.where(sides, solid, clear)[1:-1].all() else None
