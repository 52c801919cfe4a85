"""Every algorithm, and what the rest of the program needs to know about it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple

from solvers.astar import astar
from solvers.backtracking import backtracking
from solvers.bfs import bfs
from solvers.bfs_paths import bfs_paths
from solvers.bidirectional import bidirectional
from solvers.branch_and_bound import branch_and_bound
from solvers.dfs import dfs
from solvers.dijkstra import dijkstra
from solvers.greedy import greedy
from solvers.iddfs import iddfs
from solvers.maze import Maze
from solvers.mistakes.mark_late import mark_late
from solvers.mistakes.never_unmark import never_unmark
from solvers.mistakes.no_visited import no_visited
from solvers.mistakes.reversed_parent import reversed_parent
from solvers.mistakes.shared_array import shared_array
from solvers.record import Limited, Search, limited
from solvers.stack_dfs import stack_dfs

FrontierKind = Literal["queue", "paths", "two-queues", "stack", "calls", "heap", "list"]
Promise = Literal["shortest", "cheapest", "a-path", "mistake", "none"]


class Algorithm(NamedTuple):
    """Its title, pseudocode and sentences stand under `name` in the catalog `algorithms`."""

    name: str
    solver: Callable[[Maze], Search]
    frontier: FrontierKind
    promise: Promise
    numeral: Literal["moves", "g", "h", "g+h"] = "moves"
    """What the number in a cell is."""
    beside: str = "bfs"
    """The algorithm that it is best compared with; for a mistake, the right version."""
    keeps_best: bool = False
    """Whether it searches on after finding a path, for a shorter one."""
    example: str | None = None
    """A bundled maze on which a mistake fails or a variant differs."""

    @property
    def may_be_long(self) -> bool:
        """Whether its path is worth measuring against the shortest."""
        return self.promise in ("a-path", "mistake")

    def run(self, maze: Maze, max_steps: int | None = None) -> Search:
        """Search `maze`. Without `max_steps`, only a solver's default limit applies."""
        if isinstance(self.solver, Limited):
            return self.solver(maze, max_steps)
        return self.solver(maze) if max_steps is None else limited(self.solver(maze), max_steps)


def _mistake(
    name: str, solver: Limited, frontier: FrontierKind, right: str, keeps_best: bool = False
) -> Algorithm:
    return Algorithm(name, solver, frontier, "mistake", "moves", right, keeps_best, example=name)


ALGORITHMS = {
    algorithm.name: algorithm
    for algorithm in [
        Algorithm("bfs", bfs, "queue", "shortest", beside="dfs"),
        Algorithm("dfs", dfs, "calls", "a-path"),
        Algorithm("backtracking", backtracking, "calls", "shortest", beside="dfs", keeps_best=True),
        Algorithm("bfs-paths", bfs_paths, "paths", "shortest"),
        Algorithm("stack-dfs", stack_dfs, "stack", "a-path", beside="dfs", example="tie"),
        Algorithm("bidirectional", bidirectional, "two-queues", "shortest"),
        Algorithm("iddfs", iddfs, "calls", "shortest"),
        Algorithm(
            "branch-and-bound",
            branch_and_bound,
            "calls",
            "shortest",
            beside="backtracking",
            keeps_best=True,
        ),
        Algorithm("dijkstra", dijkstra, "heap", "cheapest", "g"),
        Algorithm("astar", astar, "heap", "cheapest", "g+h", beside="dijkstra"),
        Algorithm("greedy", greedy, "heap", "a-path", "h", beside="astar"),
        _mistake("never-unmark", never_unmark, "calls", "backtracking", keeps_best=True),
        _mistake("shared-array", shared_array, "queue", "bfs-paths"),
        _mistake("reversed-parent", reversed_parent, "queue", "bfs"),
        _mistake("mark-late", mark_late, "queue", "bfs"),
        _mistake("no-visited", no_visited, "calls", "dfs")._replace(example="poj3984"),
    ]
}
