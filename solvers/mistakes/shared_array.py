"""Mistake: one array for the paths of all queue entries."""

from collections import deque

from solvers.maze import Maze
from solvers.record import Limited, Queue, Record, Search


@Limited
def shared_array(maze: Maze) -> Search:
    """Write each cell to `path[depth]`, where other branches overwrite it and the path jumps."""
    graph, record = maze.graph, Record(maze, Queue)
    start, goals, neighbors = graph.start, graph.goals, graph.neighbors
    queue, marked, path = deque([(start, 0)]), graph.flags(), record.own_scratch()
    marked[start] = True
    yield record.start(start)
    if start in goals:
        yield record.finish([start])
        return
    while queue:
        cell, depth = queue.popleft()
        yield record.take(cell)
        for neighbor in neighbors(cell):
            if not marked[neighbor]:
                marked[neighbor] = True
                queue.append((neighbor, depth + 1))
                yield record.add(neighbor)
                if path.get(depth) != cell:
                    path[depth] = cell  # WRONG: every cell of this layer shares the slot.
                    yield record.write(cell)
                if neighbor in goals:
                    yield record.finish([*(path[at] for at in range(depth + 1)), neighbor])
                    return
    yield record.finish()
