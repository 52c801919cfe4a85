"""Mistake: BFS marks a cell on taking it."""

from collections import deque

from solvers.maze import Maze
from solvers.record import NONE, Limited, Queue, Record, Search


@Limited
def mark_late(maze: Maze) -> Search:
    """A waiting cell is unmarked, so it is added again and again, and each copy is expanded."""
    graph, record = maze.graph, Record(maze, Queue)
    start, goals, neighbors = graph.start, graph.goals, graph.neighbors
    queue, marked, parents = deque([(start, NONE)]), record.own_marks(), graph.table()
    yield record.start(start)
    while queue:
        cell, parent = queue.popleft()
        if not marked.get(cell):
            marked[cell] = True  # WRONG: too late, and a copy is expanded all the same.
            parents[cell] = parent
        yield record.take(cell)
        if cell in goals:
            yield from record.trace_back(cell, parents)
            return
        for neighbor in neighbors(cell):
            if not marked.get(neighbor):
                queue.append((neighbor, cell))
                yield record.add(neighbor)
    yield record.finish()
