"""Breadth-first search from both ends."""

from collections import deque
from collections.abc import Sequence

from solvers.maze import Maze
from solvers.record import NONE, Record, Search, TwoQueues

NEAR, FAR = 1, 2


def bidirectional(maze: Maze) -> Search:
    """Take whole layers from each end in turn, so that the first meeting is a shortest path."""
    graph, record = maze.graph, Record(maze, TwoQueues)
    start, neighbors = graph.start, graph.neighbors
    owner, parents = graph.flags(), graph.table()
    owner[start] = NEAR
    yield record.start(start)
    if start in graph.goals:
        yield record.finish([start])
        return
    side, queue, other = NEAR, deque([start]), deque(sorted(graph.goals))
    for goal in other:
        owner[goal] = FAR
        yield record.seed(goal)
    while queue and other:
        for _ in range(len(queue)):
            cell = queue.popleft()
            yield record.take(cell)
            for neighbor in neighbors(cell):
                if not owner[neighbor]:
                    owner[neighbor], parents[neighbor] = side, cell
                    queue.append(neighbor)
                    yield record.add(neighbor)
                elif owner[neighbor] != side:
                    yield record.meet(neighbor)
                    path = _way_back(cell, parents)[::-1] + _way_back(neighbor, parents)
                    yield record.finish(path if side == NEAR else path[::-1])
                    return
        side, queue, other = NEAR + FAR - side, other, queue
    yield record.finish()


def _way_back(cell: int, parents: Sequence[int]) -> list[int]:
    cells = []
    while cell != NONE:
        cells.append(cell)
        cell = parents[cell]
    return cells
