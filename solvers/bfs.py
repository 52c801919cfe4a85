"""Breadth-first search."""

from collections import deque

from solvers.maze import Maze
from solvers.record import Queue, Record, Search


def bfs(maze: Maze) -> Search:
    """Search layer by layer, so that the first path to reach the goal has the fewest moves.

    >>> *_, last = bfs(Maze.from_rows([[0, 1], [0, 0]]))
    >>> last.path
    [(0, 0), (1, 0), (1, 1)]
    """
    graph, record = maze.graph, Record(maze, Queue)
    start, goals, neighbors = graph.start, graph.goals, graph.neighbors
    queue, marked, parents = deque([start]), graph.flags(), graph.table()
    marked[start] = True
    yield record.start(start)
    while queue:
        cell = queue.popleft()
        yield record.take(cell)
        if cell in goals:
            yield from record.trace_back(cell, parents)
            return
        for neighbor in neighbors(cell):
            if not marked[neighbor]:
                marked[neighbor] = True
                parents[neighbor] = cell
                queue.append(neighbor)
                yield record.add(neighbor)
    yield record.finish()
