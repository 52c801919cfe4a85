"""Mistake: the parent link points the wrong way."""

from collections import deque

from solvers.maze import Maze
from solvers.record import Limited, Queue, Record, Search


@Limited
def reversed_parent(maze: Maze) -> Search:
    """Link each cell to its child. A later child overwrites the link, and the trace gets lost."""
    graph, record = maze.graph, Record(maze, Queue)
    start, goals, neighbors = graph.start, graph.goals, graph.neighbors
    queue, marked, parents = deque([start]), graph.flags(), record.own_parents()
    marked[start] = True
    yield record.start(start)
    while queue:
        cell = queue.popleft()
        yield record.take(cell)
        if cell in goals:
            path = [start]
            yield record.trace(start)
            while path[-1] not in goals and parents.get(path[-1]) is not None:
                path.append(parents[path[-1]])
                yield record.trace(path[-1])
            yield record.finish(path) if path[-1] in goals else record.lost(path[-1])
            return
        for neighbor in neighbors(cell):
            if not marked[neighbor]:
                marked[neighbor] = True
                parents[cell] = neighbor  # WRONG: it should be `parents[neighbor] = cell`.
                queue.append(neighbor)
                yield record.add(neighbor)
    yield record.finish()
