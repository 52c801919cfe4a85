"""Greedy best-first search."""

from heapq import heappop, heappush

from solvers.maze import Maze
from solvers.record import Heap, Record, Search


def greedy(maze: Maze) -> Search:
    """Take the cell that looks nearest to the goal. It finds a path, often not the best.

    Of cells that look equally near, the one added first is taken first.
    """
    graph, estimate = maze.graph, maze.graph.estimate
    record = Record(maze, Heap.by(lambda cost, cell: (estimate(cell),)))
    start, goals, neighbors = graph.start, graph.goals, graph.neighbors
    marked, parents = graph.flags(), graph.table()
    heap, added = [(estimate(start), 0, start)], 0
    marked[start] = True
    yield record.start(start)
    while heap:
        _, _, cell = heappop(heap)
        yield record.take(cell)
        if cell in goals:
            yield from record.trace_back(cell, parents)
            return
        for neighbor in neighbors(cell):
            if not marked[neighbor]:
                marked[neighbor], parents[neighbor] = True, cell
                added += 1
                heappush(heap, (estimate(neighbor), added, neighbor))
                yield record.add(neighbor)
    yield record.finish()
