"""Iterative deepening."""

from itertools import count

from solvers.maze import Maze
from solvers.record import Limited, Record, Search, Stack


@Limited
def iddfs(maze: Maze) -> Search:
    """Run DFS to depth 0, 1, 2 and so on, so that the first path found has the fewest moves."""
    graph, record = maze.graph, Record(maze, Stack)
    start, goals, neighbors = graph.start, graph.goals, graph.neighbors
    for limit in count():
        stack, untried, depth = [start], [iter(neighbors(start))], {start: 0}
        yield record.enter(start)
        while stack and stack[-1] not in goals:
            if len(stack) > limit:
                yield record.cut(stack[-1])
            else:
                nearer = (near for near in untried[-1] if len(stack) < depth.get(near, limit + 1))
                neighbor = next(nearer, None)
                if neighbor is not None:
                    enter = record.reenter if neighbor in depth else record.enter
                    depth[neighbor] = len(stack)
                    stack.append(neighbor)
                    untried.append(iter(neighbors(neighbor)))
                    yield enter(neighbor)
                    continue
            untried.pop()
            yield record.back(stack.pop())
        if stack or limit not in depth.values():
            yield record.finish(stack)
            return
        yield record.deepen(start)
