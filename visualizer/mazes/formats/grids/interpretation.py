"""From a grid and the roles of its symbols to a draft."""

import re
from collections.abc import Set

from solvers.plan import Plan
from visualizer.mazes.formats.draft import Draft, Mark, marks_of
from visualizer.mazes.formats.grids.grid import Grid
from visualizer.mazes.formats.grids.usual import Family
from visualizer.mazes.formats.legend import ENDS, FLOOR, GOAL, OWN_COST, START, WALL, Roles, cost_of
from visualizer.mazes.formats.reading import Hints
from visualizer.mazes.formats.symbols import described_walls, named_walls, spoken
from visualizer.text import InputError, Joined, Message

# A table may hold thousands of different costs. A legend needs to show only the first few.
_MOST_COSTS_SHOWN = 12


def apply(family: str, roles: Roles, grid: Grid) -> Draft:
    """`roles` has every symbol of the grid."""

    def having(role: str) -> list[str]:
        return sorted(symbol for symbol in roles if roles[symbol] == role)

    def mark(role: str) -> Mark:
        symbols = having(role)
        if not symbols:
            return Mark()
        # An end with a cost, as S5, goes by its letter.
        return Mark(grid.find(symbols), re.sub("(?<=^[SG])[0-9]+$", "", symbols[0]))

    costs = {symbol: cost_of(symbol, role) for symbol, role in roles.items()}
    values = grid.values(costs, 1) if max(costs.values()) > 1 else None
    plan = Plan(len(grid.rows), grid.cols, grid.mask(having(WALL)), costs=values)
    start, goal = marks_of(mark(START), mark(GOAL), mark(ENDS))
    doubt = None
    if len(start.cells) > 1:
        first, second = (grid.lines[row] for row, _ in start.cells[:2])
        start, doubt = Mark(), Message("reading.ask.two_starts", first=first, second=second)
    if family == "costs" and not having(OWN_COST) and values is None:
        family = "table"
    numbers = sorted(having(OWN_COST), key=int)[:_MOST_COSTS_SHOWN]
    others = grid.commonest(symbol for symbol in roles if roles[symbol] != OWN_COST)
    return Draft(
        plan,
        Message(f"reading.family.{family}"),
        described_walls([*map(spoken, having(WALL))]),
        start,
        goal,
        doubt,
        roles={symbol: roles[symbol] for symbol in others + numbers},
    )


def told_roles(family: Family, grid: Grid, hints: Hints) -> Roles:
    """What `--legend` and `--wall` say. With `--wall`, all that is no mark or cost is floor."""
    if hints.wall is None:
        return hints.roles
    told = {}
    for symbol in grid.symbols:
        usual = family.role_of(symbol)
        if usual not in (START, GOAL, ENDS):
            told[symbol] = OWN_COST if usual == OWN_COST else FLOOR
    # Between thin walls, a block stays a wall.
    is_thin = family.name == "thin"
    walls = given_walls(hints.wall, grid, set() if is_thin else family.walls)
    return told | dict.fromkeys(walls | family.walls if is_thin else walls, WALL) | hints.roles


def given_walls(wall: str, grid: Grid, usual: Set[str]) -> set[str]:
    """What `--wall` names. It may name nothing only in a maze that has no usual wall."""
    walls = named_walls(wall, grid.symbols)
    if usual & grid.symbols and not walls:
        symbols = Joined("reading.comma", map(spoken, grid.commonest(grid.symbols)[:6]))
        raise InputError("reading.no_such_wall", wall=wall, symbols=symbols)
    return walls
