"""What a task promises about its mazes. Code is never tried on a maze that breaks a promise."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from solvers import Cell, Maze, Plan
from solvers.plan import FENCE_BELOW, FENCE_RIGHT
from visualizer.checking.reference import distances, loops, right_path

GUARANTEES = ("none", "path", "one shortest path", "one path")
NO_LIMIT = 10**9
Range = tuple[int, int]
"""The least and the most."""


class Terms(NamedTuple):
    rows: Range = (1, NO_LIMIT)
    cols: Range = (1, NO_LIMIT)
    square: bool = False
    border: bool = False
    """Walls all round. They count in the size, and the corners are those inside them."""
    corners: bool = False
    """From top left to bottom right."""
    same_ends: bool = True
    """Whether the start may be the goal."""
    guarantee: str = "none"
    most_loops: int = NO_LIMIT
    walls: Range = (0, NO_LIMIT)
    goal_may_be_wall: bool = False

    def of_size(self, rows: int, cols: int) -> "Terms":
        return self._replace(rows=(rows, rows), cols=(cols, cols))

    def inner_size(self, rows: int, cols: int) -> tuple[int, int]:
        """The nearest size that is allowed, not counting the border."""
        margin = 2 * self.border

        def nearest(length: int, sides: Range) -> int:
            return min(max(length + margin, sides[0]), sides[1]) - margin

        return nearest(rows, self.rows), nearest(rows if self.square else cols, self.cols)

    def conformed(self, mazes: Iterable[Maze]) -> list[Maze]:
        """Each maze once, with the walls that the promises need. Some cannot be made to fit."""
        framed = map(_framed, mazes) if self.border else mazes
        fitting = [self._guaranteed(maze) for maze in framed if self._fits(maze)]
        distinct = {(maze.plan, maze.start, maze.goal): maze for maze in fitting}
        return list(filter(self._counts_fit, distinct.values()))

    def allows(self, maze: Maze) -> bool:
        return self._fits(maze) and self._counts_fit(maze) and self._guaranteed(maze) is maze

    def _fits(self, maze: Maze) -> bool:
        rows, cols = maze.rows, maze.cols
        return (
            self.rows[0] <= rows <= self.rows[1]
            and self.cols[0] <= cols <= self.cols[1]
            and (not self.square or rows == cols)
            and (not self.border or _is_framed(maze))
            and (not self.corners or (maze.start, maze.goal) == corners_of(rows, cols, self.border))
            and (self.same_ends or maze.start != maze.goal)
            and (self.guarantee == "none" or bool(right_path(maze)))
        )

    def _counts_fit(self, maze: Maze) -> bool:
        few_loops = self.most_loops == NO_LIMIT or loops(maze) <= self.most_loops
        walls = maze.plan.walls.count(1) + has_wall_for_goal(maze)
        return few_loops and self.walls[0] <= walls <= self.walls[1]

    def _guaranteed(self, maze: Maze) -> Maze:
        """With a wall across every rival to its shortest path; itself, if there is no rival."""
        find_rivals = {"one shortest path": _equally_short, "one path": _detours}.get(
            self.guarantee
        )
        rivals = find_rivals(maze, list(map(maze.index, right_path(maze)))) if find_rivals else []
        if not rivals:
            return maze
        walls = bytearray(maze.plan.walls)
        for cell in rivals:
            walls[cell] = 1
        return Maze(maze.plan._replace(walls=bytes(walls)), maze.start, maze.goals)


def with_wall_for_goal(maze: Maze) -> Maze:
    """Our goals are always floor, so one that is a wall stands behind thin walls on every side."""
    fences = bytearray(maze.graph.size)
    goal = maze.index(maze.goal)
    for near in maze.graph.neighbors(goal):
        is_beside = maze.cell(near)[0] == maze.goal[0]
        fences[min(goal, near)] |= FENCE_RIGHT if is_beside else FENCE_BELOW
    return Maze(maze.plan._replace(fences=bytes(fences)), maze.start, maze.goals)


def has_wall_for_goal(maze: Maze) -> bool:
    if not maze.plan.fences:
        return False
    unfenced = Maze(maze.plan._replace(fences=None), maze.start, maze.goals)
    return with_wall_for_goal(unfenced).plan.sides() == maze.plan.sides()


def corners_of(rows: int, cols: int, border: bool) -> tuple[Cell, Cell]:
    """Top left and bottom right, inside the `border` if there is one."""
    edge = int(border)
    return (edge, edge), (rows - 1 - edge, cols - 1 - edge)


def _equally_short(maze: Maze, path: list[int]) -> list[int]:
    """The cells at which another shortest path turns off `path`."""
    left = distances(maze, path[-1])
    return [
        near
        for cell, following in pairwise(path)
        for near in maze.graph.neighbors(cell)
        if near != following and left[near] == left[following]
    ]


def _detours(maze: Maze, path: list[int]) -> list[int]:
    """The cells beside `path` that would let a walk leave it and come back."""
    neighbors, on_path = maze.graph.neighbors, set(path)
    seen, closed = set(path), []
    for door in dict.fromkeys(near for cell in path for near in neighbors(cell)):
        if door in seen:
            continue
        seen.add(door)
        if sum(near in on_path for near in neighbors(door)) > 1:
            closed.append(door)
            continue
        behind = [door]
        for cell in behind:
            for near in neighbors(cell):
                if near not in seen:
                    seen.add(near)
                    (behind if on_path.isdisjoint(neighbors(near)) else closed).append(near)
    return closed


def _framed(maze: Maze) -> Maze:
    edge = [1] * (maze.cols + 2)
    plan = Plan.from_rows([edge, *([1, *row, 1] for row in maze.grid), edge])
    start, goal = ((row + 1, col + 1) for row, col in (maze.start, maze.goal))
    framed = Maze(plan, start, [goal])
    return with_wall_for_goal(framed) if has_wall_for_goal(maze) else framed


def _is_framed(maze: Maze) -> bool:
    walls, cols = maze.plan.walls, maze.cols
    return all(walls[:cols] + walls[-cols:] + walls[::cols] + walls[cols - 1 :: cols])
