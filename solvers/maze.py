"""A maze: a plan, a start, goals and the rules for moving."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from solvers import plan as side
from solvers.plan import Cell, Plan

DEFAULT_ORDER = "DURL"
# Rounded to a multiple of 2^-30, so that sums are exact and equal routes tie exactly.
SQRT2 = round(2**0.5 * 2**30) / 2**30

_STRAIGHT = {
    "D": (side.DOWN, 1, 0),
    "U": (side.UP, -1, 0),
    "R": (side.RIGHT, 0, 1),
    "L": (side.LEFT, 0, -1),
}
_DIAGONAL = [
    (side.DOWN_RIGHT, 1, 1),
    (side.DOWN_LEFT, 1, -1),
    (side.UP_RIGHT, -1, 1),
    (side.UP_LEFT, -1, -1),
]


def is_order(order: str) -> bool:
    """Whether it names each of the four directions once."""
    return sorted(order) == sorted(DEFAULT_ORDER)


class Maze:
    """Speaks `(row, col)`. It never changes; `replace` makes a variation.

    >>> maze = Maze.from_rows([[0, 1], [0, 0]])
    >>> maze.start, maze.goal, maze.neighbors((1, 0))
    ((0, 0), (1, 1), [(0, 0), (1, 1)])
    """

    def __init__(
        self,
        plan: Plan,
        start: Cell,
        goals: Iterable[Cell],
        order: str = DEFAULT_ORDER,
        diagonal: bool = False,
    ) -> None:
        self.plan, self.rows, self.cols = plan, plan.rows, plan.cols
        self.start: Cell = (int(start[0]), int(start[1]))
        self.goals: tuple[Cell, ...] = tuple([(int(row), int(col)) for row, col in goals])
        self.order, self.diagonal = order.upper(), diagonal
        if not self.goals:
            raise ValueError("a maze needs a goal")
        for cell in (self.start, *self.goals):
            if not plan.is_floor(cell):
                raise ValueError(f"{cell} is a wall or outside the maze: give start= and goal=")
        self.goal = self.goals[0]
        self.graph = Graph(self)

    @classmethod
    def from_rows(
        cls,
        rows: Iterable[Iterable[int]],
        start: Cell = (0, 0),
        goal: Cell | None = None,
        order: str = DEFAULT_ORDER,
        diagonal: bool = False,
    ) -> Maze:
        """Build a maze from rows of 0 (floor) and 1 (wall), corner to corner by default."""
        plan = Plan.from_rows(rows)
        return cls(plan, start, [goal or (plan.rows - 1, plan.cols - 1)], order, diagonal)

    def replace(self, order: str | None = None, diagonal: bool | None = None) -> Maze:
        """The same maze under other rules for moving."""
        diagonal = self.diagonal if diagonal is None else diagonal
        return Maze(self.plan, self.start, self.goals, order or self.order, diagonal)

    def __reduce__(self) -> tuple[type[Maze], tuple[object, ...]]:
        return Maze, (self.plan, self.start, self.goals, self.order, self.diagonal)

    @cached_property
    def grid(self) -> list[list[int]]:
        """Rows of 0 (floor) and 1 (wall). Thin walls do not show here."""
        walls, cols = self.plan.walls, self.cols
        return [list(walls[at : at + cols]) for at in range(0, len(walls), cols)]

    @property
    def priced(self) -> bool:
        """Whether moves can differ in cost."""
        return self.diagonal or self.plan.costs is not None

    def index(self, cell: Cell) -> int:
        """The number that solvers use for `cell`."""
        return cell[0] * self.cols + cell[1]

    def cell(self, index: int) -> Cell:
        return divmod(index, self.cols)

    def neighbors(self, cell: Cell) -> list[Cell]:
        """The cells one move away, in the maze's neighbor order."""
        if not self.plan.contains(cell):
            return []
        return [divmod(near, self.cols) for near in self.graph.neighbors(self.index(cell))]

    def cost(self, path: Sequence[Cell]) -> float:
        """What walking `path` costs: each cell is paid for on entering it."""
        price = self.graph.price
        return sum(price(a, b) for a, b in pairwise(map(self.index, path)))


class Graph:
    """The maze as solvers see it. A cell is an opaque int, which is twice as fast as a tuple."""

    __slots__ = ("_cols", "_costs", "_diagonal", "_targets", "goals", "neighbors", "size", "start")

    def __init__(self, maze: Maze) -> None:
        self._cols = cols = maze.cols
        self._costs, self._diagonal, self._targets = maze.plan.costs, maze.diagonal, maze.goals
        self.size = maze.rows * cols
        self.start = maze.index(maze.start)
        self.goals = frozenset(map(maze.index, maze.goals))
        sides, spread = maze.plan.sides(maze.diagonal), _spreads(cols, maze.order)
        self.neighbors: Callable[[int], Sequence[int]] = lambda cell: spread[sides[cell]](cell)

    def flags(self) -> bytearray:
        """A yes or no for each cell, all no."""
        return bytearray(self.size)

    def table(self, fill: int = -1) -> array[int]:
        """A cell or a count for each cell."""
        return array("i", (fill,)) * self.size

    def distances(self) -> array[float]:
        """A cost for each cell, all infinite."""
        return array("d", (float("inf"),)) * self.size

    def price(self, cell: int, neighbor: int) -> float:
        """The cost of one move."""
        cost = self._costs[neighbor] if self._costs else 1
        if self._diagonal:
            cols = self._cols
            if cell // cols != neighbor // cols and cell % cols != neighbor % cols:
                return cost * SQRT2
        return cost

    def estimate(self, cell: int) -> float:
        """The cost to the nearest goal if there were no walls or terrain: never too high."""
        row, col = cell // self._cols, cell % self._cols
        best: float = self.size
        for goal_row, goal_col in self._targets:
            down = goal_row - row if goal_row > row else row - goal_row
            across = goal_col - col if goal_col > col else col - goal_col
            left = (
                down + across - (2 - SQRT2) * min(down, across) if self._diagonal else down + across
            )
            if left < best:
                best = left
        return best


@lru_cache(maxsize=32)
def _spreads(cols: int, order: str) -> list[Callable[[int], Sequence[int]]]:
    """For each byte of open sides, the function from a cell to its neighbors."""
    if not is_order(order):
        raise ValueError(f"the order must hold D, U, R and L once each, not {order!r}")
    moves = [_STRAIGHT[letter] for letter in order] + _DIAGONAL
    return [
        _spread([down * cols + right for bit, down, right in moves if sides & bit])
        for sides in range(256)
    ]


def _spread(offsets: list[int]) -> Callable[[int], Sequence[int]]:
    # The common counts are spelled out because a comprehension here takes twice as long.
    match offsets:
        case [a, b]:
            return lambda cell: (cell + a, cell + b)
        case [a, b, c]:
            return lambda cell: (cell + a, cell + b, cell + c)
        case [a, b, c, d]:
            return lambda cell: (cell + a, cell + b, cell + c, cell + d)
    return lambda cell: [cell + offset for offset in offsets]
