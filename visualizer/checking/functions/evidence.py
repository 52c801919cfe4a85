"""Whether runs on the plain mazes show that a function was called and read as it was meant.

Right answers show it. So can wrong ones, but only if no misunderstanding would give them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from visualizer.checking.functions.call import Call
from visualizer.checking.functions.reading import KINDS
from visualizer.checking.judge import trial_fault
from visualizer.checking.order import with_calls_from_reads
from visualizer.checking.reference import distances, right_path, turns_back
from visualizer.programs.runner import Trial

_ENOUGH = 2
_SEARCH_ERRORS = ("IndexError", "KeyError", "RecursionError")
_SIDES = ((0, 0), (0, 1), (1, 0), (0, -1), (-1, 0))


class Fit(NamedTuple):
    call: Call
    share: float
    """Of the plain mazes, how many it got right."""
    near: int
    """On how many its answer was right, or at least cells of the way."""

    def weakness(self) -> tuple[int, bool, int, float]:
        # A list of routes says as much as one path does.
        kind = "path" if self.call.reading.kind == "routes" else self.call.reading.kind
        return KINDS.index(kind), self.share < 1, -self.near, -self.share


def fit(call: Call, runs: Sequence[Trial]) -> Fit | None:
    trials, kind = [run.read_by(call) for run in runs], call.reading.kind
    if kind == "unread":
        crashes = sum(map(breaks_down, trials))
        return Fit(call, 0, crashes) if crashes else None
    counts = kind in ("moves", "cell_count")
    right = [trial for trial in trials if not trial_fault(trial, shortest=counts)]
    solved = [trial for trial in right if right_path(trial.maze)]
    near = len(solved)
    if kind in ("path", "routes", "directions", "marks"):
        signs = _follows_the_way, breaks_down, _gives_only_the_goal
        near = sum(each in solved or any(sign(each) for sign in signs) for each in trials)
        near *= not any(map(_lists_floor, trials))
    elif len(right) < len(trials) and (counts or kind == "truth"):
        # Always True, or the distance as the crow flies, is right on the easy mazes too.
        beyond = len(right) > len(solved) or (counts and any(turns_back(t.maze) for t in solved))
        near *= beyond and (counts or any(map(searched, solved)))
        near = near or sum(map(_is_one_short, trials)) * (kind == "moves")
    return Fit(call, len(right) / len(trials), near) if near >= _ENOUGH else None


def progress(run: Trial) -> int:
    """How many cells between the ends it read. With the wrong symbols, that is one at most."""
    way = right_path(run.maze)[1:-1]
    return len(set(map(run.maze.index, way)).intersection(run.reads or []))


def searched(run: Trial) -> bool:
    """Whether its reads spread from the start along the floor, and stopped at the walls."""
    maze = run.maze
    reached = map(maze.cell, distances(maze, maze.graph.start))
    beside = {(row + down, col + right) for row, col in reached for down, right in _SIDES}
    stays_inside = beside.issuperset(map(maze.cell, run.reads or []))
    return stays_inside and progress(run) >= _ENOUGH and with_calls_from_reads(run) is not None


def breaks_down(run: Trial) -> bool:
    """Whether it searched our maze as it should, and then crashed as a faulty search does."""
    error = str(run.fault.values.get("error")) if run.fault else ""
    return error.startswith(_SEARCH_ERRORS) and searched(run)


def _follows_the_way(trial: Trial) -> bool:
    way, cells = set(right_path(trial.maze)), set(trial.path)
    avoids_walls = any(trial.maze.plan.walls) and all(map(trial.maze.plan.is_floor, cells))
    return avoids_walls and len(way & cells) >= max(3, len(way) / 2)


def _gives_only_the_goal(trial: Trial) -> bool:
    """So it knew the goal, and only the way back is lost."""
    return trial.path == [trial.maze.goal] and searched(trial)


def _is_one_short(trial: Trial) -> bool:
    moves = trial.answer and trial.answer.moves
    return moves == len(right_path(trial.maze)) - 2 and searched(trial)


def _lists_floor(trial: Trial) -> bool:
    """Whether it gives floor that no search could have reached, as a list of free cells does."""
    maze = trial.maze
    reached = set(map(maze.cell, distances(maze, maze.graph.start)))
    return all(map(maze.plan.is_floor, trial.path)) and bool({*trial.path} - reached - {maze.goal})
