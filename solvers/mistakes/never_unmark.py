"""Mistake: backtracking without the unmarking."""

from solvers.maze import Maze
from solvers.record import Limited, Record, Search, Stack


@Limited
def never_unmark(maze: Maze) -> Search:
    """Keep the best path, but leave cells marked, so that a long path blocks a shorter one."""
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
                marked[neighbor] = neighbor not in goals  # A goal returns before it is marked.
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
        # WRONG: `marked[cell] = False` is missing here.
        yield record.unmark(stack.pop()) if cell in goals else record.back(stack.pop())
    yield record.finish(best)
