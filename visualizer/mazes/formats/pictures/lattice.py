"""Fitting equal cells to the places at which a picture changes."""

from itertools import product
from math import ceil, comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.plan import Cell, Plan
from visualizer.mazes.formats.pictures.palette import Pixels

Places = NDArray[np.intp]
Reals = NDArray[np.float64]

# How far, in pixels, rounding can move the side of a cell.
ROUNDING = 0.99
# A grid is offered unless another is this many times as likely.
_LONG_ODDS = 2000
# The odds against cells that are oblong, and against sides that fall between pixels.
_OBLONG_ODDS, _INEXACT_ODDS = _LONG_ODDS, 30
_MOST_GRIDS = 5
# The narrowest thing in a picture is at most this many cells wide.
_MOST_CELLS_A_BAND = 4
# A cell narrower than any band must be this many times the slack, or anything would fit it.
_LEAST_CELL_TO_SLACK = 6
# Trying every count of cells takes quadratic time, so longer pictures must scale exactly.
_LONGEST_FIT = 20_000


class Grid(NamedTuple):
    plan: Plan
    ys: Reals
    xs: Reals
    """In pixels, the sides of the rows and of the columns."""
    gaps: tuple[Cell, ...] = ()
    certain: bool = False
    """Whether it has so many thin walls in line that the picture can be nothing else."""
    rough: bool = False
    """Whether its cells are mere pixels of something larger."""


def band_edges(walls: Pixels) -> list[Places]:
    """Where each run of equal rows begins and ends, and each run of equal columns."""
    down, across = (walls[1:] != walls[:-1]).any(1), (walls[:, 1:] != walls[:, :-1]).any(0)
    return [np.flatnonzero(np.r_[True, changes, True]) for changes in (down, across)]


def middles(sides: Reals | Places) -> Places:
    return ((sides[:-1] + sides[1:]) / 2).astype(np.intp)


def sizes(ys: Reals, xs: Reals, slack: float) -> list[tuple[int, int]]:
    """The rows and columns of the grids that have a side at each place, likeliest first."""
    least = min(np.diff(ys).min(), np.diff(xs).min())
    down, across = _counts(ys - ys[0], least, slack), _counts(xs - xs[0], least, slack)
    odds = {}
    for rows, cols in product(down, across):
        square = abs(np.ptp(ys) * cols - np.ptp(xs) * rows) <= slack * (rows + cols)
        odds[rows, cols] = down[rows] * across[cols] * (1 if square else _OBLONG_ODDS)
    likeliest = sorted(odds, key=odds.__getitem__)[:_MOST_GRIDS]
    return [size for size in likeliest if odds[size] < odds[likeliest[0]] * _LONG_ODDS]


def _counts(places: Reals, least: float, slack: float) -> dict[int, int]:
    """Each count of cells that fits, and the odds against just these of its sides showing."""
    total, narrowest = places[-1], np.diff(places).min()
    if total > _LONGEST_FIT:
        return {int(total // np.gcd.reduce(places.astype(int))): 1}
    largest = narrowest + min(narrowest, 2 * slack)
    fewest = max(len(places) - 1, ceil(total / largest))
    smallest = max(2, min(least - 2 * slack, _LEAST_CELL_TO_SLACK * slack))
    odds: dict[int, int] = {}
    for count in range(fewest, int(total / max(1, least / _MOST_CELLS_A_BAND)) + 1):
        sides = nearest_sides(places, count)
        error = np.abs(places - sides * total / count).max()
        if np.diff(sides).all() and error <= (slack if total / count >= smallest else 0):
            odds[count] = comb(count - 1, len(places) - 2) * (_INEXACT_ODDS if error else 1)
            if odds[count] > min(odds.values()) * _LONG_ODDS * _OBLONG_ODDS:
                break
    return odds


def nearest_sides(places: Reals, count: int) -> Reals:
    """The number of the side at each place, with `count` cells from the first to the last."""
    return np.asarray(np.round((places - places[0]) * count / np.ptp(places)))
