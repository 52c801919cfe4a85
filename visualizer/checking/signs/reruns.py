"""Running a known search under each order of neighbors, to see if it answers as the solver does."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import permutations, product

from solvers import ALGORITHMS, Cell, Event, Maze, Rules, Snapshot
from solvers.record import ending
from solvers.rules import DEFAULT_ORDER
from visualizer.checking.order import expansions
from visualizer.checking.reference import right_path
from visualizer.checking.signs.calls import stops_at_goal
from visualizer.checking.signs.paths import is_lost_at, jumps
from visualizer.programs.runner import Trial

Alike = Callable[[Trial, Maze], bool]
"""Whether a trial fits a search of its maze, which is given under the order being tried."""
_FEWEST = 10
"""On fewer mazes, one of the 24 orders can give another search's paths by chance."""


def same_paths(trials: Sequence[Trial]) -> list[str]:
    """The search that gives all of these paths, and any second fault that it needs to."""
    if len(trials) < _FEWEST:
        return []
    if any(map(jumps, trials)):
        # Only one of these searches jumps, and the lengths rule it out sooner than 24 runs do.
        as_long = all(len(trial.path) == len(right_path(trial.maze)) for trial in trials)
        shares = as_long and _matches(trials, partial(_same_path, "shared-array"))
        return ["shared-array"] if shares else []
    if _matches(trials, _never_backs_up):
        return ["dead-end"]
    if _matches(trials, _lost_alike):
        return ["reversed-parent"]
    if any(trial.fault for trial in trials):
        return []
    for name in ("dfs", "stack-dfs"):
        if _matches(trials, partial(_same_path, name)):
            return [name]
    for marks_start, keeps_last in product((True, False), repeat=2):
        if _matches(trials, partial(_same_best, marks_start, keeps_last)):
            return ["never-unmark"] if marks_start else ["never-unmark", "start-unmarked"]
    if _matches(trials, _same_first):
        return [_why_only_the_first_path(trials), "start-unmarked"]
    return []


def _why_only_the_first_path(trials: Sequence[Trial]) -> str:
    """A goal that stays marked is reached only once, so only the calls show a search for more."""
    seen = [trial for trial in trials if trial.calls]
    if not seen:
        return "first-arrival"
    return "dfs" if all(map(stops_at_goal, seen)) else "never-unmark"


def expands_as(name: str, trials: Sequence[Trial]) -> bool:
    return _matches(trials, partial(_expands_alike, name))


def _matches(trials: Sequence[Trial], alike: Alike) -> bool:
    return any(
        all(alike(trial, trial.maze.under(Rules(order))) for trial in trials)
        for order in map("".join, permutations(DEFAULT_ORDER))
    )


def _ours(name: str, maze: Maze) -> Snapshot:
    return ending(ALGORITHMS[name].run(maze))


def _same_path(name: str, trial: Trial, maze: Maze) -> bool:
    return trial.path == _ours(name, maze).path


def _never_backs_up(trial: Trial, maze: Maze) -> bool:
    """It takes the first new neighbor each time, and gives up where there is none."""
    walk, seen = [maze.start], {maze.start}
    while walk[-1] != maze.goal:
        fresh = [near for near in maze.neighbors(walk[-1]) if near not in seen]
        if not fresh:
            strayed = not seen.issuperset(map(maze.cell, trial.calls))
            return not trial.fault and not strayed and trial.path in ([], walk)
        walk.append(fresh[0])
        seen.add(fresh[0])
    return trial.path == walk


def _lost_alike(trial: Trial, maze: Maze) -> bool:
    """Traced from the start, links that point forwards give out at the cell where ours do."""
    ours = _ours("reversed-parent", maze)
    if ours.event == Event.FOUND:
        return trial.path == ours.path
    if trial.fault:
        return ours.cell is not None and is_lost_at(trial, ours.cell)
    return trial.path[-1:] in ([], [ours.cell])


def _same_best(marks_start: bool, keeps_last: bool, trial: Trial, maze: Maze) -> bool:
    found = list(_arrivals(maze, marks_start))
    return trial.path == min(found[::-1] if keeps_last else found, key=len)


def _same_first(trial: Trial, maze: Maze) -> bool:
    return trial.path == next(_arrivals(maze, marks_start=False))


def _arrivals(maze: Maze, marks_start: bool) -> Iterator[list[Cell]]:
    """Each path by which a DFS that never unmarks comes to the goal."""
    path, untried = [maze.start], [iter(maze.neighbors(maze.start))]
    visited = {maze.start} if marks_start else set()
    while path:
        cell = next(untried[-1], None)
        if cell is None:
            path.pop()
            untried.pop()
        elif cell == maze.goal:
            yield [*path, cell]
        elif cell not in visited:
            visited.add(cell)
            path.append(cell)
            untried.append(iter(maze.neighbors(cell)))


def _expands_alike(name: str, trial: Trial, maze: Maze) -> bool:
    """The solver may stop a little sooner, on seeing the goal instead of on taking it."""
    record, theirs = _ours(name, maze).record, expansions(trial)
    taken = [
        cell for event, cell in zip(record.events, record.cells, strict=True) if event == Event.TAKE
    ]
    return theirs == taken[: len(theirs)]
