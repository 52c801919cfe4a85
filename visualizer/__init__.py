"""Everything around the solvers: files, playback, views, the window and the commands."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from os import PathLike

    from solvers import Cell, Maze


def load_maze(
    path: str | PathLike[str],
    *,
    start: Cell | None = None,
    goal: Cell | None = None,
    wall: str | None = None,
    scenario: int | None = None,
    order: str = "DURL",
    diagonal: bool = False,
) -> Maze:
    """Read a maze file, or a bundled maze by name. A bad file raises a ValueError that says why."""
    from visualizer.files import Hints, read_maze

    return read_maze(path, Hints(start, goal, wall, scenario)).maze(order, diagonal)
