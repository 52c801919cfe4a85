"""Finding the cells in a picture of walls.

A band is a run of equal columns, or of equal rows. Blocks make bands of whole cells; thin
lines make narrow and wide bands in turn.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from visualizer.files.shades import Pixels

Places = NDArray[np.intp]
_ENOUGH_BANDS = 5


class Axis(NamedTuple):
    """In pixels: the middle of each cell, and of each line before, between and after them."""

    cells: Places
    lines: Places


def band_edges(walls: Pixels) -> tuple[Places, Places]:
    """Where the bands begin and end, down and across."""
    down, across = (walls[1:] != walls[:-1]).any(1), (walls[:, 1:] != walls[:, :-1]).any(0)
    return np.flatnonzero(np.r_[True, down, True]), np.flatnonzero(np.r_[True, across, True])


def find_lines(walls: Pixels, ys: Places, xs: Places) -> tuple[Axis, Axis] | None:
    """The lattice of a maze drawn in thin lines, if this is one."""
    sample = np.pad(walls[:: len(walls) // 200 + 1], ((0, 0), (1, 1)))
    changes = np.flatnonzero(np.diff(sample))
    if not len(changes):
        return None
    thickness = int(np.quantile(changes[1::2] - changes[::2], 0.4, method="lower"))
    down, across = _lines(ys, thickness), _lines(xs, thickness)
    if down is None or across is None or walls[np.ix_(down.cells, across.cells)].any():
        return None
    return (down, across) if max(len(down.cells), len(across.cells)) > 1 else None


def _lines(edges: Places, thickness: int) -> Axis | None:
    widths = np.diff(edges)
    wide = widths >= min(2 * thickness, thickness * 5 // 4 + 2)
    if wide[0] or wide[-1] or not wide.any() or (wide[1:] & wide[:-1]).any():
        return None
    # A line is all the narrow bands between two wide ones: line ends can add a band or two.
    begins, ends = np.r_[0, edges[1:][wide]], np.r_[edges[:-1][wide], edges[-1]]
    if (ends - begins).max() >= min(widths[wide].min(), 2 * thickness + 2):
        return None
    middles = (begins + ends - 1) / 2
    spans = np.diff(middles)
    counts = _counts(spans, _unit(spans))
    if counts is None:
        return None
    lines = np.interp(np.arange(counts.sum() + 1), np.r_[0, counts.cumsum()], middles)
    return Axis(((lines[1:] + lines[:-1]) / 2).round().astype(np.intp), lines.astype(np.intp))


def sharpened(edges: Places) -> Places:
    """One edge for each cluster of edges: smoothing rounds the corners of blocks."""
    apart = np.flatnonzero(np.diff(edges) > 2)
    firsts, lasts = edges[np.r_[0, apart + 1]], edges[np.r_[apart, -1]]
    if len(apart) == 0 or (firsts[1:] - lasts[:-1]).min() <= 2 * (lasts - firsts).max():
        return edges
    return np.concatenate([edges[:1], (firsts + lasts)[1:-1] // 2, edges[-1:]])


def find_blocks(ys: Places, xs: Places) -> tuple[Places, Places] | None:
    """The middles of the rows and columns of a maze drawn in blocks, if this is one."""
    heights, widths = np.diff(ys), np.diff(xs)
    shared = np.r_[heights, widths]
    middles = []
    for edges, bands in ((ys, heights), (xs, widths)):
        # Cells may be oblong, but a few bands are too little to tell that from equal rows.
        oblong = min(len(heights), len(widths)) >= _ENOUGH_BANDS and shared.min() > 1
        known = bands if oblong else shared
        counts = _counts(
            bands, int(np.gcd.reduce(known)) if np.gcd.reduce(known) > 1 else _unit(known)
        )
        if counts is None:
            return None
        places = np.interp(np.arange(counts.sum()) + 0.5, np.r_[0, counts.cumsum()], edges)
        middles.append(places.astype(np.intp))
    return middles[0], middles[1]


def _unit(widths: NDArray[np.intp] | NDArray[np.float64]) -> float:
    """The size of one cell. Scaling by a fraction makes it vary by a pixel or so."""
    least = widths.min()
    return 1.0 if least == 1 else float(widths[widths < 1.4 * least + 1].mean())


def _counts(widths: NDArray[np.intp] | NDArray[np.float64], unit: float) -> Places | None:
    """How many cells each width holds, or None if some are not whole."""
    counts: Places = np.maximum(1, np.round(widths / unit)).astype(np.intp)
    return counts if np.abs(widths - counts * unit).max() <= max(1, unit / 4) else None
