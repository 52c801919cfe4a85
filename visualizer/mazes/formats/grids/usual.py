"""What the symbols of a grid usually mean. A symbol that gives cause for doubt gets no role."""

from collections.abc import Set
from typing import NamedTuple

from visualizer.mazes.formats.grids.grid import Grid
from visualizer.mazes.formats.legend import ENDS, FLOOR, GOAL, OWN_COST, START, WALL, Roles
from visualizer.mazes.formats.symbols import (
    BLANK,
    COST,
    FLOORS,
    GOALS,
    MARKS,
    STARTS,
    TABLE_WALLS,
    WALLS,
    named_walls,
)

# A letter that fills more than this share of the cells may be terrain, as B is for barrier.
_MOST_GOALS = 1 / 8
# Two numbers that fill this share of a table may be codes for wall and floor.
_TWO_CODES = 0.8
_ROLE_OF_LETTERS = {"": OWN_COST, "S": START, "G": GOAL, "SG": ENDS}


class Family(NamedTuple):
    """The symbols that a family of files agrees on."""

    name: str
    walls: Set[str]
    floors: Set[str]
    starts: Set[str] = STARTS
    goals: Set[str] = GOALS
    costs: bool = False

    def role_of(self, symbol: str) -> str | None:
        by_role = {WALL: self.walls, FLOOR: self.floors, START: self.starts, GOAL: self.goals}
        for role, symbols in by_role.items():
            if symbol in symbols:
                return role
        cost = COST.fullmatch(symbol) if self.costs else None
        return _ROLE_OF_LETTERS[cost[1]] if cost else None


DRAWING = Family("drawing", WALLS, FLOORS)
COSTS = Family("costs", TABLE_WALLS, FLOORS, costs=True)
PACMAN = Family("pacman", WALLS, {BLANK, "-", "G", "O"}, starts={"P"}, goals={"."})


def is_ordinary(grid: Grid) -> bool:
    """Whether the likeliest family has a role for every symbol."""
    return all(map(families(grid, None)[0].role_of, grid.symbols))


def families(grid: Grid, wall: str | None) -> list[Family]:
    """Those that the grid could belong to, likeliest first."""
    symbols = grid.symbols
    if {"%", "P"} <= symbols:
        return [PACMAN]
    terrain = symbols - MARKS - named_walls(wall or "", symbols)
    costs = set(filter(COST.fullmatch, terrain))
    numbered_ends = not symbols & MARKS and grid.count("2") == 1 and "3" in symbols
    matrix = Family("matrix", {"1"}, {"0"})
    if numbered_ends and ("0" in symbols or grid.count("3") == 1):
        matrix = matrix._replace(starts={"2"}, goals={"3"})
    if symbols & set("0123") and terrain <= {"0", "1", *matrix.starts, *matrix.goals}:
        return [matrix]
    if costs <= {"1"} and not (grid.separated and symbols & {BLANK, "W"}):
        is_cs50 = {"#", "A", "B"} <= symbols <= {"#", "A", "B", BLANK}
        drawing = DRAWING._replace(name="cs50") if is_cs50 else DRAWING
        if symbols & WALLS and terrain - WALLS == {"0"}:
            return [DRAWING._replace(floors={"0"})]
        if grid.separated and costs and symbols & WALLS and "0" not in symbols:
            return [COSTS]
        return [matrix if {"0", "1"} <= symbols else drawing]
    if "0" in symbols and ("1" in symbols or not symbols & (TABLE_WALLS | FLOORS)):
        if wall is not None:
            return [matrix if costs <= set("123") or not grid.separated else COSTS]
        return [matrix, COSTS] if costs - {"1"} else [matrix]
    if grid.separated:
        return [DRAWING, COSTS] if terrain == {"1", BLANK} else [COSTS]
    if wall is not None:
        return [DRAWING]
    return [COSTS, DRAWING] if terrain == costs else [DRAWING, COSTS]


def known_roles(family: Family, grid: Grid, told: Roles) -> Roles:
    """The roles that the user has `told`, and the usual ones of the other symbols."""
    told = {symbol: role for symbol, role in told.items() if symbol in grid.symbols}
    rest = grid.symbols - told.keys()
    usual = {symbol: role for symbol in rest if (role := family.role_of(symbol))}
    roles = usual | told
    if WALL not in roles.values() and (wall := _evident_wall(family, grid, roles)):
        roles[wall] = WALL
    doubted = _doubted_terrain(family, grid, roles) | _doubted_marks(family, grid, roles, told)
    return {symbol: role for symbol, role in roles.items() if symbol not in doubted} | told


def _evident_wall(family: Family, grid: Grid, roles: Roles) -> str | None:
    """The one negative number among costs, or the one symbol that is drawn on a usual floor."""
    others = grid.symbols - roles.keys()
    if family.costs:
        negative = [symbol for symbol in others if symbol.startswith("-")]
        if len(negative) == 1:
            return negative[0]
    is_drawn = FLOOR in roles.values() and not grid.separated
    if is_drawn and len(others) == 1 and grid.count(min(others)) > 1:
        return min(others)
    return None


def _doubted_terrain(family: Family, grid: Grid, roles: Roles) -> set[str]:
    """A second kind of wall; with no wall, what may be one; and a lone O, which may be an end."""
    walls = grid.commonest(symbol for symbol in roles if roles[symbol] == WALL)
    doubted = set([symbol for symbol in walls if symbol in family.walls][1:])
    if grid.count("O") == 1 and family is not PACMAN and grid.symbols & {BLANK, "."}:
        doubted.add("O")
    if family.name == "thin":
        return doubted
    floors = grid.symbols & family.floors
    if not family.costs and family is not PACMAN and len(floors) > 1:
        # One cell makes no wall, and may be a mark: X is often the exit.
        lone = {symbol for symbol in walls if grid.count(symbol) == 1}
        if lone == {*walls} or grid.ring in floors - {BLANK}:
            doubted |= lone | (floors - {BLANK})
    if walls or not family.costs:
        return doubted
    if grid.ring and len(grid.symbols - MARKS) > 1:
        doubted.add(grid.ring)
    two = grid.commonest(grid.symbols)[:2]
    counts = [grid.count(symbol) for symbol in two if roles.get(symbol) == OWN_COST]
    if len(counts) == 2 and min(counts) > 1 and sum(counts) >= _TWO_CODES * grid.size:
        doubted.update(two)
    return doubted


def _doubted_marks(family: Family, grid: Grid, roles: Roles, told: Roles) -> set[str]:
    """Letters too frequent to be marks, and a second letter for the same end."""
    starts, goals = (
        {symbol for symbol in roles.keys() & letters if symbol not in told}
        for letters in (family.starts, family.goals)
    )
    doubted = {symbol for symbol in starts - {"S"} if grid.count(symbol) > 1}
    has_terrain = grid.symbols & family.walls or WALL in told.values()
    has_terrain = has_terrain and (family.costs or FLOOR in roles.values())
    most = max(2, _MOST_GOALS * grid.size) if has_terrain and len(goals) == 1 else 1
    doubted |= {symbol for symbol in goals - {"G", "."} if grid.count(symbol) > most}
    if grid.ring in starts | goals and family is not PACMAN:
        doubted.add(grid.ring)
    for end, letters in (START, starts), (GOAL, goals):
        ranked = sorted(
            letters - doubted, key=lambda mark: (grid.count(mark) > 1, mark not in "SGE", mark)
        )
        doubted.update(ranked if {end, ENDS} & {*told.values()} else ranked[1:])
    return doubted
