"""Depth-first search that gives up on paths that cannot win."""

from solvers.maze import Maze
from solvers.record import Limited, Record, Search, Stack


@Limited
def branch_and_bound(maze: Maze) -> Search:
    """Keep the shortest path, and re-enter a cell only at a smaller depth than before."""
    graph, record = maze.graph, Record(maze, Stack)
    start, goals, neighbors = graph.start, graph.goals, graph.neighbors
    stack, untried, depth = [start], [iter(neighbors(start))], graph.table(graph.size)
    best: list[int] = []
    depth[start] = 0
    yield record.enter(start)
    while stack:
        cell = stack[-1]
        if cell in goals:
            best = stack.copy()
            yield record.best(cell)
        elif best and len(stack) + 1 >= len(best):
            yield record.cut(cell)
        else:
            neighbor = next((near for near in untried[-1] if len(stack) < depth[near]), None)
            if neighbor is not None:
                enter = record.enter if depth[neighbor] == graph.size else record.reenter
                depth[neighbor] = len(stack)
                stack.append(neighbor)
                untried.append(iter(neighbors(neighbor)))
                yield enter(neighbor)
                continue
        untried.pop()
        yield record.back(stack.pop())
    yield record.finish(best)
