"""Depth-first search."""

from solvers.maze import Maze
from solvers.record import Record, Search, Stack


def dfs(maze: Maze) -> Search:
    """Go one neighbor deep at a time and back up at dead ends. The first path found is kept.

    `stack` is the call stack, spelled out so that no recursion limit applies. A call that is
    returned to needs no bookmark in its loop, because the neighbors that it tried are marked.
    """
    graph, record = maze.graph, Record(maze, Stack)
    start, goals, neighbors = graph.start, graph.goals, graph.neighbors
    stack, marked = [start], graph.flags()
    marked[start] = True
    yield record.enter(start)
    while stack and stack[-1] not in goals:
        for neighbor in neighbors(stack[-1]):
            if not marked[neighbor]:
                marked[neighbor] = True
                stack.append(neighbor)
                yield record.enter(neighbor)
                break
        else:
            yield record.back(stack.pop())
    yield record.finish(stack)
