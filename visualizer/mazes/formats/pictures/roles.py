"""The roles of a picture's colors: those that a legend gives, and those that a draft has used."""

from array import array

import numpy as np

from solvers.plan import Cell, Plan
from visualizer.mazes.formats.draft import Draft, Mark, marks_of
from visualizer.mazes.formats.legend import ENDS, FLOOR, GOAL, START, WALL, Roles, is_cost
from visualizer.mazes.formats.pictures.lattice import Grid, middles
from visualizer.mazes.formats.pictures.palette import (
    CONTRAST,
    Colors,
    color_named,
    distance,
    main_colors,
    name_of,
    vivid,
)
from visualizer.mazes.formats.pictures.shades import Shades
from visualizer.mazes.formats.pictures.spots import cells_with


def told_ends(shades: Shades, grid: Grid) -> tuple[Mark, Mark]:
    """The start and the goal, in the colors that the legend gives them."""

    def mark(role: str) -> Mark:
        pixels = [shades.marked[name] for name in shades.marked if shades.told[name] == role]
        return Mark(tuple(sorted(cell for each in pixels for cell in cells_with(each, grid))))

    return marks_of(mark(START), mark(GOAL), mark(ENDS))


def with_told_costs(shades: Shades, grid: Grid) -> Plan:
    plan = grid.plan
    priced = {name: int(role) for name, role in shades.told.items() if is_cost(role)}
    if max(priced.values(), default=1) == 1:
        return plan
    costs = array("i", [1]) * len(plan.walls)
    for name, cost in priced.items():
        for row, col in cells_with(shades.marked[name], grid):
            costs[row * plan.cols + col] = cost
    return plan._replace(costs=costs)


def used_roles(shades: Shades, grid: Grid, draft: Draft) -> Roles:
    """The role of the wall's color, the floor's, each end's, and any other that fills a cell."""
    roles = {shades.wall: WALL, shades.floor: FLOOR} | shades.told

    def add(color: Colors, role: str) -> None:
        alike = [name for name in roles if distance(color, color_named(name)) < CONTRAST]
        if alike and {roles[alike[0]], role} == {START, GOAL}:
            roles[alike[0]] = ENDS
        elif not alike or (roles[alike[0]] == WALL) != (role == WALL):
            roles.setdefault(name_of(color), role)

    for role, mark in (START, draft.start), (GOAL, draft.goal):
        for color in _main(_paint_in(shades, grid, mark.cells[0]))[:1] if mark.cells else ():
            add(color, role)
    height, width = shades.walls.shape
    at = np.ix_(middles(grid.ys).clip(0, height - 1), middles(grid.xs).clip(0, width - 1))
    other = shades.paint[at] | shades.blends[at] | (shades.walls[at] & shades.recolored)
    colors, walls = shades.colors[at][other], shades.walls[at][other]
    for color in _main(colors):
        add(color, WALL if walls[distance(colors, color) < CONTRAST].mean() > 0.5 else FLOOR)
    return roles


def _paint_in(shades: Shades, grid: Grid, cell: Cell) -> Colors:
    row, col = cell
    ys, xs = (
        slice(max(round(edges[at]), 0), round(edges[at + 1]))
        for edges, at in ((grid.ys, row), (grid.xs, col))
    )
    colors = shades.colors[ys, xs][shades.paint[ys, xs]].astype(int)
    return np.asarray(colors[vivid(colors)])


def _main(pixels: Colors) -> list[Colors]:
    codes, counts = np.unique(pixels.astype(int) @ [1 << 16, 1 << 8, 1], return_counts=True)
    return main_colors(np.stack([codes >> 16, codes >> 8 & 255, codes & 255], axis=1), counts)
