"""BFS with a stack in place of the queue."""

from solvers.maze import Maze
from solvers.record import Record, Search, Stack


def stack_dfs(maze: Maze) -> Search:
    """Mark all neighbors at once and take the newest. It finds a path, but is not true DFS."""
    graph, record = maze.graph, Record(maze, Stack)
    start, goals, neighbors = graph.start, graph.goals, graph.neighbors
    stack, marked, parents = [start], graph.flags(), graph.table()
    marked[start] = True
    yield record.start(start)
    while stack:
        cell = stack.pop()
        yield record.take(cell)
        if cell in goals:
            yield from record.trace_back(cell, parents)
            return
        for neighbor in neighbors(cell):
            if not marked[neighbor]:
                marked[neighbor] = True
                parents[neighbor] = cell
                stack.append(neighbor)
                yield record.add(neighbor)
    yield record.finish()
