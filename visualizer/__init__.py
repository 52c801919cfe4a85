"""Everything around the solvers: files, playback, views, the window and the commands."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from solvers import Cell, Maze

# Otherwise pygame greets on standard output when a view or the window first imports it.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def load_maze(
    path: str | os.PathLike[str],
    *,
    start: Cell | None = None,
    goal: Cell | None = None,
    legend: str | None = None,
    wall: str | None = None,
    scenario: int | None = None,
    reading: int | None = None,
    order: str = "DURL",
    diagonal: bool = False,
    goal_test: str = "take",
    heuristic: str | None = None,
    weight: float = 1,
    ties: str = "nearest",
) -> Maze:
    """Read a maze file, or a bundled maze by name. A bad file raises a ValueError that says why."""
    from solvers import Rules
    from visualizer.mazes.formats import Hints, read_maze

    hints = Hints(start, goal, wall, scenario, reading, legend)
    rules = Rules(order, diagonal, goal_test, heuristic, weight, ties)
    return read_maze(path, hints).maze(rules)
