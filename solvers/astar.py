"""A* search."""

from heapq import heappop, heappush
from math import inf

from solvers.maze import Maze
from solvers.record import Heap, Record, Search


def astar(maze: Maze) -> Search:
    """Take the cell with the least cost so far (g) plus estimate (h): still the cheapest path.

    Ties go to the smaller estimate, then to the cell added first.
    """
    graph, estimate = maze.graph, maze.graph.estimate
    record = Record(maze, Heap.by(lambda cost, cell: (cost + estimate(cell), -cost)))
    start, goals, neighbors, price = graph.start, graph.goals, graph.neighbors, graph.price
    costs, parents = graph.distances(), graph.table()
    heap, added = [(0.0, 0.0, 0, 0.0, start)], 0
    costs[start] = 0
    yield record.start(start)
    while heap:
        _, _, _, cost, cell = heappop(heap)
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
                added, left = added + 1, estimate(neighbor)
                heappush(heap, (new + left, left, added, new, neighbor))
                yield record.add(neighbor) if old == inf else record.improve(neighbor)
    yield record.finish()
