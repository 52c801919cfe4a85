"""What our own solvers do on a maze, for a student's to be held against."""

from collections import deque
from functools import lru_cache

from solvers import Cell, Maze, Snapshot, bfs
from solvers.record import Search


def ending(search: Search) -> Snapshot:
    return deque(search, maxlen=1)[0]


@lru_cache(maxsize=1024)
def right_path(maze: Maze) -> list[Cell]:
    return ending(bfs(maze)).path
