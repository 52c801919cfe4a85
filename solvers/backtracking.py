"""Depth-first search that tries every path."""

from solvers.maze import Maze
from solvers.record import Limited, Record, Search, Stack


@Limited
def backtracking(maze: Maze) -> Search:
    """Unmark on the way back, so that every simple path is tried and the shortest is kept.

    `untried` holds the place that each call has reached in its loop over the neighbors.
    """
    graph, record = maze.graph, Record(maze, Stack)
    start, goals, neighbors = graph.start, graph.goals, graph.neighbors
    stack, untried, marked = [start], [iter(neighbors(start))], graph.flags()
    best: list[int] = []
    marked[start] = True
    yield record.enter(start)
    while stack:
        cell = stack[-1]
        if cell not in goals:
            neighbor = next((near for near in untried[-1] if not marked[near]), None)
            if neighbor is not None:
                marked[neighbor] = True
                stack.append(neighbor)
                untried.append(iter(neighbors(neighbor)))
                yield record.enter(neighbor)
                continue
        elif not best or len(stack) < len(best):
            best = stack.copy()
            yield record.best(cell)
        else:
            yield record.longer(cell)
        untried.pop()
        marked[cell] = False
        yield record.unmark(stack.pop())
    yield record.finish(best)
