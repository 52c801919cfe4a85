"""Dijkstra's algorithm."""

from heapq import heappop, heappush
from math import inf

from solvers.maze import Maze
from solvers.record import Heap, Record, Search


def dijkstra(maze: Maze) -> Search:
    """Always take the cheapest cell, so that the path found is the cheapest.

    Of equally cheap cells, the one added first is taken first.
    """
    graph, record = maze.graph, Record(maze, Heap.by(lambda cost, cell: (cost,)))
    start, goals, neighbors, price = graph.start, graph.goals, graph.neighbors, graph.price
    costs, parents = graph.distances(), graph.table()
    heap, added = [(0.0, 0, start)], 0
    costs[start] = 0
    yield record.start(start)
    while heap:
        cost, _, cell = heappop(heap)
        if cost > costs[cell]:
            continue  # A cheaper entry replaced this one.
        yield record.take(cell)
        if cell in goals:
            yield from record.trace_back(cell, parents)
            return
        for neighbor in neighbors(cell):
            old = costs[neighbor]
            if cost < old and (new := cost + price(cell, neighbor)) < old:
                costs[neighbor], parents[neighbor] = new, cell
                added += 1
                heappush(heap, (new, added, neighbor))
                yield record.add(neighbor) if old == inf else record.improve(neighbor)
    yield record.finish()
