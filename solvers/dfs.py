"""Depth-first search."""

from solvers.maze import Maze
from solvers.record import Record, Search, Stack


def dfs(maze: Maze) -> Search:
    """Go one neighbor deep at a time and back up at dead ends. The first path found is kept.

    `stack` is the call stack, spelled out so that no recursion limit applies. `untried` holds
    the place that each call has reached in its loop.
    """
    graph, record = maze.graph, Record(maze, Stack)
    start, goals, neighbors = graph.start, graph.goals, graph.neighbors
    stack, untried, marked = [start], [iter(neighbors(start))], graph.flags()
    marked[start] = True
    yield record.enter(start)
    while stack and stack[-1] not in goals:
        for neighbor in untried[-1]:
            if not marked[neighbor]:
                marked[neighbor] = True
                stack.append(neighbor)
                untried.append(iter(neighbors(neighbor)))
                yield record.enter(neighbor)
                break
        else:
            untried.pop()
            yield record.back(stack.pop())
    yield record.finish(stack)
