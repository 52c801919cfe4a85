"""Trying a program at the largest size that its task allows.

An array that is too small, a short queue and a recursion that goes too deep show only there. The
mazes grow to that size in a few jumps, and a failure is then narrowed down by halving.
"""

from collections.abc import Callable
from functools import lru_cache
from time import monotonic
from typing import NamedTuple

from solvers import Maze
from visualizer.checking.terms import NO_LIMIT, Terms
from visualizer.programs import child
from visualizer.programs.faults import Fault
from visualizer.programs.runner import Trial

LARGEST_TRIED = 1000
_LARGEST_COUNTED = 100
"""Where a task counts paths, since we have to count them too."""
_LEAST_JUMP = 40
_CELLS_IN_THE_USUAL_TIME = 200_000
_NARROWING_SECONDS = 15
_STEEPEST = 8
"""A run that is stopped after more than this many times the last one's time has hung."""

Shape = Callable[[int, int], Maze]


class Reach(NamedTuple):
    """How far a program got with mazes of one shape."""

    right: int
    """On how many mazes it was right."""
    failure: Trial | None = None
    too_slow: Maze | None = None
    """The maze that it could not finish, if it slowed down by degrees before that."""


def largest_side(terms: Terms) -> int:
    """The side to grow to. It is 0 if the task states no limit, or allows only one size."""
    stated = [most for least, most in (terms.rows, terms.cols) if least < most != NO_LIMIT]
    most_tried = LARGEST_TRIED if terms.most_loops == NO_LIMIT else _LARGEST_COUNTED
    return min(max(stated, default=0), most_tried)


def grow(
    shape: Shape,
    top: int,
    terms: Terms,
    run: Callable[[Maze, float], Trial],
    fault_of: Callable[[Trial], Fault | None],
) -> Reach:
    """Run it on ever larger mazes of this shape, until one fails or its side is `top`."""
    jumps = [top // part for part in (8, 4, 2) if top // part >= _LEAST_JUMP] + [top]
    good_side, good_seconds, right = 0, 0.0, 0
    bad_side, failure, deadline = top + 1, None, monotonic()
    while bad_side - good_side > 1 and (not failure or monotonic() < deadline):
        side = (good_side + bad_side) // 2 if failure else jumps.pop(0)
        maze = _maze(shape, terms, side)
        trial = run(maze, seconds_for(maze)) if maze else None
        if trial and fault_of(trial):
            if not failure:
                deadline = monotonic() + _NARROWING_SECONDS
            if _is_slow(trial) and failure and not _is_slow(failure):
                # A wrong answer is proof, and is not given up for a run that was only stopped.
                break
            bad_side, failure = side, trial
        else:
            good_side = side
            if trial:
                good_seconds, right = trial.seconds, right + 1
        if failure and _is_slow(failure) and failure.seconds < _STEEPEST * good_seconds:
            return Reach(right, too_slow=failure.maze)
    return Reach(right, failure)


def seconds_for(maze: Maze) -> float:
    return child.SECONDS * max(1, maze.graph.size / _CELLS_IN_THE_USUAL_TIME)


def _is_slow(trial: Trial) -> bool:
    """Printing without end is no matter of speed."""
    return trial.fault is not None and trial.fault.slow and trial.fault.name != "output"


# A class is given the same ones, and they are too large to keep many of.
@lru_cache(maxsize=10)
def _maze(shape: Shape, terms: Terms, side: int) -> Maze | None:
    """None if the task allows no such maze."""
    inner = side - 2 * terms.border
    rows, cols = terms.inner_size(inner, inner)
    return next(iter(terms.conformed([shape(rows, cols)])), None) if min(rows, cols) > 0 else None
