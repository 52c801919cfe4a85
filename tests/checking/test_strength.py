"""The mazes catch every small change to a right solver that makes it wrong on 1% of mazes."""

from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random
from types import SimpleNamespace

import networkx as nx
import pytest

from tests.checking.mutation import Stalled, limited, mutants
from tests.checking.samples import TRACE
from visualizer.checking.judge import path_fault
from visualizer.checking.reference import right_path
from visualizer.checking.suite import mixed_mazes

RANDOM_MAZES = 500
ONE_PERCENT = RANDOM_MAZES // 100

BFS = f"""from collections import deque
def solve(maze):
    grid = maze.grid
    rows, cols = len(grid), len(grid[0])
    queue, parent = deque([maze.start], 1000), {{maze.start: None}}
    while queue:
        cell = queue.popleft()
        if cell == maze.goal:
            return trace(cell, parent)
        row, col = cell
        for near in [(row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)]:
            row, col = near
            if 0 <= row < rows and 0 <= col < cols and not grid[row][col] and near not in parent:
                parent[near] = cell
                queue.append(near)
{TRACE}"""

DFS = """def solve(maze):
    seen, path = set(), []
    def go(cell, depth):
        seen.add(cell)
        path.append(cell)
        if cell == maze.goal:
            return True
        for near in maze.neighbors(cell):
            if near not in seen and depth < 1000 and go(near, depth + 1):
                return True
        path.pop()
    go(maze.start, 0)
    return path
"""

ASTAR = f"""from heapq import heappop, heappush
def solve(maze):
    def estimate(cell):
        return abs(cell[0] - maze.goal[0]) + abs(cell[1] - maze.goal[1])
    heap, cost, parent = [(0, maze.start)], {{maze.start: 0}}, {{maze.start: None}}
    while heap:
        cell = heappop(heap)[1]
        if cell == maze.goal:
            return trace(cell, parent)
        moves = cost[cell] + 1
        for near in maze.neighbors(cell):
            if near not in cost or moves < cost[near]:
                cost[near] = moves
                parent[near] = cell
                heappush(heap, (moves + estimate(near), near))
{TRACE}"""


def handed(grid, start, goal):
    """What a solver sees of a maze. The neighbors are worked out once, for speed."""
    floors = {(r, c) for r, row in enumerate(grid) for c, wall in enumerate(row) if not wall}
    sides = {
        (r, c): [at for at in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)] if at in floors]
        for r, c in floors
    }
    return SimpleNamespace(grid=grid, start=start, goal=goal, sides=sides, neighbors=sides.get)


@cache
def random_mazes():
    """Scattered walls and any two ends, made and solved with none of the checker's code."""
    random, mazes = Random(2024), []
    while len(mazes) < RANDOM_MAZES:
        rows, cols = random.choice([(5, 5), (9, 12), (15, 21), (15, 21), (21, 15)])
        share = random.uniform(0, 0.4)
        grid = [[int(random.random() < share) for _ in range(cols)] for _ in range(rows)]
        floors = [(r, c) for r in range(rows) for c in range(cols) if not grid[r][c]]
        maze = handed(grid, *random.sample(floors, 2))
        maze.least = nx.shortest_path_length(nx.Graph(maze.sides), maze.start).get(maze.goal)
        mazes.append(maze)
    return mazes


@cache
def suite():
    return [(maze, handed(maze.grid, maze.start, maze.goal)) for maze in mixed_mazes()]


def answer(solve, maze):
    """The path, or "crash", or "stall"."""
    try:
        return solve(maze, 10 * len(maze.sides) + 100)
    except Stalled:
        return "stall"
    except Exception:
        return "crash"


def is_right(maze, path, shortest):
    if isinstance(path, str) or not path or maze.least is None:
        return not path and maze.least is None
    return (
        (path[0], path[-1]) == (maze.start, maze.goal)
        and all(after in maze.sides[before] for before, after in pairwise(path))
        and len(set(path)) == len(path)
        and (not shortest or len(path) == maze.least + 1)
    )


def is_often_wrong(solve, shortest):
    wrong = 0
    for maze in random_mazes():
        wrong += not is_right(maze, answer(solve, maze), shortest)
        if wrong == ONE_PERCENT:
            return True
    return False


def only_stalls(solve, shortest):
    """Whether it answers every small maze, and every answer that it gives is right."""
    for maze in random_mazes():
        path = answer(solve, maze)
        if not is_right(maze, path, shortest) and (path != "stall" or len(maze.sides) < 20):
            return False
    return True


def is_plainly_caught(solve, shortest):
    """Whether the checker's judge faults an answer on a maze with few loops.

    A stall counts only on a few cells, where no right search needs so many steps.
    """
    for maze, seen in suite():
        path = answer(solve, seen)
        if path == "stall":
            if maze.graph.size <= 6:
                return True
        elif path == "crash" or path_fault(maze, path, right_path(maze), shortest):
            return True
    return False


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "shortest", "expected"),
    [
        (BFS, True, {"few loops": 88, "open": 3, "seldom wrong": 10}),
        (DFS, False, {"few loops": 33, "open": 1, "seldom wrong": 12}),
        (ASTAR, True, {"few loops": 54, "open": 4, "seldom wrong": 35, "right but exhaustive": 1}),
    ],
    ids=["BFS", "DFS", "A*"],
)
def test_every_mutant_that_is_often_wrong_is_caught(check, write, source, shortest, expected):
    """A process for each would take minutes, so only the subtle ones go through the command.

    `expected` counts the mutants by the kind of maze that catches them, or why none needs to.
    """
    solve = limited(source)
    assert all(is_right(maze, answer(solve, maze), shortest) for maze in random_mazes())
    assert not is_plainly_caught(solve, shortest)

    counts, missed = Counter(), []
    for mutant in mutants(source):
        solve = limited(mutant)
        if not is_often_wrong(solve, shortest):
            counts["seldom wrong"] += 1
        elif is_plainly_caught(solve, shortest):
            counts["few loops"] += 1
        elif check(write(mutant), *([] if shortest else ["--as", "dfs"]))["fault"]:
            counts["open"] += 1
        elif only_stalls(solve, shortest):
            counts["right but exhaustive"] += 1
        else:
            missed.append(mutant)
    assert missed == []
    assert counts == expected
