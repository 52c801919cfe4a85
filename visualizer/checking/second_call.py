"""Seeing whether a function is still right when it has been called before.

A default argument such as `seen=set()`, or a global that nothing empties, keeps the marks of the
first search.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from solvers import Maze
from visualizer.checking.exercise import Exercise
from visualizer.programs.faults import Fault
from visualizer.programs.runner import Runner, Trial

_SMALL_MAZES, _OTHER_MAZES = 12, 12


class TwoCalls(NamedTuple):
    first: Trial
    second: Trial


def spoiled_call(
    exercise: Exercise,
    runner: Runner,
    solved: Sequence[Maze],
    fault_of: Callable[[Trial], Fault | None],
) -> TwoCalls | None:
    """Two calls in a row of which the second is wrong. Alone, it is right on all of `solved`."""
    others = solved[_SMALL_MAZES :: len(solved) // _OTHER_MAZES + 1]
    mazes = [*solved[:_SMALL_MAZES], *others]
    # Stale marks spoil the same maze, and stale answers spoil another.
    for pair in [*zip(mazes, mazes, strict=True), *pairwise(mazes)]:
        requests = [exercise.request(pair[0]), ("again", exercise.request(pair[1]))]
        first, *later = (run.read_by(exercise) for run in runner.runs(requests, pair, None))
        if later and not fault_of(first) and fault_of(later[0]):
            return TwoCalls(first, later[0])
    return None
