"""Judging an answer."""

from itertools import pairwise

from solvers import Cell, Maze
from visualizer.checking.reference import count_paths, right_path
from visualizer.programs.answer import Answer
from visualizer.programs.faults import Fault
from visualizer.programs.runner import Trial


def trial_fault(trial: Trial, shortest: bool = True) -> Fault | None:
    return answer_fault(trial.maze, trial.answer, shortest) if trial.answer else trial.fault


def answer_fault(maze: Maze, answer: Answer, shortest: bool) -> Fault | None:
    """What is wrong with any part of `answer`. Without `shortest`, any path will do."""
    right = right_path(maze)
    if answer.paths is not None and answer.paths != count_paths(maze):
        return Fault("wrong_count", count=answer.paths, right=count_paths(maze))
    if not answer.found or not right:
        return path_fault(maze, [maze.start] * answer.found, right, shortest)
    if answer.path is not None and (fault := path_fault(maze, answer.path, right, shortest)):
        return fault
    if answer.moves is None:
        return None
    if answer.path and answer.moves != len(answer.path) - 1:
        return Fault("miscounted", moves=len(answer.path) - 1, cells=len(answer.path))
    excess = answer.moves - (len(right) - 1)
    # Any two paths between the same cells differ by an even number of moves.
    if not excess or (not shortest and excess > 0 and excess % 2 == 0):
        return None
    name = "too_high" if excess > 0 else "too_low"
    return Fault(name, by=abs(excess), best=len(right) - 1, cells=len(right))


def path_fault(maze: Maze, path: list[Cell], right: list[Cell], shortest: bool) -> Fault | None:
    """What is wrong with `path`, given a `right` one with the fewest moves."""
    if not path:
        return Fault("missed", best=len(right) - 1) if right else None
    if not right:
        return Fault("invented")
    fault = None if path == right else _walk_fault(maze, path)
    if not fault and shortest and len(path) > len(right):
        return Fault("longer", moves=len(path) - 1, best=len(right) - 1)
    return fault


def _walk_fault(maze: Maze, path: list[Cell]) -> Fault | None:
    first, last, goals = path[0], path[-1], maze.goals
    for cell in path:
        if not maze.plan.contains(cell):
            return Fault("outside", cell=cell)
    if first != maze.start:
        # A reversed path that also lacks an end is first of all reversed.
        if last == maze.start or (first in goals and len(path) > 1):
            return Fault("reversed")
        if first in maze.neighbors(maze.start):
            return Fault("start_missing", cell=maze.start)
        return Fault("wrong_start", cell=first, start=maze.start)
    seen, neighbors, index = {first}, maze.graph.neighbors, maze.index
    for before, cell in pairwise(path):
        if index(cell) not in neighbors(index(before)):
            return _move_fault(maze, before, cell)
        if cell in seen:
            return Fault("repeats", cell=cell)
        seen.add(cell)
    if last in goals:
        return None
    beside = [cell for cell in maze.neighbors(last) if cell in goals]
    return Fault("goal_missing", cell=beside[0]) if beside else Fault("stops_short", cell=last)


def _move_fault(maze: Maze, before: Cell, cell: Cell) -> Fault:
    down, across = abs(cell[0] - before[0]), abs(cell[1] - before[1])
    if cell == before:
        return Fault("repeats", cell=cell)
    if (max(down, across) if maze.rules.diagonal else down + across) > 1:
        return Fault("jumps", before=before, cell=cell)
    return Fault("through_wall", before=before, cell=cell)
