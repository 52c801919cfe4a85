"""Mistake: DFS with no visited set."""

from solvers.maze import Maze
from solvers.record import Record, Search, Stack, limited_to


@limited_to(1000)
def no_visited(maze: Maze) -> Search:
    """Every neighbor looks new, so the search walks in circles and never backs up."""
    graph, record = maze.graph, Record(maze, Stack)
    start, goals, neighbors = graph.start, graph.goals, graph.neighbors
    stack = [start]
    record.own_marks()
    yield record.enter(start)
    while stack and stack[-1] not in goals:
        for neighbor in neighbors(stack[-1]):
            # WRONG: nothing asks whether `neighbor` was visited.
            stack.append(neighbor)
            yield record.enter(neighbor)
            break
        else:
            yield record.back(stack.pop())
    yield record.finish(stack)
