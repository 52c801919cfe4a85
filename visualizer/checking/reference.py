"""What our own solvers do on a maze, for a student's to be held against."""

from collections.abc import Callable
from typing import TypeVar
from weakref import WeakKeyDictionary

from solvers import Cell, Maze, bfs
from solvers.record import ending

T = TypeVar("T")


def once_a_maze(work: Callable[[Maze], T]) -> Callable[[Maze], T]:
    """Remember the result for as long as the maze lasts. A large maze's path is large too."""
    results: WeakKeyDictionary[Maze, T] = WeakKeyDictionary()

    def remembered(maze: Maze) -> T:
        if maze not in results:
            results[maze] = work(maze)
        return results[maze]

    return remembered


@once_a_maze
def right_path(maze: Maze) -> list[Cell]:
    return ending(bfs(maze)).path


def turns_back(maze: Maze) -> bool:
    """Whether every path must at some point move away from the goal."""
    (row, col), (goal_row, goal_col) = maze.start, maze.goal
    return len(right_path(maze)) - 1 > abs(goal_row - row) + abs(goal_col - col)


def distances(maze: Maze, *sources: int) -> dict[int, int]:
    """The fewest moves from the `sources` to each cell that can be reached, nearest first."""
    moves, cells = dict.fromkeys(sources, 0), list(sources)
    for cell in cells:
        for near in maze.graph.neighbors(cell):
            if near not in moves:
                moves[near] = moves[cell] + 1
                cells.append(near)
    return moves


@once_a_maze
def loops(maze: Maze) -> int:
    """How many independent loops can be reached from the start."""
    cells = distances(maze, maze.graph.start)
    return sum(len(maze.graph.neighbors(cell)) for cell in cells) // 2 - len(cells) + 1


@once_a_maze
def count_paths(maze: Maze) -> int:
    """The paths from start to goal that have no cell twice."""
    goal, neighbors = maze.index(maze.goal), maze.graph.neighbors
    count, walks = 0, [(maze.graph.start, 1 << maze.graph.start)]
    while walks:
        cell, walked = walks.pop()
        if cell == goal:
            count += 1
        else:
            walks += [(near, walked | 1 << near) for near in neighbors(cell) if ~walked >> near & 1]
    return count
