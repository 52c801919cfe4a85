"""The maze that is written in a program, for one that is watched with no other."""

import ast
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from solvers import Cell, Maze, Rules
from visualizer.checking.functions.literals import Grid, own_grid
from visualizer.checking.functions.roles import role_of_global
from visualizer.mazes.formats import Ambiguous, Hints, read_maze
from visualizer.mazes.formats.ends import open_border
from visualizer.mazes.layout import Layout
from visualizer.programs.languages import compiled_language
from visualizer.programs.source import source_text
from visualizer.text import InputError
from visualizer.watching.source import Source

_DOORS = 2


class Written(NamedTuple):
    maze: Maze
    is_sure: bool = True


def reads_input(file: Path, text: str) -> bool:
    return Source(text, "cpp" if compiled_language(file) else "python").has_input


def own_maze(file: Path) -> Written | None:
    """None too for a program that reads its input, whose grid can only be an example."""
    with suppress(InputError, SyntaxError, ValueError, RecursionError):
        text, is_python = source_text(file), not compiled_language(file)
        if reads_input(file, text):
            return None
        if is_python:
            tree = ast.parse(text)
            grid = own_grid(tree)
            if not grid or "maze.neighbors" in text:
                return None
            if maze := _with_own_ends(grid, tree, Source(text, "python").is_x_first):
                return Written(maze)
        return _as_any_maze_file(file)
    return None


def _as_any_maze_file(file: Path) -> Written | None:
    """Of several readings, one with a wall all round is the program's."""
    try:
        readings = [read_maze(file, Hints())]
    except Ambiguous as doubt:
        readings = list(doubt.readings.values())
    mazes = [maze for each in readings if (maze := _with_ends(each.layout))]
    likely = (
        [maze for maze in mazes if len(open_border(maze.plan)) <= _DOORS]
        or [maze for maze in mazes if 1 in maze.plan.walls]
        or mazes
    )
    if not likely:
        return None
    maze = max(likely, key=lambda each: each.start < each.goal)
    return Written(maze, len({(each.plan.walls, each.start, each.goal) for each in likely}) == 1)


def _with_ends(layout: Layout) -> Maze | None:
    """An end that it lacks is its first or last floor."""
    plan, start, goals = layout
    if 0 not in plan.walls:
        return None
    first, last = (divmod(at, plan.cols) for at in (plan.walls.index(0), plan.walls.rindex(0)))
    return Layout(plan, start or first, goals or (last,)).maze(Rules())


def _with_own_ends(grid: Grid, tree: ast.Module, is_x_first: bool) -> Maze | None:
    """What stands on the start is floor, and the other common symbol is wall."""
    common = [symbol for symbol, _ in Counter(x for row in grid for x in row).most_common(2)]
    for ends in _ends(tree):
        start, goal = ((y, x) for x, y in ends) if is_x_first else ends
        with suppress(LookupError, ValueError):
            [wall] = set(common) - {grid[start[0]][start[1]]}
            return Maze.from_rows([[each == wall for each in row] for row in grid], start, goal)
    return None


def _ends(tree: ast.Module) -> Iterator[tuple[Cell, Cell]]:
    """From variables named for them, or from the numbers in a call."""
    named: dict[str, list[int]] = {}
    calls = []
    for node in ast.walk(tree):
        match node:
            case ast.Assign(targets=[ast.Name(id=name)], value=value) if (
                len(_numbers([value])) == 2
            ):
                named.setdefault(role_of_global(name), _numbers([value]))
            case ast.Call(args=arguments) if len(_numbers(arguments)) == 4:
                calls.append(_numbers(arguments))
    for numbers in [named.get("start", []) + named.get("goal", []), *calls]:
        if len(numbers) == 4:
            yield (numbers[0], numbers[1]), (numbers[2], numbers[3])


def _numbers(nodes: list[ast.expr]) -> list[int]:
    parts = [part for node in nodes for part in getattr(node, "elts", [node])]
    return [
        each.value for each in parts if isinstance(each, ast.Constant) and type(each.value) is int
    ]
