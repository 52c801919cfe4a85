"""Mazes with many loops, where a search has many ways to reach each cell.

They show the mistakes that corridors hide: a parent that is never corrected, an estimate that
is too high, a queue that is too short. A search that tries every path cannot finish them all.
"""

from functools import cache
from random import Random

from solvers import Maze, Plan
from visualizer.checking.reference import distances
from visualizer.checking.terms import Terms

_WALL_SHARES = [0.0, 0.1, 0.2, 0.2, 0.25, 0.25, 0.3, 0.3, 0.3, 0.35]
_SIZES = [(6, 7)] * 20 + [(9, 9)] * 30 + [(9, 14), (14, 9)] * 20 + [(15, 21), (21, 15)] * 60
_SIZES += [(6, 40), (40, 6), (25, 31), (31, 25)] * 5
_ANY_MAZE = Terms()
_MOST_CELLS = 100_000
"""In all. Large mazes are slow to make and to solve, and fewer of them show as much."""


@cache
def open_mazes(terms: Terms = _ANY_MAZE) -> list[Maze]:
    """The ends are mostly far apart. The fewest loops come first."""
    random = Random(0)
    mazes, cells = [], 0
    for number, size in enumerate(_SIZES):
        plan = _scattered(*terms.inner_size(*size), random)
        cells += len(plan.walls)
        if cells > _MOST_CELLS:
            break
        if terms.corners or plan.walls.count(0) < 2:
            mazes.append(_joined(plan, random))
        else:
            mazes.append(_with_ends(plan, random, far=number % 5 > 0))
    return sorted(terms.conformed(mazes), key=_squares)


def _with_ends(plan: Plan, random: Random, far: bool) -> Maze:
    """A long path has more places to go wrong. Without `far` the goal may be near, or cut off."""
    floors = [divmod(cell, plan.cols) for cell, wall in enumerate(plan.walls) if not wall]
    start, goal = random.sample(floors, 2)
    maze = Maze(plan, start, [goal])
    if not far:
        return maze
    cells = list(distances(maze, maze.graph.start))
    return Maze(plan, start, [maze.cell(random.choice(cells[len(cells) * 2 // 3 :]))])


def _scattered(rows: int, cols: int, random: Random) -> Plan:
    share, chance = random.choice(_WALL_SHARES), random.random
    return Plan(rows, cols, bytes([chance() < share for _ in range(rows * cols)]))


def _joined(plan: Plan, random: Random) -> Maze:
    """From corner to corner, with walls taken out at random until there is a path."""
    walls = bytearray(plan.walls)
    walls[0] = walls[-1] = 0
    while True:
        maze = Maze(plan._replace(walls=bytes(walls)), (0, 0), [(plan.rows - 1, plan.cols - 1)])
        if len(walls) - 1 in distances(maze, 0):
            return maze
        standing = [cell for cell, wall in enumerate(walls) if wall]
        for cell in random.sample(standing, 1 + len(standing) // 20):
            walls[cell] = 0


def _squares(maze: Maze) -> int:
    """How many blocks of 2x2 cells are all floor. Each is a loop, and most loops are one."""
    walls, cols = maze.plan.walls, maze.cols
    corners = zip(walls, walls[1:], walls[cols:], walls[cols + 1 :], strict=False)
    return sum(block == (0, 0, 0, 0) for at, block in enumerate(corners, 1) if at % cols)
